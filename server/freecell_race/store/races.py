"""Races that have ended, and their way from a partition's queue into the ledger."""

import asyncio

from ..race.ghosts import is_person, person_behind
from ..race.record import RaceRecord, no_such_race
from ..ranking.earnings import Counted, earned_by_nobody
from ..ranking.entries import Raced
from . import keys
from .challenges import Challenges
from .days import Days
from .directory import Directory
from .guests import Guests
from .names import Names
from .records import Records
from .redis.database import Database
from .results import Bookkeeper, Ledger
from .results.overlaps import mark_overlaps


class Races:
    def __init__(
        self,
        database: Database,
        records: Records,
        ledger: Ledger,
        books: Bookkeeper,
        days: Days,
        names: Names,
        directory: Directory,
        challenges: Challenges,
    ) -> None:
        self._database = database
        self._records = records
        self._ledger = ledger
        self._books = books
        self._days = days
        self._names = names
        self._directory = directory
        self._challenges = challenges

    async def get(self, race_id: str) -> RaceRecord | None:
        stored = await self._records.open(race_id)
        return stored.record() if stored else None

    async def record(self, race_id: str) -> None:
        """Put an ended race on the leaderboards. Any hub may, any number of times."""
        race, calendar = await asyncio.gather(self._records.summary(race_id), self._days.calendar())
        if race:
            if race.challenge:  # Before the ledger, whose entry is taken to mean that all is done.
                await self._challenges.enter(race)
            people = {each.player for each in race.results if not each.bot}
            behind = {person_behind(each.player) for each in race.results}
            named = set(filter(is_person, behind))
            if people:
                entry = Raced.of(race, calendar.day_of(race.ended_at))
                await mark_overlaps(self._database, entry, race)
                await self._ledger.add_race(entry, ghosts_of=named - people)
                await Guests(self._database).strike_off(*people)
            else:
                for person in named:
                    await self._directory.note_ghost_race(person, race_id, race.ended_at)
            await asyncio.gather(self._books.catch_up(), *map(self._check_name, named))
            if race.day:
                await self._days.close_attempt(race.day, race.room)
            await self._records.pack_straggler(race_id)
        await self._database.call("ZREM", keys.unrecorded(keys.partition_of_id(race_id)), race_id)

    async def counted(self, race_id: str) -> Counted:
        """What an ended race counted for, recording it first if no hub has yet."""
        if not await self._ledger.has(race_id):
            race = await self._records.summary(race_id)
            if race is None:
                raise no_such_race()
            if not race.has_people:
                return earned_by_nobody(race.counts)
            await self.record(race_id)
        (counted,) = await self._books.read(lambda books: books.counted([race_id]))
        assert counted, "The books hold the whole ledger"
        return counted

    async def _check_name(self, person: str) -> None:
        """Someone who was deleted during the race has their name in its record."""
        if not await self._database.call("EXISTS", keys.player(person)):
            await self._names.owe(person)
