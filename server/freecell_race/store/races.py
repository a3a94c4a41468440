"""Races that have ended, and their way from a partition's queue into the ledger."""

import asyncio

import msgspec

from ..race.ghosts import is_person, person_behind
from ..race.record import RaceRecord, RaceSummary
from ..ranking.earnings import Counted
from ..ranking.entries import Raced
from . import keys
from .database import Database
from .days import Days
from .names import Names
from .newer import read
from .results import Bookkeeper, Ledger

_RECORD, _SUMMARY = msgspec.json.Decoder(RaceRecord), msgspec.json.Decoder(RaceSummary)


class Races:
    def __init__(
        self, database: Database, ledger: Ledger, books: Bookkeeper, days: Days, names: Names
    ) -> None:
        self._database = database
        self._ledger = ledger
        self._books = books
        self._days = days
        self._names = names

    async def get(self, race_id: str) -> RaceRecord | None:
        if not keys.is_id(race_id):
            return None
        stored = await self._database.call("GET", keys.race(race_id))
        return read(_RECORD, stored) if stored else None

    async def record(self, race_id: str) -> None:
        """Put an ended race on the leaderboards. Any hub may, any number of times."""
        stored, calendar = await asyncio.gather(
            self._database.call("GET", keys.race(race_id)), self._days.calendar()
        )
        if stored:
            race = read(_SUMMARY, stored)
            people = {each.player for each in race.results if not each.bot}
            behind = {person_behind(each.player) for each in race.results}
            named = set(filter(is_person, behind))
            entry = Raced.of(race, calendar.day_of(race.ended_at))
            await self._ledger.add_race(entry, ghosts_of=named - people)
            await asyncio.gather(self._books.catch_up(), *map(self._check_name, named))
            if race.day:
                await self._days.close_attempt(race.day, race.room)
        await self._database.call("ZREM", keys.unrecorded(keys.partition_of_id(race_id)), race_id)

    async def counted(self, race_id: str) -> Counted:
        """What an ended race counted for, recording it first if no hub has yet."""
        if not await self._ledger.has(race_id):
            await self.record(race_id)
        (counted,) = await self._books.read(lambda books: books.counted([race_id]))
        assert counted, "The books hold the whole ledger"
        return counted

    async def _check_name(self, person: str) -> None:
        """Someone who was deleted during the race has their name in its record."""
        if not await self._database.call("EXISTS", keys.player(person)):
            await self._names.owe(person)
