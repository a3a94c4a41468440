"""The counts behind limits that hold across hubs."""

from . import keys
from .redis.database import Database
from .redis.scripts import Script

_COUNT, _COUNT_SOCKETS = Script("count"), Script("count_sockets")


class Counters:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def use(self, limit: str, who: str, most: int, window_ms: int, uses: int) -> int:
        """Count uses against a rate limit. Returns the milliseconds to wait, 0 if allowed."""
        return int(await self._database.run(_COUNT, [keys.rate(limit, who)], most, window_ms, uses))

    async def sockets(self, address: str, hub: str, count: int, lease_ms: int) -> int:
        """Report one hub's sockets for an address, and return its number on all hubs."""
        key = keys.rate("open", address)
        return int(await self._database.run(_COUNT_SOCKETS, [key], hub, count, lease_ms))
