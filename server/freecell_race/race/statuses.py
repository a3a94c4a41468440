"""How each racer's race ended, and so their place. Every page, table and rating reads this."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeAlias

from .steps import Outcome

Status: TypeAlias = Literal[
    "finished",
    "too_fast",
    "resigned",
    "stuck",
    "timed_out",
    "stopped",
    "away",
    "removed",
    "forfeited",
]
"""An `Outcome` says what became of a racer's game. A status says what became of their race."""


class Judged(Protocol):
    """A racer's row, in a race's results or in the ledger."""

    place: int
    outcome: Outcome
    too_fast: bool
    excused: bool
    forfeited: bool
    status: Status | None


def judge(rows: Sequence[Judged], *, cut_short: bool) -> None:
    """Gives each row its status, and its place among these rows.

    The rows come placed by their play alone. A host who forfeited goes behind all who raced, and
    the excused behind everyone; neither is ever first. Judging twice changes nothing, so results
    that were stored without a status are judged as they are read.
    """
    for row in rows:
        row.excused = row.excused and not row.forfeited
        row.status = row.status or _status_of(row, cut_short=cut_short)
    orders = [(row.excused, row.forfeited, 0 if _is_out(row) else row.place) for row in rows]
    ranked = sorted(orders)
    for row, order in zip(rows, orders, strict=True):
        row.place = max(1 + ranked.index(order), 2 if _is_out(row) else 1)


def _status_of(row: Judged, *, cut_short: bool) -> Status:
    if row.forfeited:
        return "forfeited"
    if row.excused:
        return "removed" if row.outcome == "resigned" else "away"
    if row.too_fast:
        return "too_fast"
    return "stopped" if cut_short and row.outcome == "timed_out" else row.outcome


def _is_out(row: Judged) -> bool:
    return row.excused or row.forfeited
