"""One socket's messages, each taking effect before the next is read."""

from ..protocol.to_client import Chat, Close, Error, Ok, Pong
from ..protocol.to_server import Ping, PlayMove, Restart, Say, Undo, read_id, read_message
from ..race.commands import PersonCommand, identified
from ..race.refusal import Refusal
from ..race.text import clean_chat
from ..store import Store, StoreError
from .clock import Clock
from .codes import no_such_room
from .connection import Connection
from .feed import Feed
from .limits import CHAT, Limits
from .referee import Referee
from .seat import Seat

UNAVAILABLE = Refusal("unavailable", "The server cannot reach its storage. Try again in a moment.")


class Session:
    def __init__(
        self,
        connection: Connection,
        feed: Feed,
        store: Store,
        referee: Referee,
        limits: Limits,
        clock: Clock,
    ) -> None:
        self._connection = connection
        self._feed = feed
        self._store = store
        self._referee = referee
        self._limits = limits
        self._clock = clock
        self._seat = Seat(connection, feed, store.rooms, referee)

    async def receive(self, frame: str) -> bool:
        """Act on one frame. False if the socket has been closed."""
        try:
            message = read_message(frame)
            if isinstance(message, PlayMove | Undo | Restart):
                await self._seat.play(message)
            elif isinstance(message, Ping):
                self._connection.send(Pong(self._clock.now()))
            else:
                await self._feed.reach(await self._carry_out(message))
                if (asked := read_id(frame)) is not None:
                    self._connection.send(Ok(asked))
        except Refusal as refusal:
            self._connection.send(Error(refusal.code, refusal.message, read_id(frame)))
        except StoreError:
            # Nobody knows whether the write was made. The next connection's snapshot will say.
            self._connection.send(Error(UNAVAILABLE.code, UNAVAILABLE.message, read_id(frame)))
            self._connection.wire.hang_up(Close.TRY_AGAIN, UNAVAILABLE.code)
            return False
        return True

    async def _carry_out(self, message: PersonCommand | Say) -> int:
        actor = identified(self._connection.actor)
        if not isinstance(message, Say):
            return await self._referee.submit(self._feed.code, message, actor)
        text = clean_chat(message.text)
        await self._limits.spend(CHAT, actor.person.id)
        speaker = self._feed.mirror.room.player(actor.person.id) or actor.person
        line = Chat(speaker.id, speaker.name, text, self._clock.now())
        seq = await self._store.rooms.add_chat(self._feed.code, line)
        if seq is None:
            raise no_such_room()
        return seq
