"""Changing a room: read it, decide, and commit unless another hub got there first."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from ...durations import HOUR_MS
from ...phrases import t
from ...race.commands import (
    Actor,
    BalanceTeams,
    Bar,
    Command,
    Context,
    Disconnect,
    Drawn,
    Mute,
    Tick,
    Void,
)
from ...race.decide import Decision, decide, next_deadline
from ...race.ghosts import uncast
from ...race.handicaps.handicapping import needs_history
from ...race.handicaps.paces import REMEMBERED_ROUNDS
from ...race.presence import hub_named_in
from ...race.racing import awaits_deal
from ...race.refusal import Refusal
from ...race.room import Person, Room
from ...race.series import Round
from ...store import Store
from ...store.claims import Claim
from ...store.rooms import StoredRoom
from ..chores import Chores
from ..clock import Clock
from ..clubs.room_jobs import jobs_for
from ..solvers import Solvers, while_wanted
from .codes import new_code, no_such_room
from .deal_reserve import DealReserve
from .dice import RealDice
from .ghost_runs import cast_for
from .visitors import Visitors

_ATTEMPTS = 30
_BACKOFF_SECONDS = 0.003
_OVERDUE_MS = 250
"""Until then the sweep leaves a room to the hubs that watch it, or that stored a racer's finish."""
_LISTING_SETBACK_MS = HOUR_MS
"""The list keeps the latest rooms. One is this much older for each other that its address has."""


class Referee:
    def __init__(
        self, store: Store, clock: Clock, chores: Chores, solvers: Solvers, reserve: DealReserve
    ) -> None:
        self._store = store
        self._clock = clock
        self._chores = chores
        self._solvers = solvers
        self._reserve = reserve
        self._dice = RealDice()
        self.visitors = Visitors()
        # One hub's commands for a room queue here, so that only other hubs can conflict.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open_room(self, found: Callable[[str, Context], Room]) -> str:
        """Stores the room that `found` makes, under a code that is free."""
        while True:
            upgrading = await self._store.formats.upgrading()
            room = found(new_code(), Context(self._clock.now(), self._dice, upgrading=upgrading))
            if await self._store.rooms.commit(None, Decision(room)):
                self._reserve.prepare_for(room)
                return room.code

    async def submit(
        self,
        code: str,
        command: Command,
        actor: Actor | None = None,
        wanted: Callable[[], bool] = lambda: True,
    ) -> int:
        """Carries out a command, and returns the sequence number from which the room shows it.

        `wanted` is asked between each read and its commit, and may call the command off.
        """
        async with self._turns.setdefault(code, asyncio.Lock()):
            for attempt in range(_ATTEMPTS):
                if (seq := await self._attempt(code, command, actor, wanted)) is not None:
                    return seq
                await asyncio.sleep(random.uniform(0, _BACKOFF_SECONDS * attempt))
        raise Refusal("busy", t("The room is busy. Try again."))

    async def strike_out_dead(self, code: str) -> None:
        """Ends dead hubs' connections, which a room otherwise keeps until someone comes in."""
        if stored := await self._store.rooms.load(code):
            listed = stored.room.connections
            dead = await self._store.dead_among(set(map(hub_named_in, listed)))
            if gone := frozenset(each for each in listed if hub_named_in(each) in dead):
                await self.submit(code, Disconnect(gone))

    def tick(self, code: str) -> None:
        """Has the room notice that a racer is done. Only this hub knows, so it needs no claim."""
        self._chores.start(("tick", code), lambda: self._tick(code))

    def meet_deadline(self, code: str, deadline: int) -> None:
        """Has the room notice that time has passed, unless another hub sees to it."""
        claim = partial(self._store.claims.on_deadline, code, deadline)
        self._start_claimed(("deadline", code, deadline), claim, partial(self._tick, code))

    def record(self, race: str) -> None:
        claim = partial(self._store.claims.on_recording, race)
        self._start_claimed(("record", race), claim, partial(self._store.races.record, race))

    async def sweep(self) -> None:
        """Does what has fallen due in any room, whichever hub should have done it."""
        due = await self._store.rooms.due(_OVERDUE_MS)
        for code, deadline in due.rooms.items():
            self.meet_deadline(code, deadline)
        for race in due.races:
            self.record(race)

    def _start_claimed(
        self, key: Hashable, claim: Callable[[], Claim], work: Callable[[], Awaitable[None]]
    ) -> None:
        async def chore() -> None:
            async with claim() as mine:
                if mine:
                    await work()

        self._chores.start(key, chore)

    def _start_search(
        self, kind: str, room: Room, search: Callable[[str], Awaitable[None]]
    ) -> None:
        claim = partial(self._store.claims.on, f"{kind}:{room.race and room.race.id}")
        self._start_claimed((kind, room.code), claim, partial(search, room.code))

    async def _tick(self, code: str) -> None:
        try:
            await self.submit(code, Tick())
        except Refusal:
            await self._store.rooms.forget(code)

    async def _draw(self, code: str) -> None:
        with suppress(Refusal):  # The countdown's deadline asks again.
            stored = await self._store.rooms.load(code)
            if stored and (race := stored.room.race) and awaits_deal(stored.room):
                drawing = self._reserve.take(race.settings.game, self.visitors.behind(stored.room))
                deal = await while_wanted(drawing, partial(self._still_waits, stored.room))
                await self.submit(code, Drawn(race.id, deal))

    async def _cast(self, code: str) -> None:
        with suppress(Refusal):  # The countdown's deadline asks again.
            stored = await self._store.rooms.load(code)
            if room := stored.room if stored else None:
                casting = cast_for(room, self._store, self._solvers, self.visitors.behind(room))
                if cast := await while_wanted(casting, partial(self._still_waits, room)):
                    await self.submit(code, cast)

    async def _still_waits(self, room: Room) -> bool:
        """Says whether a countdown needs what it did, and has been neither left nor returned to."""

        def needs(room: Room) -> object:
            race = room.race and room.race.id
            return race, awaits_deal(room), bool(uncast(room)), room.is_deserted

        stored = await self._store.rooms.load(room.code)
        return stored is not None and needs(stored.room) == needs(room)

    async def _attempt(
        self, code: str, command: Command, actor: Actor | None, wanted: Callable[[], bool]
    ) -> int | None:
        stored = await self._store.rooms.load(code)
        if stored is None:
            raise no_such_room()
        if not wanted():
            return stored.seq
        history = await self._history_for(stored, command)
        upgrading = await self._store.formats.upgrading(map(hub_named_in, stored.room.connections))
        subject = await self._subject_of(command)
        context = Context(
            stored.now,
            self._dice,
            actor,
            stored.steps,
            history,
            stored.downtime,
            upgrading,
            subject=subject,
        )
        if stored.steps:  # Reading, scoring and encoding a large race each get a turn of the loop.
            await asyncio.sleep(0)
        decision = decide(stored.room, command, context)
        if decision.record:
            await asyncio.sleep(0)
        room, deadline = decision.room, next_deadline(decision.room)
        seq: int | None = stored.seq
        if room != stored.room or deadline != stored.deadline:
            jobs = jobs_for(stored.room, command, actor, decision)
            seq = await self._store.rooms.commit(stored, decision, jobs)
            if seq and decision.record:
                self.record(decision.record.id)
            if seq and deadline is not None and deadline <= stored.now:
                self.meet_deadline(code, deadline)
            if seq:
                self._chores.start(("list", code, seq), lambda: self._list(stored.room, room))
                self._reserve.prepare_for(room)
        if seq and awaits_deal(room):
            self._start_search("draw", room, self._draw)
        elif seq and uncast(room):
            self._start_search("cast", room, self._cast)
        return seq

    async def _history_for(self, stored: StoredRoom, command: Command) -> list[Round]:
        room = stored.room
        if isinstance(command, Void | BalanceTeams):
            return await self._store.rooms.history(room.code)
        if needs_history(room, command, scoring=stored.steps is not None):
            return await self._store.rooms.history(room.code, REMEMBERED_ROUNDS + len(room.voided))
        return []

    async def _subject_of(self, command: Command) -> Person | None:
        if not isinstance(command, Bar | Mute):
            return None
        account = await self._store.players.get(command.player)
        return account.person if account else None

    async def _list(self, before: Room, room: Room) -> None:
        """Updates the list of open rooms, and each player's list of their own.

        The directories are in other slots, so they follow a commit instead of joining it.
        """
        directory, now = self._store.directory, self._clock.now()
        if room.settings.listed or before.settings.listed:
            present = room.people_present if room.settings.listed else 0
            if (others := self.visitors.note_listing(room, present)) is not None:
                await directory.set_listed(room.code, now - others * _LISTING_SETBACK_MS)
            elif not present:
                await directory.set_listed(room.code, None)
        if room.mode.lasting:
            just_raced = room.latest != before.latest
            if just_raced:  # A teacher may run races for years, and never be in one.
                await self._store.guests.strike_off(room.owner)
            people = [each for each in room.people if just_raced or not before.player(each.id)]
            await asyncio.gather(
                *(directory.note_visit(each.id, room.code, now) for each in people)
            )
