"""One socket's messages, each taking effect before the next is read."""

from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial
from typing import TYPE_CHECKING

from .. import solver
from ..protocol.to_client import Chat, Close, Error, Hint, Ok, Pong
from ..protocol.to_server import Numbered, Ping, React, Say, read_id, read_message
from ..protocol.views import MoveView
from ..race import chat, racing
from ..race.commands import Actor, AskHint, Join, PersonCommand, identified
from ..race.refusal import Refusal
from ..race.steps import final_line
from ..race.text import clean_chat
from ..store import StoreError
from . import metrics
from .codes import no_such_room
from .connection import Connection
from .feed import UNAVAILABLE, Feed
from .limits import CHAT, COMMANDS, FRAMES_A_SECOND, SEARCHES, FrameAllowance
from .seat import Seat

if TYPE_CHECKING:
    from .hub import Hub

_FLOOD = Refusal("rate_limited", f"A socket may send {FRAMES_A_SECOND} messages a second.")


class Session:
    def __init__(self, hub: "Hub", feed: Feed, connection: Connection) -> None:
        self._hub = hub
        self._feed = feed
        self._connection = connection
        self._seat = Seat(connection, feed, hub.store.steps, hub.referee, hub.attendance)
        self._allowance = FrameAllowance() if hub.limits.enforced else None
        self._receiving = False

    def shortcut(self, frame: bytes) -> bool:
        """Take a turn that has nothing to wait for. False leaves the frame to `receive`."""
        if self._receiving or self._seat.busy:
            return False
        try:
            message = read_message(frame)
        except Refusal:
            return False
        if not isinstance(message, Numbered) or (self._allowance and not self._allowance.spend()):
            return False
        self._seat.play(message)
        return True

    async def receive(self, frame: str) -> bool:
        """Act on one frame. False if the socket has been closed."""
        self._receiving = True
        try:
            return await self._seat.settled() and await self._act_on(frame)
        finally:
            self._receiving = False

    async def finish(self) -> None:
        await self._seat.settled()

    async def _act_on(self, frame: str) -> bool:
        if self._allowance and not self._allowance.spend():
            self._connection.dismiss(_FLOOD, Close.TRY_AGAIN)
            return False
        try:
            message = read_message(frame)
            if isinstance(message, Numbered):
                self._seat.play(message)
                self._hub.store.steps.hurry()  # It may be one of a burst, with more waiting.
            elif isinstance(message, Ping):
                self._connection.send(Pong(self._hub.clock.now()))
            else:
                await self._carry_out(message, identified(self._connection.actor))
                if (asked := read_id(frame)) is not None:
                    self._feed.audience.catch_up(self._connection)
                    self._connection.send(Ok(asked))
        except Refusal as refusal:
            self._connection.send(Error(refusal.code, refusal.message, read_id(frame)))
        except StoreError:
            metrics.REDIS_ERRORS.inc()
            # Nobody knows whether the write was made. The next connection's snapshot will say.
            self._connection.dismiss(UNAVAILABLE, Close.TRY_AGAIN, read_id(frame))
            return False
        return True

    async def _carry_out(self, message: PersonCommand | Say | React, actor: Actor) -> None:
        if self._connection.seat is None and isinstance(message, Join | Say | React):
            # A seat follows a change of name, and a spectator's socket does not.
            account = identified(await self._hub.store.players.get(actor.person.id))
            actor = Actor(account.person, actor.connection)
        if isinstance(message, Say | React):
            await self._speak(message, actor)
            return
        limit = SEARCHES if isinstance(message, AskHint) else COMMANDS
        await self._hub.limits.spend(limit, actor.person.id)
        async with self._copying_name(actor) if isinstance(message, Join) else nullcontext():
            seq = await self._hub.referee.submit(self._feed.code, message, actor)
        await self._feed.reach(seq)
        if isinstance(message, AskHint):
            # In the background, so that this racer's own moves do not wait for the search.
            hint = partial(self._send_hint, message.race, actor.person.id)
            self._hub.chores.start(("hint", message.race, self._connection), hint)

    async def _speak(self, message: Say | React, actor: Actor) -> None:
        speaker = chat.speaker(self._feed.mirror.room, actor.person)
        reaction = isinstance(message, React)
        text = message.reaction if isinstance(message, React) else clean_chat(message.text)
        await self._hub.limits.spend(CHAT, speaker.id)
        line = Chat(speaker.id, speaker.name, text, self._hub.clock.now(), reaction)
        async with self._copying_name(actor):
            seq = await self._hub.store.rooms.add_chat(self._feed.code, line)
        if seq is None:
            raise no_such_room()
        await self._feed.reach(seq)

    def _copying_name(self, actor: Actor) -> AbstractAsyncContextManager[None]:
        hub = self._hub
        return hub.registrar.copying_name(actor.person.id, self._feed.code, hub.clock.now())

    async def _send_hint(self, race_id: str, player: str) -> None:
        try:
            race = racing.running(self._feed.mirror.room, race_id)
            steps = list(self._feed.mirror.steps_of(player))
            n, line = len(steps), final_line(steps)
            search = partial(solver.hint, race.opening, line, autoplay=race.settings.autoplay)
            hint = await self._hub.solvers.request(search)
        except Refusal as refusal:
            self._connection.send(Error(refusal.code, refusal.message))
        else:
            move = MoveView.of(hint.move) if hint.move else None
            self._connection.send(Hint(race_id, n, hint.verdict, move))
