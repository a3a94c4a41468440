"""Settling a series whose leaders are level on points and wins."""

from ...phrases import t
from ..refusal import Refusal
from ..room import Room
from ..series import Line, Series, table


def settle(series: Series) -> None:
    """Orders the leaders of a series that is over, and notes what decided it.

    A round that was not finished has no time, and giving up early must not pay. So more finishes
    come first, and total time is compared only between equal numbers of them.
    """
    series.settled_by = None
    if series.knockout or not series.complete:
        return
    leaders = _leaders(series)
    if len(leaders) < 2:
        if series.planned and not set(series.races) <= set(series.planned):
            series.settled_by = "extra_round"
        return
    if any(line.finishes and line.total_ms is None for line in leaders):
        return
    leaders.sort(key=_pace)
    paces = [_pace(line) for line in leaders]
    for line in leaders:
        line.place = 1 + paces.index(_pace(line))
    series.table[: len(leaders)] = leaders
    first, second = leaders[:2]
    if first.place != second.place:
        series.settled_by = "time" if first.finishes == second.finishes else "finishes"


def add_round(room: Room) -> None:
    """Reopens a tied series for one more round, which counts like any other."""
    series = room.series
    if series is None or series.knockout or not series.complete or len(_leaders(series)) < 2:
        raise Refusal(
            "not_allowed", t("Only a series that ended in a tie can have one more round.")
        )
    series.planned = series.planned or [*series.races, *series.voided]
    series.rounds = len(series.races) + 1
    series.table = table((), series.table)  # The leaders share first place again.


def _leaders(series: Series) -> list[Line]:
    return [line for line in series.table if line.merit == series.table[0].merit]


def _pace(line: Line) -> tuple[int, int]:
    return -line.finishes, line.total_ms or 0
