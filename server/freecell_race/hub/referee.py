"""Changing a room: read it, decide, and commit unless another hub got there first."""

import asyncio
import random
from weakref import WeakValueDictionary

from .. import catalogue
from ..engine import GameError
from ..race.commands import Actor, Command, Context, Draw, Tick
from ..race.decide import Decision, decide, next_deadline, open_room
from ..race.refusal import Refusal
from ..race.room import Room
from ..race.settings import Settings
from ..store import Store, keys
from .chores import Chores
from .clock import Clock
from .codes import new_code, no_such_room

_ATTEMPTS = 30
_BACKOFF_SECONDS = 0.003

_chance = random.SystemRandom()


class Referee:
    def __init__(self, store: Store, clock: Clock, chores: Chores) -> None:
        self._store = store
        self._clock = clock
        self._chores = chores
        # One hub's commands for a room queue here, so that only other hubs can conflict.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open_room(self, host: str, settings: Settings) -> str:
        while True:
            room = open_room(new_code(), host, settings, self._clock.now())
            _draw(room)  # Refuses rules for which no deal can be drawn.
            if await self._store.rooms.commit(None, Decision(room)):
                return room.code

    async def submit(self, code: str, command: Command, actor: Actor | None = None) -> int:
        """Carry out a command, and return the sequence number from which the room shows it."""
        async with self._turns.setdefault(code, asyncio.Lock()):
            for attempt in range(_ATTEMPTS):
                if (seq := await self._attempt(code, command, actor)) is not None:
                    return seq
                await asyncio.sleep(_chance.uniform(0, _BACKOFF_SECONDS * attempt))
        raise Refusal("busy", "The room is busy. Try again.")

    def tick(self, code: str) -> None:
        """Have the room notice that time has passed, or that a racer is done."""
        self._chores.start(("tick", code), lambda: self._tick(code))

    def record(self, race: str) -> None:
        self._chores.start(("record", race), lambda: self._store.races.record(race))

    async def sweep(self) -> None:
        """Do what has fallen due in any room, whichever hub should have done it."""
        due = await self._store.rooms.due()
        for code in due.rooms:
            self.tick(code)
        for race in due.races:
            self.record(race)

    async def _tick(self, code: str) -> None:
        try:
            await self.submit(code, Tick())
        except Refusal:
            await self._store.rooms.forget(code)

    async def _attempt(self, code: str, command: Command, actor: Actor | None) -> int | None:
        stored = await self._store.rooms.load(code)
        if stored is None:
            raise no_such_room()
        decision = decide(stored.room, command, Context(stored.now, _draw, actor, stored.steps))
        deadline = next_deadline(decision.room)
        overdue = stored.deadline is not None and stored.deadline <= stored.now
        if decision.room == stored.room and not overdue:
            return stored.seq
        seq = await self._store.rooms.commit(stored, decision)
        if seq and decision.record:
            self.record(decision.record.id)
        if seq and deadline is not None and deadline <= stored.now:
            self.tick(code)
        return seq


def _draw(room: Room) -> Draw:
    settings = room.settings
    try:
        deal = settings.deal or catalogue.draw(settings.rules, _chance, avoid=room.deals)
    except GameError as error:
        raise Refusal(error.code, error.message) from None
    return Draw(keys.new_race_id(room.code), deal)
