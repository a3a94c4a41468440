"""The room's state machine: a room and a command in, the next room and its deadline out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

import msgspec

from . import club_room, commands, hosting, live_evening, lobby, presence, racing, renaming
from .commands import ClubCommand, Command, Context, HostCommand, PlayerCommand
from .forms import ties
from .handicaps import handicapping
from .record import RaceRecord
from .room import Room
from .series import Round
from .steps import Step


@dataclass(frozen=True)
class Decision:
    room: Room
    record: RaceRecord | None = None
    """The race that this decision ended."""
    steps: Sequence[Step] = ()
    """Ghosts' steps, to be stored with it."""


def decide(room: Room, command: Command, context: Context) -> Decision:
    """Let time pass, then obey the command or raise a `Refusal`. `room` is left as it was."""
    room = msgspec.convert(msgspec.to_builtins(room), Room)
    lost = racing.allow_for_outage(room, context)
    record = racing.score(room, context)
    if record:
        live_evening.after_round(room, context.now)
    lobby.free_stale_seats(room, context.now)
    steps = _obey(room, command, context)
    if handicapping.needs_history(room, command, scoring=record is not None):
        just_ended = [Round.of(room.latest, context.now)] if record and room.latest else []
        handicapping.judge_paces(room, [*context.history, *just_ended])
    handicapping.settle(room)
    presence.settle(room, context.now)
    lobby.settle(room, context)
    live_evening.count_down_when_due(room, context)
    racing.settle(room, context, lost)
    live_evening.after_start(room, context.now)
    if room.series and not context.upgrading:  # An older hub would drop the reason.
        ties.settle(room.series)
    club_room.settle_final(room)
    return Decision(room, record, steps)


def next_deadline(room: Room) -> int | None:
    """When the room next needs a `Tick`."""
    return min(
        [*presence.deadlines(room), *racing.deadlines(room), *live_evening.deadlines(room)],
        default=None,
    )


def _obey(room: Room, command: Command, context: Context) -> Sequence[Step]:
    """Returns any ghosts' steps that came with the command."""
    steps: Sequence[Step] = ()
    if isinstance(command, PlayerCommand):
        _obey_player(room, command, context)
    elif isinstance(command, HostCommand):
        hosting.obey(room, command, context)
    elif isinstance(command, ClubCommand):
        club_room.obey(room, command, context)
    elif isinstance(command, commands.Connect):
        take_seat = command.take_seat and presence.may_take_seat(room, context.who)
        presence.connect(room, context.who, take_seat=take_seat)
    elif isinstance(command, commands.Disconnect):
        presence.disconnect(room, command.connections, context.now)
    elif isinstance(command, commands.Undelivered):
        presence.note_undelivered(room, command)
    elif isinstance(command, commands.Delivered):
        presence.note_delivered(room, command)
    elif isinstance(command, commands.Cast):
        steps = racing.cast(room, command)
    elif isinstance(command, commands.Drawn):
        racing.take_deal(room, command)
    elif isinstance(command, commands.Rename):
        renaming.rename(room, command, context.now)
    return steps


def _obey_player(room: Room, command: PlayerCommand, context: Context) -> None:
    match command:
        case commands.Join(wait_for_me):
            lobby.join(room, context, wait_for_me=wait_for_me)
        case commands.Leave():
            lobby.leave(room, context)
        case commands.Ready(ready):
            lobby.set_ready(room, context, ready=ready)
        case commands.Rematch():
            lobby.set_ready(room, context, ready=True)
        case commands.Resign(race):
            racing.resign(room, context, race)
        case commands.AskHint(race):
            racing.note_hint(room, context, race)
        case commands.AddBot(strength):
            lobby.add_bot(room, context, strength)
        case commands.SetTeam(team, player):
            lobby.set_team(room, context, team, player)
        case _:
            assert_never(command)
