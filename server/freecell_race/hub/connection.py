"""One socket, as the hub knows it."""

from dataclasses import dataclass
from typing import Protocol

import msgspec

from ..protocol.to_client import Seat, ToClient
from ..race.commands import Actor
from ..race.room import Person, Room

encode = msgspec.json.Encoder().encode


class Wire(Protocol):
    """A socket that never makes its sender wait: one that falls too far behind is dropped."""

    def send_text(self, payload: bytes) -> None: ...

    def hang_up(self, code: int, reason: str) -> None: ...


@dataclass(eq=False, slots=True)
class Connection:
    id: str
    """The hub's id, a dot, and a random part. It is also the token by which a seat is held."""
    person: Person | None
    wire: Wire
    wants_seat: bool
    seat: Seat | None = None
    """What this connection was last told, as is `sees_boards`."""
    sees_boards: bool = False

    @property
    def player(self) -> str | None:
        return self.person.id if self.person else None

    @property
    def actor(self) -> Actor | None:
        return Actor(self.person, self.id) if self.person else None

    def seat_in(self, room: Room) -> Seat | None:
        player = room.player(self.player)
        if player is None:
            return None
        if player.connection is None:
            return "vacant"
        return "here" if player.connection == self.id else "elsewhere"

    def send(self, message: ToClient) -> None:
        self.wire.send_text(encode(message))


def hub_of(connection_id: str) -> str:
    return connection_id.partition(".")[0]
