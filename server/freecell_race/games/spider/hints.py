"""A sensible next move in Spider, from the cards that have been seen.

A plan often makes things worse before it makes them better, so planning afresh for each hint could
go in circles. As in FreeCell, a hint plans from the last move that cannot be reversed, and keeps to
that plan for as long as the player has.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from ...engine import Move
from ..hidden.rules import Faces, Layout
from ..hidden.trails import unwound
from .rules import SpiderRules
from .search import dealt, tidied
from .table import Columns, Table, Weights, encoded

_WIDTH = 600
_LOOK_BACK = 48
"""Bounds the searches for a player who has only shuffled cards."""

_WEIGHTS = Weights(mixed=3, gap=5, buried=0.2, face_down=4, occupied=5, last_cards=3, move=0.3)
"""Someone who cannot see the cards gains more by turning one than the solver does."""


def advise(rules: SpiderRules, layouts: Sequence[Layout], faces: Faces, budget: int) -> Move | None:
    now = layouts[-1]
    since = [layout for layout in layouts if _milestone(layout) == _milestone(now)]
    width = max(1, min(_WIDTH, budget))
    plan: dict[Layout, Move] = {}
    for layout in since[(len(since) - 1) // _LOOK_BACK * _LOOK_BACK :]:
        if layout not in plan:
            plan = {}
            columns, rows = encoded(layout, faces)
            for move in _best_line(columns, rows[0] if rows else b"", width):
                if _milestone(layout) != _milestone(now) or not rules.allows(layout, move, faces):
                    break
                plan[layout] = move
                layout = rules.after(layout, move, faces)
    return plan.get(now)


def _milestone(layout: Layout) -> tuple[int, int, int]:
    return sum(layout.down), len(layout.stock), layout.home


@lru_cache(maxsize=256)
def _best_line(columns: Columns, row: bytes, width: int) -> tuple[Move, ...]:
    """Tidies as far as the known cards allow, and then deals `row` if there is one."""
    table = Table(_WEIGHTS)
    reached = tidied(table, [(table.cost(columns), columns, None)], width)
    reached.sort(key=itemgetter(0))
    if not row:
        return unwound(reached[0][2])
    # With fewer cards left than columns no deal is possible, so the best may be a dead end.
    after = next(filter(None, (dealt(table, each, row) for each in reached)), None)
    return unwound(after[2]) if after else ()
