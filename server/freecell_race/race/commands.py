"""What can be asked of a room. People's commands are also their messages on the socket."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from .refusal import Refusal
from .room import Person, Room
from .steps import Steps

T = TypeVar("T")


class Join(Struct, tag="join"):
    """Take a seat, or take your seat back from another connection."""


class Leave(Struct, tag="leave"):
    """Give up your seat. In a race this resigns."""


class Ready(Struct, tag="ready"):
    ready: bool = True


class Start(Struct, tag="start"):
    """The host starts with whoever is seated."""


class Rematch(Struct, tag="rematch"):
    """Return the room to its lobby, and be ready."""


class Resign(Struct, tag="resign"):
    race: str


class Configure(Struct, tag="configure"):
    """The host replaces the settings; those left out return to their defaults."""

    settings: dict[str, Any]


class Connect(Struct):
    take_seat: bool


class Disconnect(Struct):
    connections: frozenset[str]


class Tick(Struct):
    """Nothing but the passing of time."""


PersonCommand: TypeAlias = Join | Leave | Ready | Start | Rematch | Resign | Configure
Command: TypeAlias = PersonCommand | Connect | Disconnect | Tick


@dataclass(frozen=True)
class Actor:
    person: Person
    connection: str


@dataclass(frozen=True)
class Draw:
    race_id: str
    deal: int


@dataclass(frozen=True)
class Context:
    """All that a decision needs from the world outside."""

    now: int
    draw: Callable[[Room], Draw]
    actor: Actor | None = None
    steps: Steps | None = None
    """Needed only to score a race that is over."""

    @property
    def who(self) -> Actor:
        return identified(self.actor)


def identified(actor: T | None) -> T:
    if actor is None:
        raise Refusal("no_identity", "Choose a name first. Without one you can only watch.")
    return actor
