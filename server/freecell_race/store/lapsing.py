"""A set whose members each last for a fixed time."""

from .redis.database import Database
from .redis.scripts import Script

_ADD = Script("add_for_a_while")


class LapsingSet:
    def __init__(self, database: Database, key: str, life_ms: int) -> None:
        self._database = database
        self._key = key
        self._life_ms = life_ms

    async def add(self, member: str | bytes) -> None:
        now = await self._database.now()
        await self._database.run(_ADD, [self._key], member, now, self._life_ms)

    async def has(self, member: str) -> bool:
        until = await self._database.call("ZSCORE", self._key, member)
        return until is not None and float(until) > await self._database.now()

    async def members(self) -> list[bytes]:
        after = f"({await self._database.now()}"
        return list(await self._database.call("ZRANGE", self._key, after, "+inf", "BYSCORE"))

    async def remove(self, member: str | bytes) -> bool:
        """Of two who remove a member at once, one is told True."""
        return bool(await self._database.call("ZREM", self._key, member))

    async def clear(self) -> None:
        await self._database.call("DEL", self._key)
