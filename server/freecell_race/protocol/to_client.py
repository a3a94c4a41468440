"""Messages from the server."""

from enum import IntEnum
from typing import Any, Literal, Self, TypeAlias

from msgspec import UNSET, Struct

from ..phrases import Params
from ..race.race import Result
from ..race.refusal import Refusal
from ..race.room import SeatLoss
from ..solver import Verdict
from .views import MoveView, PlayerView, RacerView, RaceView, RoomView, ShownIfHidden, StepView, You

SeatHeld: TypeAlias = Literal["here", "elsewhere", "vacant"]
"""Which of a seated player's connections holds the seat: this one, another, or none."""


class Close(IntEnum):
    """Why the server closed a socket. Only the 44xx codes make reconnecting pointless."""

    NOT_TEXT = 1003
    TRY_AGAIN = 1013
    BAD_TOKEN = 4401
    NO_SUCH_ROOM = 4404


class Chat(Struct, tag="chat"):
    player: str
    name: str
    text: str
    at: int
    reaction: bool = False


class Snapshot(Struct, tag="snapshot"):
    """All that this connection may know. It replaces whatever the client knew before."""

    now: int
    room: RoomView
    race: RaceView | None
    racers: list[RacerView]
    sees_boards: bool
    played: list[StepView]
    """Empty unless `sees_boards`."""
    results: list[Result] | None
    results_race: str | None
    """The id of the race that `results` belongs to."""
    you: You | None
    """Null unless this connection holds a seat."""
    seat: SeatHeld | None
    """Null for someone who has no seat."""
    chat: list[Chat]
    spectators: int
    why_unseated: SeatLoss | None = None
    """Why you lost your seat, or may not take one."""
    shown: ShownIfHidden = UNSET
    """Every face that this connection may know."""


class RoomChanged(Struct, tag="room"):
    """The room changed within its phase, and the rest of the snapshot stands."""

    room: RoomView


class Patch(Struct, tag="patch"):
    """Under protocol 2, what has changed, in place of a large `room` or snapshot."""

    snapshot: dict[str, Any] = {}
    """New values for fields of the snapshot. `you` and `shown` come with a new `seat`."""
    room: dict[str, Any] = {}
    """New values for fields of its room."""
    players: list[PlayerView] = []
    """Each replaces the room's player of the same id, or else is added at the end."""
    unseated: list[str] = []
    """The ids of players to take out."""


class Started(Struct, tag="started"):
    race: RaceView


class Ack(Struct, tag="ack"):
    race: str
    n: int
    shown: ShownIfHidden = UNSET
    """The faces that step `n` showed for the first time."""


class Rejected(Struct, tag="rejected", omit_defaults=True):
    race: str
    n: int
    code: str
    message: str
    key: str | None = None
    params: Params | None = None


class Progress(Struct, tag="progress"):
    race: str
    racers: list[RacerView]


class Played(Struct, tag="played"):
    race: str
    moves: list[StepView]
    shown: ShownIfHidden = UNSET
    """The faces that these moves showed their racers for the first time."""


class Results(Struct, tag="results"):
    race: str
    results: list[Result]
    deal: int


class Hint(Struct, tag="hint"):
    race: str
    n: int
    """The hint is for your position after this many actions."""
    verdict: Verdict
    move: MoveView | None


class Spectators(Struct, tag="spectators"):
    count: int


class Displaced(Struct, tag="displaced"):
    """Another of your connections took the seat."""


class Ok(Struct, tag="ok"):
    id: int


class Error(Struct, tag="error", omit_defaults=True):
    code: str
    message: str
    id: int | None = None
    reason: str | None = None
    """Narrows the code down, where it has several causes."""
    key: str | None = None
    """The message's key in locales/, where it has one."""
    params: Params | None = None
    """The values for the key's placeholders."""

    @classmethod
    def of(cls, refusal: Refusal, asked: int | None = None) -> Self:
        return cls(
            refusal.code, refusal.message, asked, refusal.reason, refusal.key, refusal.params
        )


class Pong(Struct, tag="pong"):
    now: int


ToClient: TypeAlias = (
    Snapshot
    | RoomChanged
    | Started
    | Ack
    | Rejected
    | Progress
    | Played
    | Results
    | Hint
    | Spectators
    | Displaced
    | Chat
    | Ok
    | Error
    | Pong
    | Patch
)
