"""What a room publishes to the hubs. The scripts write these by hand, as JSON arrays."""

from typing import TypeAlias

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


Update: TypeAlias = RoomUpdate | StepUpdate | ChatUpdate | SpectatorsUpdate

UPDATE: msgspec.json.Decoder[Update] = msgspec.json.Decoder(Update)
