"""The store's front door."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Self

from . import keys
from .backup_log import BackupLog
from .census import Census
from .challenges import Challenges
from .claims import Claims
from .clubs import Clubs
from .counters import Counters
from .days import Days
from .directory import Directory
from .formats import FIRST_FORMAT, FORMAT, Formats
from .guests import Guests
from .jobs import Jobs
from .migration import Migration
from .name_search import NameSearch
from .names import Names
from .operator_access import OperatorAccess
from .operator_log import ActionLog
from .players import Players
from .races import Races
from .records import Records
from .redis import durability
from .redis.database import Database, StoreError
from .redis.memory import Memory, read_memory
from .reports import Reports
from .results import Bookkeeper, Ledger
from .rooms import Rooms
from .steps import StepLog
from .subscriber import Subscriber

RESTORING = b"restoring"
"""Stands in place of the format until a restore has finished."""


class UnusableRedis(Exception):
    """There is no Redis to run on. The message is one line, for the person who started us."""


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    try:
        database = Database(url)
    except ValueError as error:
        raise UnusableRedis(f"That is not a Redis address: {error}") from None
    try:
        yield database
    finally:
        await database.close()


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.formats = Formats(database)
        database.may_shard = self.formats.is_alone  # The first release hears only PUBLISH.
        self.players = Players(database)
        self.guests = Guests(database)
        self.records = Records(database, self.formats)
        self.migration = Migration(database, self.formats, self.records)
        self.rooms = Rooms(database, self.formats, self.records)
        self.steps = StepLog(database)
        self.days = Days(database)
        self.names = Names(database, self.formats)
        self.ledger = Ledger(database, self.formats)
        self.challenges = Challenges(database, self.formats)
        self.books = Bookkeeper(database, self.ledger, self.formats)
        self.clubs = Clubs(database)
        self.jobs = Jobs(database)
        self.claims = Claims(database)
        self.backups = BackupLog(database)
        self.reports = Reports(database)
        self.operator = OperatorAccess(database)
        self.action_log = ActionLog(database)
        self.census = Census(database)
        self.name_search = NameSearch(database)
        self.counters = Counters(database)
        self.directory = Directory(database)
        self.races = Races(
            database,
            self.records,
            self.ledger,
            self.books,
            self.days,
            self.names,
            self.directory,
            self.challenges,
        )

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str) -> AsyncIterator[Self]:
        async with open_database(url) as database:
            yield cls(database)

    async def check(self) -> None:
        """Make sure that Redis answers, is new enough, and holds a format that we can read."""
        try:
            if await self.format() is None:
                await self._database.call("SET", keys.FORMAT, FIRST_FORMAT, "NX")
            await durability.warn_if_forgetful(self._database)
        except StoreError as error:
            raise UnusableRedis(f"Cannot use Redis: {error}") from None

    async def format(self) -> int | None:
        """None for a store that has never been used. Refuses one that we cannot read."""
        stored = await self._database.call("GET", keys.FORMAT)
        if stored is None:
            return None
        if stored == RESTORING:
            raise UnusableRedis(
                "A restore into this store has not finished. If it was interrupted, run "
                "'freecell-race restore' again."
            )
        found = int(stored)
        if found > FORMAT:
            raise UnusableRedis(
                f"This data is in format {found}, and this release reads up to {FORMAT}. "
                "Upgrade FreeCell Race."
            )
        return found

    async def access_secret(self) -> bytes:
        """Returns what a private server signs its passes with, which the first to ask makes."""
        while not (secret := await self._database.call("GET", keys.ACCESS_SECRET)):
            await self._database.call("SET", keys.ACCESS_SECRET, secrets.token_hex(), "NX")
        return bytes(secret)

    async def now(self) -> int:
        return await self._database.now()

    async def memory(self) -> list[Memory]:
        return await read_memory(self._database)

    async def wait_for_answers(self, seconds: float) -> bool:
        return await self._database.wait_for_answers(seconds)

    def subscriber(self, on_lost: Callable[[], None]) -> Subscriber:
        return Subscriber(self._database, on_lost)

    async def show_alive(self, hub: str, for_ms: int) -> None:
        await self._database.call("SET", keys.hub(hub), FORMAT, "PX", for_ms)

    async def dead_among(self, hubs: Iterable[str]) -> set[str]:
        asked = list(hubs)
        alive = await asyncio.gather(*(self._database.call("EXISTS", keys.hub(h)) for h in asked))
        return {hub for hub, lives in zip(asked, alive, strict=True) if not lives}
