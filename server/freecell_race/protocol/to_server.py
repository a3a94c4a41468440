"""Messages from a client. The room's own commands (`join` and so on) are in `race.commands`."""

from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct, field

from ..race.chat import Reaction
from ..race.commands import PersonCommand
from ..race.refusal import Refusal
from ..race.steps import Action
from .decoding import decode

MAX_FRAME_BYTES = 8192

# The whole numbers that a browser can hold exactly.
_Whole: TypeAlias = Annotated[int, Meta(ge=-(2**53), le=2**53)]


class Numbered(Struct):
    """One of a racer's actions; `n` counts them from 1 in each race."""

    race: Annotated[str, Meta(max_length=64)]
    n: Annotated[int, Meta(ge=1, le=2**53)]


class PlayMove(Numbered, tag="move", omit_defaults=True):
    source: str = field(name="from")
    target: str = field(name="to")
    count: _Whole = 1
    auto: bool = False
    """Made for autoplay, in a game where the client sends those moves."""

    @property
    def action(self) -> Action:
        return Action("auto" if self.auto else "move", self.source, self.target, self.count)


class Undo(Numbered, tag="undo"):
    @property
    def action(self) -> Action:
        return Action("undo")


class Restart(Numbered, tag="restart"):
    @property
    def action(self) -> Action:
        return Action("restart")


class Say(Struct, tag="chat"):
    text: str


class React(Struct, tag="react"):
    reaction: Reaction


class Ping(Struct, tag="ping"):
    """Asks for a `pong`: a page cannot see the socket's own pings, or trust its own clock."""


Turn: TypeAlias = PlayMove | Undo | Restart
ToServer: TypeAlias = Turn | PersonCommand | Say | React | Ping


class _Envelope(Struct):
    id: _Whole | None = None


_MESSAGE: msgspec.json.Decoder[ToServer] = msgspec.json.Decoder(ToServer)
_ENVELOPE = msgspec.json.Decoder(_Envelope)


def read_message(frame: str | bytes) -> ToServer:
    return decode(_MESSAGE, frame)


def read_id(frame: str) -> int | None:
    """The `id` that asks for an answer. Read apart, so that a malformed message gets one too."""
    try:
        return decode(_ENVELOPE, frame).id
    except Refusal:
        return None
