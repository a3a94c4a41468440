"""The records of ended races: a summary under one key, and the replay under another.

Format 1 has both in one JSON string, and is still written while one of its hubs is alive.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import msgspec
from msgspec import structs

from ..durations import DAY_MS
from ..race.ghosts import runner_of
from ..race.record import RaceRecord
from ..race.steps import Step
from . import keys
from .deflating import deflate, is_deflated
from .formats import Formats
from .newer import read, with_unknown_fields
from .packing import Borrowed, PackedRuns, pack, unpack
from .redis.database import Database
from .redis.scanning import scan_ids
from .redis.scripts import Script

KEEP_WITHOUT_PEOPLE_MS = DAY_MS
_DROPPED_AT_ONCE = 200

_PACK, _LEND = Script("pack_record"), Script("lend_replay")
_EXPIRE, _DROP = Script("expire_record"), Script("drop_replays")
_RECORD = msgspec.json.Decoder(RaceRecord)


@dataclass(frozen=True)
class _Run:
    length: int
    unpack: Callable[[], list[Step]]


_NO_RUN = _Run(0, list)


@dataclass(frozen=True)
class StoredRace:
    """A record whose steps are unpacked only when they are asked for."""

    summary: RaceRecord
    """Its `steps` are not to be read."""
    _runs: Mapping[str, _Run]

    def count_steps(self, players: Collection[str] | None = None) -> int:
        return sum(r.length for each, r in self._runs.items() if players is None or each in players)

    def record(self, players: Collection[str] | None = None) -> RaceRecord:
        """Returns the record with these racers' steps, or with everyone's."""
        steps = {
            each: run.unpack()[: run.length] if players is None or each in players else []
            for each, run in self._runs.items()
        }
        return structs.replace(self.summary, steps=steps)


@dataclass(frozen=True)
class Filing:
    """A record, ready for `file_record` in prelude.lua."""

    summary: bytes
    replay: bytes = b""
    """Empty in format 1."""
    wanted_at: int = 0
    """When the replay begins to age."""
    keep_ms: int = 0
    """0 keeps it for good."""

    @property
    def arguments(self) -> tuple[bytes, bytes, int, int]:
        return self.summary, self.replay, self.wanted_at, self.keep_ms


class Records:
    def __init__(self, database: Database, formats: Formats) -> None:
        self._database = database
        self._formats = formats

    async def open(self, race_id: str) -> StoredRace | None:
        if not keys.is_id(race_id):
            return None
        own = keys.of_record(race_id)
        stored, replay = await self._database.call("MGET", own.summary, own.replay)
        if stored is None:
            return None
        race = _read_summary(stored, has_replay=bool(replay))
        if not is_deflated(stored):
            runs = {each: _Run(len(steps), steps.copy) for each, steps in race.steps.items()}
        elif replay:
            runs = await self._runs_in(unpack(replay))
        else:
            runs = {result.player: _NO_RUN for result in race.results}
        return StoredRace(race, runs)

    async def summary(self, race_id: str) -> RaceRecord | None:
        """Reads a record whose steps are not needed."""
        if not keys.is_id(race_id):
            return None
        own, call = keys.of_record(race_id), self._database.call
        stored, has_replay = await asyncio.gather(
            call("GET", own.summary), call("EXISTS", own.replay)
        )
        return _read_summary(stored, has_replay=has_replay) if stored else None

    def ids(self) -> AsyncGenerator[list[str], None]:
        return scan_ids(self._database, keys.ANY_RACE)

    async def prepare(self, race: RaceRecord, sources: Mapping[str, str]) -> Filing:
        """Encodes a race that has just ended. `sources` has the race that each ghost came from."""
        keep_ms = 0 if race.has_people else KEEP_WITHOUT_PEOPLE_MS
        if not await self._formats.raise_if_alone():
            return Filing(await self._formats.encode(race), keep_ms=keep_ms)
        runs: dict[str, Sequence[Step] | Borrowed] = dict(race.steps)
        for source in set(sources.values()):
            ghosts = {each: run for each, run in race.steps.items() if sources.get(each) == source}
            runs |= await self._borrow(source, ghosts, race.wanted_until)
        return Filing(deflate(_summary_of(race)), pack(runs), race.wanted_until, keep_ms)

    async def pack(self, race_id: str) -> bool:
        """Packs a record of format 1, unless one of its hubs is alive. Says whether it did."""
        own = keys.of_record(race_id)
        while (stored := await self._database.call("GET", own.summary)) and not is_deflated(stored):
            if not await self._formats.raise_if_alone():
                break
            race = read(_RECORD, stored)
            summary = with_unknown_fields(_summary_of(race), _without_steps(race), stored)
            filing = Filing(deflate(summary), pack(race.steps), race.wanted_until)
            if await self._database.run(_PACK, own, race_id, stored, *filing.arguments):
                return True
        return False

    async def pack_straggler(self, race_id: str) -> None:
        """Packs a record that was encoded just as the format rose, which the migration may miss."""
        if await self._formats.is_raised():
            await self.pack(race_id)

    async def delete(self, race_id: str) -> None:
        """Deletes a record. Its steps stay, out of reach, if ghosts in other races have them."""
        await self._database.run(_EXPIRE, keys.of_record(race_id), race_id, 0)

    async def expire(self, race: RaceRecord) -> None:
        """Gives a race with no person in it the expiry that it would get today."""
        at = race.ended_at + KEEP_WITHOUT_PEOPLE_MS
        await self._database.run(_EXPIRE, keys.of_record(race.id), race.id, at)

    async def want_replay(self, race_id: str, until: int) -> None:
        """Puts off the time from which a replay's age is counted, and that of all it points at."""
        wanted = {race_id}
        while wanted:
            race = wanted.pop()
            ages = keys.of_record(race).ages
            later = await self._database.call("ZADD", ages, "XX", "GT", "CH", until, race)
            if later and (replay := await self._replay(race)):
                wanted |= replay.lenders

    async def drop_replays(self, before: int) -> int:
        """Drops the replays that were last wanted before this time, and counts them."""
        dropped = 0
        for partition in range(keys.PARTITIONS):
            ages, lent = keys.replay_ages(partition), keys.lent_replays(partition)
            span = "-inf", before, "BYSCORE", "LIMIT", 0, _DROPPED_AT_ONCE
            while old := await self._database.call("ZRANGE", ages, *span):
                replays = [keys.of_record(race.decode()).replay for race in old]
                dropped += await self._database.run(_DROP, [ages, lent, *replays], before, *old)
        return dropped

    async def count_replays(self) -> int:
        ages = map(keys.replay_ages, range(keys.PARTITIONS))
        return sum(await asyncio.gather(*(self._database.call("ZCARD", key) for key in ages)))

    async def _replay(self, race_id: str) -> PackedRuns | None:
        stored = await self._database.call("GET", keys.of_record(race_id).replay)
        return unpack(stored) if stored else None

    async def _runs_in(self, replay: PackedRuns) -> dict[str, _Run]:
        races = list(replay.lenders)
        lenders = dict(zip(races, await asyncio.gather(*map(self._replay, races)), strict=True))
        runs = {}
        for player, run in replay.runs.items():
            if isinstance(run, int):
                runs[player] = _Run(run, partial(replay.steps_of, player, under=player))
            elif lender := lenders[run.race]:
                runs[player] = _Run(run.length, partial(lender.steps_of, run.player, under=player))
            else:
                runs[player] = _NO_RUN
        return runs

    async def _borrow(
        self, source: str, ghosts: Mapping[str, list[Step]], until: int
    ) -> dict[str, Borrowed]:
        """Finds the ghosts whose steps another race can hold for them, and has it do so."""
        replay = await self._replay(source)
        if replay is None:
            return {}
        runs, found = await self._runs_in(replay), {}
        for ghost, steps in ghosts.items():
            runner = runner_of(ghost)
            if steps and _same(steps, runs.get(runner, _NO_RUN).unpack()[: len(steps)]):
                run = replay.runs[runner]
                # A ghost's ghost points straight at the first run, so there are no chains.
                first = run if isinstance(run, Borrowed) else Borrowed(source, runner, 0)
                found[ghost] = structs.replace(first, length=len(steps))
        races = {run.race for run in found.values()}
        lenders = {race for race in races if await self._lend(race, until)}
        return {ghost: run for ghost, run in found.items() if run.race in lenders}

    async def _lend(self, race_id: str, until: int) -> bool:
        await self.want_replay(race_id, until)
        return bool(await self._database.run(_LEND, keys.of_record(race_id), race_id))


def _read_summary(stored: bytes, *, has_replay: bool) -> RaceRecord:
    race = read(_RECORD, stored)
    race.replay_gone = is_deflated(stored) and not has_replay
    return race


def _same(ours: list[Step], theirs: list[Step]) -> bool:
    return ours == [structs.replace(step, player=ours[0].player) for step in theirs]


def _without_steps(race: RaceRecord) -> RaceRecord:
    return structs.replace(race, steps={})


def _summary_of(race: RaceRecord) -> bytes:
    return msgspec.json.encode(_without_steps(race))
