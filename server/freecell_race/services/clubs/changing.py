"""Changing a club: read it, apply the change, and commit unless another hub got there first."""

import asyncio
import copy
import random
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec import Struct

from ...clubs.club import Club, require_organiser
from ...phrases import t
from ...race.refusal import Refusal
from ...race.room import Room
from ...race.upgrading import upgrade_pending
from ...store import Store
from ...store.clubs import StoredClub
from ...store.jobs import Job

_ATTEMPTS = 30
_BACKOFF_SECONDS = 0.003


class CallOffEvening(Struct, tag="call_off_evening"):
    """The job of telling an evening's room that its plan has changed."""

    room: str


@dataclass
class Draft:
    """A club as it was just read, for a change to work on."""

    club: Club
    room: Room
    now: int
    work: list[Struct] = field(default_factory=list)
    """Becomes jobs, if the change is committed."""


def no_such_club() -> Refusal:
    return Refusal("no_such_room", t("There is no club with that code. A club is a named room."))


@contextmanager
def unless_gone() -> Iterator[None]:
    """Surrounds work that has no point once its room has expired or been deleted."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "no_such_room":
            raise


async def read_club(store: Store, code: str) -> Draft:
    return (await _read(store, code))[1]


async def change_club(
    store: Store, code: str, change: Callable[[Draft], object], *, by: str | None = None
) -> Draft:
    """Commits a change, which may be applied several times. With `by`, only a host may."""
    for attempt in range(_ATTEMPTS):
        await asyncio.sleep(random.uniform(0, _BACKOFF_SECONDS * attempt))
        stored, draft = await _read(store, code)
        if by is not None:
            require_organiser(draft.room, by)
            if await store.formats.upgrading():  # An older hub would let the room expire.
                raise upgrade_pending("Running a club")
            draft.club.enrol([by])
        change(draft)
        before, club = stored.club, draft.club
        if club == before and stored.version and not draft.work:
            return draft
        for player in {*club.members} - {*before.members}:
            await store.clubs.note_member(player, code, draft.now)
        jobs = _jobs([*draft.work, *_abandoned_rooms(before, club)])
        if await store.clubs.commit(stored, club, draft.room, jobs, draft.now):
            return draft
    raise Refusal("busy", t("The room is busy. Try again."))


async def _read(store: Store, code: str) -> tuple[StoredClub, Draft]:
    room, stored = await store.rooms.load(code), await store.clubs.load(code)
    # One that has lost its name keeps its past and its plans.
    if room is None or not (room.room.is_club or stored.version):
        raise no_such_club()
    return stored, Draft(copy.deepcopy(stored.club), room.room, room.now)


def _abandoned_rooms(before: Club, after: Club) -> Iterator[CallOffEvening]:
    kept = {*after.gathering, *(evening.room for evening in after.evenings)}
    return (CallOffEvening(room) for room in before.gathering if room not in kept)


def _jobs(work: Iterable[Struct]) -> list[Job]:
    return [Job(secrets.token_hex(8), each) for each in work]
