"""One socket's messages, each taking effect before the next is read."""

from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace
from typing import Protocol

from ..phrases import shown_as, t
from ..protocol.to_client import Chat, Close, Error, Ok, Pong
from ..protocol.to_server import Numbered, Ping, React, Say, read_id, read_message
from ..protocol.versions import with_unknown_settings
from ..race import chat
from ..race.commands import Actor, AskHint, Bar, Configure, Join, Mute, PersonCommand, identified
from ..race.refusal import Refusal
from ..race.text import clean_chat
from ..services import metrics
from ..services.askers import Asker
from ..services.limits import CHAT, COMMANDS, CROWD_CHAT, FRAMES_A_SECOND, HINTS, FrameAllowance
from ..services.rooms.codes import no_such_room
from ..services.services import Services
from ..store import StoreError
from .attendance import Attendance
from .connection import Connection
from .fanout.feed import UNAVAILABLE, Feed
from .hints import Hints
from .moves.seat import Seat

_FLOOD = Refusal(
    "rate_limited",
    shown_as(
        f"A socket may send {FRAMES_A_SECOND} messages a second.",
        t("That was too fast. Wait a moment."),
    ),
)


class _Hub(Protocol):
    """What a session takes from its hub."""

    services: Services
    attendance: Attendance


class Session:
    def __init__(
        self, hub: _Hub, feed: Feed, connection: Connection, address: str = "unknown"
    ) -> None:
        self._services = services = hub.services
        self._address = address
        self._feed = feed
        self._connection = connection
        self._seat = Seat(connection, feed, services.store.steps, services.referee, hub.attendance)
        self._allowance = FrameAllowance() if services.limits.enforced else None
        self._hints: Hints | None = None
        self._receiving = False

    def shortcut(self, frame: bytes) -> bool:
        """Takes a turn or a ping that need not wait. False leaves the frame to `receive`."""
        if self._receiving or self._seat.busy:
            return False
        try:
            message = read_message(frame)
        except Refusal:
            return False
        if isinstance(message, Numbered):
            if self._services.heavy_work.charges_move(message.n) or not self._is_allowed():
                return False
            self._seat.play(message)
        elif isinstance(message, Ping) and self._is_allowed():
            self._pong()
        else:
            return False
        return True

    async def receive(self, frame: str) -> bool:
        """Acts on one frame. Returns False if the socket has been closed."""
        self._receiving = True
        try:
            return await self._seat.settled() and await self._act_on(frame)
        finally:
            self._receiving = False

    async def finish(self) -> None:
        await self._seat.settled()

    def _is_allowed(self) -> bool:
        return self._allowance is None or self._allowance.spend()

    def _pong(self) -> None:
        self._connection.send(Pong(self._services.clock.now()))

    async def _act_on(self, frame: str) -> bool:
        if not self._is_allowed():
            self._connection.dismiss(_FLOOD, Close.TRY_AGAIN)
            return False
        try:
            message = read_message(frame)
            if isinstance(message, Numbered):
                if not await self._may_play(message):
                    return False
                self._seat.play(message)
                self._services.store.steps.hurry()  # It may be one of a burst, with more waiting.
            elif isinstance(message, Ping):
                self._pong()
            elif isinstance(message, AskHint):
                await self._ask_hint(message, identified(self._connection.actor), read_id(frame))
            else:
                await self._carry_out(message, identified(self._connection.actor))
                if (asked := read_id(frame)) is not None:
                    self._feed.audience.catch_up(self._connection)
                    self._connection.send(Ok(asked))
        except Refusal as refusal:
            self._connection.send(Error.of(refusal, read_id(frame)))
        except StoreError:
            metrics.REDIS_ERRORS.inc()
            # Nobody knows whether the write was made. The next connection's snapshot will say.
            self._connection.dismiss(UNAVAILABLE, Close.TRY_AGAIN, read_id(frame))
            return False
        return True

    async def _may_play(self, message: Numbered) -> bool:
        """Closes the socket at a limit, so that the client keeps its moves and sends them later."""
        try:
            if self._services.heavy_work.charges_move(message.n):
                await self._services.heavy_work.charge_moves(self._address)
        except Refusal as refusal:
            self._connection.dismiss(refusal, Close.TRY_AGAIN)
            return False
        return True

    async def _carry_out(self, message: PersonCommand | Say | React, actor: Actor) -> None:
        if self._connection.seat is None and isinstance(message, Join | Say | React):
            # A seat follows a change of name, and a spectator's socket does not.
            account = identified(await self._services.store.players.get(actor.person.id))
            actor = replace(actor, person=account.person)
        if isinstance(message, Say | React):
            await self._speak(message, actor)
            return
        await self._services.limits.spend(COMMANDS, actor.person.id)
        room = self._feed.mirror.room
        if isinstance(message, Configure):
            self._services.rules.require_fit_settings(message.settings, room.settings)
            message = with_unknown_settings(self._connection.protocol, message, room.settings)
        await self._services.heavy_work.charge_command(
            self._address, actor.person.id, room, message
        )
        self._connection.may_be_listed |= isinstance(message, Join)
        async with self._copying_names(message, actor):
            seq = await self._services.referee.submit(self._feed.code, message, actor)
        await self._feed.reach(seq)

    async def _ask_hint(self, message: AskHint, actor: Actor, asked: int | None) -> None:
        await self._services.limits.spend(HINTS, actor.person.id)
        if self._hints is None:
            services, asker = self._services, Asker.at(self._address, actor.person.id)
            self._hints = Hints(
                self._feed,
                self._connection,
                asker,
                services.referee,
                services.solvers,
                services.chores,
            )
        self._hints.ask(message, actor, asked)

    async def _speak(self, message: Say | React, actor: Actor) -> None:
        self._services.rules.require_chat()
        speaker = chat.speaker(self._feed.mirror.room, actor.person)
        reaction = isinstance(message, React)
        text = message.reaction if isinstance(message, React) else clean_chat(message.text)
        await self._services.limits.spend(CHAT, speaker.id)
        if not self._feed.mirror.room.follows(speaker.id):
            await self._services.limits.spend(CROWD_CHAT, self._feed.code)
        if not reaction:
            self._services.rules.require_fit_words(text, "bad_message")
        line = Chat(speaker.id, speaker.name, text, self._services.clock.now(), reaction)
        async with self._copying_names(message, actor):
            seq = await self._services.store.rooms.add_chat(self._feed.code, line)
        if seq is None:
            raise no_such_room()
        await self._feed.reach(seq)

    def _copying_names(
        self, message: PersonCommand | Say | React, actor: Actor
    ) -> AbstractAsyncContextManager[None]:
        """Surrounds the writing of a message, so that a deletion finds any name that it stores."""
        names, code, now = self._services.names, self._feed.code, self._services.clock.now()
        match message:
            case Join() | Say() | React():
                return names.copying_name(actor.person.id, code, now)
            case Bar(player, True) | Mute(player, True):
                return names.copying_anothers_name(player, code, now)
            case _:
                return nullcontext()
