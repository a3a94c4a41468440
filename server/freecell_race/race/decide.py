"""The room's state machine: a room and a command in, the next room and its deadline out."""

from dataclasses import dataclass
from typing import assert_never

import msgspec

from . import commands, lobby, presence, racing
from .commands import Command, Context
from .record import RaceRecord
from .room import Presence, Room
from .settings import Settings


@dataclass(frozen=True)
class Decision:
    room: Room
    record: RaceRecord | None = None
    """The race that this decision ended."""


def open_room(code: str, host: str, settings: Settings, now: int) -> Room:
    return Room(code, settings, owner=host, host=host, presence={host: Presence(left_at=now)})


def decide(room: Room, command: Command, context: Context) -> Decision:
    """Let time pass, then obey the command or raise a `Refusal`. `room` is left as it was."""
    room = msgspec.convert(msgspec.to_builtins(room), Room)
    record = racing.score(room, context)
    _obey(room, command, context)
    presence.settle(room, context.now)
    lobby.settle(room, context)
    racing.settle(room, context.now)
    return Decision(room, record)


def next_deadline(room: Room) -> int | None:
    """When the room next needs a `Tick`."""
    return min([*presence.deadlines(room), *racing.deadlines(room)], default=None)


def _obey(room: Room, command: Command, context: Context) -> None:
    match command:
        case commands.Join():
            lobby.join(room, context.who)
        case commands.Leave():
            lobby.leave(room, context)
        case commands.Ready(ready):
            lobby.set_ready(room, context, ready=ready)
        case commands.Rematch():
            lobby.set_ready(room, context, ready=True)
        case commands.Start():
            lobby.start(room, context)
        case commands.Configure(settings):
            lobby.configure(room, context, Settings.parse(settings))
        case commands.Resign(race):
            racing.resign(room, context, race)
        case commands.Connect(take_seat):
            presence.connect(room, context.who, take_seat=take_seat)
        case commands.Disconnect(connections):
            presence.disconnect(room, connections, context.now)
        case commands.Tick():
            pass
        case _:
            assert_never(command)
