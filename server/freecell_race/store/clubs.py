"""Clubs in Redis. Each lies beside its room, and the two last equally long."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from msgspec import Struct

from ..clubs.club import Club
from ..race.room import Room
from . import keys
from .jobs import Job, for_script
from .newer import read, with_unknown_fields
from .redis.database import Database
from .redis.scripts import Script
from .rooms import KEEP_PLAYED_MS, new_version

_COMMIT = Script("commit_club")
_CLUB = msgspec.json.Decoder(Club)


class ClubDue(Struct, tag="club_due"):
    """The job of doing whatever has fallen due in a club."""

    club: str


@dataclass(frozen=True)
class StoredClub:
    club: Club
    version: str = ""
    """Empty for a club that has never been written."""
    state: bytes = b"{}"


class Clubs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, code: str) -> StoredClub:
        state, version = await self._database.call("HMGET", keys.club(code), "state", "version")
        if state is None:
            return StoredClub(Club(code))
        return StoredClub(read(_CLUB, state), version.decode(), state)

    async def commit(
        self, before: StoredClub, club: Club, room: Room, jobs: Sequence[Job], now: int
    ) -> bool:
        """Stores a club with the job of its next deadline. False if it has moved on."""
        code, deadline = club.code, club.next_deadline
        alarm = Job(f"club:{code}", ClubDue(code), deadline or 0)
        change = {
            "expected": before.version,
            "version": new_version(),
            "kept_until": max(now, club.planned_until) + KEEP_PLAYED_MS,
            "alarm": alarm.id,
            "jobs": for_script([*jobs, alarm] if deadline else jobs),
        }
        touched = [*keys.of_room(code), keys.watch(room.watch_key)]
        touched += *keys.jobs(keys.partition_of(code)), keys.club(code)
        state = with_unknown_fields(msgspec.json.encode(club), club, before.state)
        return bool(await self._database.run(_COMMIT, touched, msgspec.json.encode(change), state))

    async def note_member(self, player: str, code: str, now: int) -> None:
        """Points from a player to a club. Whoever follows the pointer checks the club itself."""
        await self._database.call("ZADD", keys.clubs_of(player), now, code)

    async def forget_member(self, player: str, code: str) -> None:
        await self._database.call("ZREM", keys.clubs_of(player), code)

    async def joined(self, player: str, most: int = 0) -> list[str]:
        """Lists the clubs that a player was latest in, or with no `most` all of them."""
        codes = await self._database.call("ZRANGE", keys.clubs_of(player), 0, most - 1, "REV")
        return [code.decode() for code in codes]
