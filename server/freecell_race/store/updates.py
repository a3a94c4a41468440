"""What a room publishes to the hubs. The scripts write these by hand, as JSON arrays."""

from contextlib import suppress
from typing import TypeAlias, get_args

import msgspec
from msgspec import Struct

from ..protocol.to_client import Chat
from ..race.room import Room
from ..race.steps import Step


class _Update(Struct, array_like=True):
    seq: int
    """One more than the room's last update, so that a hub can tell when it has missed one."""
    version: str


class RoomUpdate(_Update, tag="room"):
    room: Room
    ghost_steps: list[Step]


class StepUpdate(_Update, tag="step"):
    race: str
    step: Step


class ChatUpdate(_Update, tag="chat"):
    line: Chat


class SpectatorsUpdate(_Update, tag="spectators"):
    count: int


class UnknownUpdate(Struct, array_like=True):
    """One that a later release published."""

    kind: str
    seq: int
    version: str


Update: TypeAlias = RoomUpdate | StepUpdate | ChatUpdate | SpectatorsUpdate

UPDATE: msgspec.json.Decoder[Update] = msgspec.json.Decoder(Update)

_KINDS = {kind.__struct_config__.tag for kind in get_args(Update)}


def read_update(published: bytes) -> Update | UnknownUpdate | None:
    """Decodes an update. None if it is of a kind that matters here, and cannot be read."""
    try:
        return UPDATE.decode(published)
    except msgspec.DecodeError:
        with suppress(msgspec.DecodeError):
            unknown = msgspec.json.decode(published, type=UnknownUpdate)
            return None if unknown.kind in _KINDS else unknown
        return None
