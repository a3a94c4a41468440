"""One socket, as the hub knows it."""

import asyncio
from dataclasses import dataclass
from typing import Protocol

import msgspec

from ..protocol.to_client import Close, Error, SeatHeld, ToClient
from ..race.commands import Actor
from ..race.refusal import Refusal
from ..race.room import Person, Room
from ..race.visibility import NOTHING, Sight, Viewer

encode = msgspec.json.Encoder().encode


class Wire(Protocol):
    """A socket that never makes its sender wait: one that falls too far behind is dropped."""

    def send_text(self, *payloads: bytes) -> None:
        """Sends a frame for each payload, all in one system call."""

    def receipt(self) -> asyncio.Future[None]:
        """Gives a future that ends once the client has all that was sent so far, if ever."""

    def hang_up(self, code: int, reason: str) -> None: ...


@dataclass(eq=False, slots=True)
class Connection:
    id: str
    """The hub's id, a dot, and a random part. It is also the token by which a seat is held."""
    person: Person | None
    wire: Wire
    wants_seat: bool
    watch_key: str | None = None
    """The key of the watch-only link by which it came."""
    seat: SeatHeld | None = None
    """What this connection was last told, as is `sight`."""
    sight: Sight = NOTHING
    protocol: int = 1
    """From `?protocol=`. A client that declares none is the first release's."""
    claim: str | None = None
    resumes: str | None = None
    """From `?claim=` and `?resume=`; see `Actor`."""
    sockets: int = 1
    """More if it is the stand-in for part of a `Crowd`."""
    may_be_listed: bool = False
    """The room has been told of it, and so must be told when it goes."""

    @property
    def player(self) -> str | None:
        return self.person.id if self.person else None

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.player, by_link=self.watch_key is not None)

    @property
    def sees_boards(self) -> bool:
        return self.sight.boards

    @property
    def actor(self) -> Actor | None:
        """Says who gives its commands. Through a watch-only link, nobody can."""
        if self.person is None or self.watch_key:
            return None
        return Actor(self.person, self.id, self.claim, self.resumes)

    def seat_in(self, room: Room) -> SeatHeld | None:
        player = room.player(self.player)
        if player is None or self.watch_key:
            return None
        if player.connection is None:
            return "vacant"
        return "here" if player.connection == self.id else "elsewhere"

    def is_welcome_in(self, room: Room) -> bool:
        return self.watch_key in (None, room.watch_key)

    def send(self, message: ToClient) -> None:
        self.wire.send_text(encode(message))

    def dismiss(self, refusal: Refusal, close: Close, asked: int | None = None) -> None:
        dismiss(self.wire, refusal, close, asked)


def dismiss(wire: Wire, refusal: Refusal, close: Close, asked: int | None = None) -> None:
    """Tells a socket why it is refused, and closes it."""
    wire.send_text(encode(Error.of(refusal, asked)))
    wire.hang_up(close, refusal.code)
