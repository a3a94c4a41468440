"""Rooms in Redis: read, compare-and-set, and the chat that bypasses it."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from ..durations import DAY_MS
from ..protocol.chat_history import KEPT_BY_ROOM
from ..protocol.history import MOST_ROUNDS
from ..protocol.to_client import Chat
from ..race.decide import Decision, next_deadline
from ..race.ghosts import ghost_sources
from ..race.race import Ending
from ..race.room import Room
from ..race.series import Round
from ..race.steps import Step
from . import keys
from .deflating import deflate, inflate
from .formats import Formats
from .jobs import Job, for_script
from .newer import read, with_unknown_fields
from .records import Filing, Records
from .redis.database import Database
from .redis.scripts import Script

KEEP_UNPLAYED_MS = DAY_MS
KEEP_PLAYED_MS = 90 * DAY_MS
_DUE_AT_ONCE = 100

_LOAD, _COMMIT, _FORGET = Script("load_room"), Script("commit_room"), Script("forget_room")
_ADD_CHAT, _DUE = Script("add_chat"), Script("due")
_COUNT_SPECTATORS = Script("count_spectators")

_ROUND = msgspec.json.Decoder(Round)
_ROOM, _STEP = msgspec.json.Decoder(Room), msgspec.json.Decoder(Step)
_ENDING, _CHAT = msgspec.json.Decoder(Ending), msgspec.json.Decoder(Chat)


@dataclass
class StoredRoom:
    room: Room
    version: str
    seq: int
    now: int
    downtime: int
    deadline: int | None
    steps: dict[str, list[Step]] | None
    chat: list[Chat]
    spectators: int
    state: bytes = b""
    """As it was read, with any fields that a later release added."""


@dataclass
class Due:
    rooms: dict[str, int]
    """Each one's deadline, by its code."""
    races: list[str]


class Rooms:
    def __init__(self, database: Database, formats: Formats, records: Records) -> None:
        self._database = database
        self._formats = formats
        self._records = records

    async def load(self, code: str, *, whole: bool = False) -> StoredRoom | None:
        """With its chat and steps if `whole`; with its steps anyway once a race is over."""
        now, downtime, flat, deadline, steps, chat = await self._database.run(
            _LOAD, keys.of_room(code), code, int(whole)
        )
        if not flat:
            return None
        fields = dict(zip(flat[::2], flat[1::2], strict=True))
        room = read(_ROOM, fields[b"state"])
        for racer in room.race.racers if room.race else ():
            if ending := fields.get(b"end:" + racer.id.encode()):
                racer.ending = read(_ENDING, ending)
        return StoredRoom(
            room=room,
            version=fields[b"version"].decode(),
            seq=int(fields[b"seq"]),
            now=now,
            downtime=downtime,
            deadline=int(float(deadline)) if deadline else None,
            steps=None if steps is None else _by_player(steps) or await self._filed_steps(room),
            chat=[read(_CHAT, line) for line in chat],
            spectators=int(fields.get(b"spectators", 0)),
            state=inflate(fields[b"state"]),
        )

    async def history(self, code: str, latest: int = MOST_ROUNDS) -> list[Round]:
        rounds = await self._database.call("LRANGE", keys.of_room(code).history, -latest, -1)
        return [read(_ROUND, each) for each in rounds]

    async def count_rounds(self, code: str) -> int:
        return int(await self._database.call("LLEN", keys.of_room(code).history))

    async def remove_round(self, code: str, race_id: str) -> None:
        key = keys.of_room(code).history
        for stored in await self._database.call("LRANGE", key, 0, -1):
            if read(_ROUND, stored).race == race_id:
                await self._database.call("LREM", key, 0, stored)

    async def glance(self, code: str) -> tuple[int, str] | None:
        """The room's sequence number and version, to compare a mirror with."""
        seq, version = await self._database.call("HMGET", keys.of_room(code).room, "seq", "version")
        return (int(seq), version.decode()) if version else None

    async def commit(
        self, before: StoredRoom | None, decision: Decision, jobs: Sequence[Job] = ()
    ) -> int | None:
        """Store a decision and return its sequence number; None if the room has moved on."""
        room, record = decision.room, decision.record
        touched = [*keys.of_room(room.code), keys.watch(room.watch_key)]
        touched += *keys.jobs(keys.partition_of(room.code)), keys.club(room.code)
        lasts = room.latest and room.mode.lasting
        new_race = before is None or _race_id(before.room) != _race_id(room)
        change = {
            "expected": before.version if before else "",
            "version": new_version(),
            "new_race": new_race,
            "gate": _gate(room),
            "deadline": next_deadline(room) or False,
            "jobs": for_script(jobs),
            "keep_ms": KEEP_PLAYED_MS if lasts else KEEP_UNPLAYED_MS,
        }
        played, filing = b"", Filing(b"")
        if record and room.latest:
            touched += keys.unrecorded(keys.partition_of(room.code)), *keys.of_record(record.id)
            change |= {"ended": record.id, "keep_rounds": MOST_ROUNDS}
            filing = await self._records.prepare(record, ghost_sources(room))
            played = await self._formats.encode(Round.of(room.latest, record.ended_at))
            played = deflate(played) if filing.replay else played
        change["drop_steps"] = new_race or bool(filing.replay)
        state = await self._formats.encode(room)
        if before and _may_have_unknown_fields(before.state):
            state = with_unknown_fields(state, room, before.state)
        # Most rooms spend nearly all their time empty, with their last race's results.
        at_rest = room.latest and not (room.connections or room.is_under_way)
        deflated = deflate(state) if at_rest and await self._formats.is_raised() else b""
        steps = map(msgspec.json.encode, decision.steps)
        encoded = msgspec.json.encode(change), state, played, *filing.arguments, deflated
        seq: int | None = await self._database.run(_COMMIT, touched, room.code, *encoded, *steps)
        return seq

    async def add_chat(self, code: str, line: Chat) -> int | None:
        seq: int | None = await self._database.run(
            _ADD_CHAT, keys.of_room(code), await self._formats.encode(line), *KEPT_BY_ROOM
        )
        return seq

    async def chat_line(self, code: str, player: str, at: int) -> Chat | None:
        stored = await self._database.call("LRANGE", keys.of_room(code).chat, 0, -1)
        lines = (read(_CHAT, each) for each in stored)
        return next((line for line in lines if (line.player, line.at) == (player, at)), None)

    async def count_spectators(self, code: str, hub: str, count: int, lease_ms: int) -> None:
        await self._database.run(_COUNT_SPECTATORS, keys.of_room(code), hub, count, lease_ms)

    async def delete(self, code: str) -> bool:
        """Hubs notice at their next check, as if it had expired. False if there was no room."""
        own = keys.of_room(code)
        parts = own.room, own.steps, own.chat, own.history, keys.club(code)
        return bool(await self._database.call("DEL", *parts))

    async def forget(self, code: str) -> None:
        await self._database.run(_FORGET, keys.of_room(code), code)

    async def due(self, overdue_ms: int = 0) -> Due:
        """The work that any hub may do: rooms past their deadline, and races to record."""
        partitions = await asyncio.gather(
            *(
                self._database.run(
                    _DUE,
                    (keys.deadlines(p), keys.unrecorded(p), keys.pulse(p)),
                    _DUE_AT_ONCE,
                    overdue_ms,
                )
                for p in range(keys.PARTITIONS)
            )
        )
        return Due(
            rooms={
                code.decode(): int(float(deadline))
                for flat, _ in partitions
                for code, deadline in zip(flat[::2], flat[1::2], strict=True)
            },
            races=[race.decode() for _, races in partitions for race in races],
        )

    async def _filed_steps(self, room: Room) -> dict[str, list[Step]]:
        """Reads an ended race's steps from its record, since the room keeps no second copy."""
        race = room.race if room.phase == "results" else None
        filed = await self._records.open(race.id) if race else None
        return {each: run for each, run in filed.record().steps.items() if run} if filed else {}


def new_version() -> str:
    """Random, because a failover can turn a counter back."""
    return secrets.token_hex(8)


def _may_have_unknown_fields(state: bytes) -> bool:
    return msgspec.json.encode(_ROOM.decode(state)) != state


def _race_id(room: Room) -> str | None:
    return room.race.id if room.race else None


def _gate(room: Room) -> list[str]:
    """The fields by which add_steps.lua admits a step without reading the room's state."""
    race = room.race
    if room.phase != "racing" or race is None:
        return []
    ends_at = 0 if race.closed else race.ends_at
    fields = ["race", race.id, "starts_at", str(race.starts_at), "ends_at", str(ends_at)]
    for racer in race.racers:
        if not (racer.ending or racer.held) and (player := room.player(racer.id)):
            fields += f"seat:{racer.id}", player.connection or ""
    return fields


def _by_player(log: list[bytes]) -> dict[str, list[Step]]:
    steps = defaultdict(list)
    for stored in log:
        step = read(_STEP, stored)
        steps[step.player].append(step)
    return dict(steps)
