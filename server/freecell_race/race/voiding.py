"""Striking a race from a room's tables, and putting it back."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from ..phrases import t
from .commands import Void
from .forms.teams import team_table
from .refusal import Refusal
from .room import Room
from .series import Line, Round, Series, table

Voidable: TypeAlias = Literal["any", "latest", "none"]


def voidable(room: Room) -> Voidable:
    """Says which races the host may void. A stand-in runs the evening, but not its past."""
    if room.is_organiser(room.host):
        return "any"
    return "latest" if room.host == room.latest_host else "none"


def void(room: Room, command: Void, history: Sequence[Round]) -> None:
    played = [each.race for each in history]
    if command.race not in played:
        raise Refusal("no_such_race", t("This room has played no race with that id."))
    if command.race not in {"any": played, "latest": played[-1:], "none": []}[voidable(room)]:
        raise Refusal(
            "not_allowed",
            t("While standing in as host, you can void only the race that you just ran."),
        )
    voided = {*room.voided, command.race} if command.voided else {*room.voided} - {command.race}
    room.voided = [race for race in played if race in voided]
    if (series := room.series) and command.race in (*series.races, *series.voided):
        _recount(room, series, history, replay=command.replay)


def _recount(room: Room, series: Series, history: Sequence[Round], *, replay: bool) -> None:
    """Makes the series' table anew. One that had ended stays ended, unless `replay` is asked."""
    ended, own, voided = series.complete, {*series.races, *series.voided}, set(room.voided)
    rounds = [each for each in history if each.race in own and each.race not in voided]
    series.races = [each.race for each in rounds]
    series.voided = [race for race in room.voided if race in own]
    names = {line.player: line.name for line in series.table}
    # A knockout keeps its whole field, so that the void brings back whoever the round put out.
    field = [Line(each.player, each.name, each.bot) for each in series.table if series.knockout]
    series.table = table(rounds, field, names)
    series.teams = team_table(each.teams for each in rounds)
    if ended and not replay:
        series.rounds = len(rounds)
    else:
        series.rounds = max(series.rounds, len(rounds) + (room.phase == "racing"))
