"""The players who have not raced yet, by when each was last known to be around."""

from . import keys
from .redis.database import Database


class Guests:
    """A list rather than an expiry on each key: an older hub would record a race and leave that."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def note(self, player: str, seen_at: int) -> None:
        await self._database.call("ZADD", keys.GUESTS, "GT", seen_at, player)

    async def strike_off(self, *players: str) -> None:
        await self._database.call("ZREM", keys.GUESTS, *players)

    async def unseen_since(self, time: int, most: int) -> list[str]:
        span = "-inf", time, "BYSCORE", "LIMIT", 0, most
        return [each.decode() for each in await self._database.call("ZRANGE", keys.GUESTS, *span)]

    async def count(self) -> int:
        return int(await self._database.call("ZCARD", keys.GUESTS))
