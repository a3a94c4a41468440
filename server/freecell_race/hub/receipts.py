"""Finding the racers whom the cards never reached, although their sockets looked open."""

import asyncio
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from ..race.commands import Delivered, Undelivered
from ..race.refusal import Refusal
from ..race.room import Room
from ..services.chores import Chores
from ..services.rooms.referee import Referee
from .connection import Connection
from .fanout.feed import Feed

RECEIPT_SECONDS = 3


class Receipts:
    """Sends a ping down each racer's socket with the cards. Its answer shows that the line works.

    The ping goes first, so that a program has answered before it begins to think about the deal.
    Only a missing answer changes the room, so an ordinary start costs no commit.
    """

    def __init__(self, referee: Referee, chores: Chores) -> None:
        self._referee = referee
        self._chores = chores
        self._asked: WeakKeyDictionary[Feed, str] = WeakKeyDictionary()

    def ask_at_start(self, feed: Feed, room: Room) -> None:
        if room.phase != "racing" or room.race is None or self._asked.get(feed) == room.race.id:
            return
        self._asked[feed] = race = room.race.id
        dealt = {racer.id for racer in room.race.people}
        here = feed.audience.connections_of(dealt) if feed.loaded else ()
        sockets = [each for each in here if each.actor]
        if receipts := {each: each.wire.receipt() for each in sockets}:
            self._chores.start(("receipts", race), partial(self._await, feed, race, receipts))

    async def _await(
        self, feed: Feed, race: str, receipts: dict[Connection, asyncio.Future[None]]
    ) -> None:
        await asyncio.wait(receipts.values(), timeout=RECEIPT_SECONDS)
        silent = [each for each, receipt in receipts.items() if not receipt.done()]
        reached = {each.player for each, receipt in receipts.items() if receipt.done()}
        missed = frozenset(
            each.player
            for each in silent
            if each.player
            and each.player not in reached
            and not feed.mirror.steps_of(each.player).n
        )
        if not missed:
            return
        connections = frozenset(each.id for each in silent)
        await self._tell(feed.code, Undelivered(race, missed, connections))
        for each in silent:
            if each.player:
                # A line that was only slow answers in the end.
                tell = partial(self._tell_soon, feed.code, Delivered(race, each.player))
                receipts[each].add_done_callback(tell)

    def _tell_soon(self, code: str, command: Delivered, _receipt: object) -> None:
        self._chores.start(command, partial(self._tell, code, command))

    async def _tell(self, code: str, command: Delivered | Undelivered) -> None:
        with suppress(Refusal):
            await self._referee.submit(code, command)
