"""The store's front door."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Self

from . import keys
from .counters import Counters
from .database import Database, StoreError
from .directory import Directory
from .players import Players
from .races import Races
from .rooms import Rooms
from .subscriber import Subscriber

FORMAT = 1
OLDEST_REDIS = 7


class UnusableRedis(Exception):
    """There is no Redis to run on. The message is one line, for the person who started us."""


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.players = Players(database)
        self.rooms = Rooms(database)
        self.races = Races(database)
        self.counters = Counters(database)
        self.directory = Directory(database)

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str) -> AsyncIterator[Self]:
        try:
            database = Database(url)
        except ValueError as error:
            raise UnusableRedis(f"That is not a Redis address: {error}") from None
        try:
            yield cls(database)
        finally:
            await database.close()

    async def check(self) -> None:
        """Make sure that Redis answers, is new enough, and holds a format that we can read."""
        try:
            version = str((await self._database.call("INFO", "server"))["redis_version"])
            if int(version.split(".")[0]) < OLDEST_REDIS:
                raise UnusableRedis(f"Redis {OLDEST_REDIS} or newer is needed, not {version}.")
            await self._database.call("SET", keys.FORMAT, FORMAT, "NX")
            found = int(await self._database.call("GET", keys.FORMAT))
        except StoreError as error:
            raise UnusableRedis(f"Cannot use Redis: {error}") from None
        if found > FORMAT:
            raise UnusableRedis(
                f"This data is in format {found}, and this release reads up to {FORMAT}. "
                "Upgrade FreeCell Race."
            )

    async def now(self) -> int:
        seconds, microseconds = await self._database.call("TIME")
        return int(seconds) * 1000 + int(microseconds) // 1000

    def subscriber(self, on_lost: Callable[[], None]) -> Subscriber:
        return Subscriber(self._database, on_lost)

    async def show_alive(self, hub: str, for_ms: int) -> None:
        await self._database.call("SET", keys.hub(hub), 1, "PX", for_ms)

    async def dead_among(self, hubs: Iterable[str]) -> set[str]:
        asked = list(hubs)
        alive = await asyncio.gather(*(self._database.call("EXISTS", keys.hub(h)) for h in asked))
        return {hub for hub, lives in zip(asked, alive, strict=True) if not lives}
