"""A search of Spider, one row of the stock at a time.

A single best-first search never deals, since a deal always makes a position look worse. So an
attempt tidies for a set number of positions, deals onto the best that it found, and tidies again.
An attempt that fails is followed by a wider one with other weights.
"""

from heapq import heapify, heappop, heappush, nsmallest
from itertools import count
from operator import itemgetter
from typing import TypeAlias

from ...solver import Solution
from ..hidden.rules import Faces, Layout
from ..hidden.trails import Trail, unwound
from .rules import DEAL
from .table import Columns, Option, Table, Weights, encoded, played, with_row

Reached: TypeAlias = tuple[float, Columns, Trail]
"""A position's cost, with that of the moves to it, the position, and those moves."""

WEIGHTS = (
    Weights(mixed=9.5, gap=5, buried=0.2, face_down=2, occupied=11, last_cards=2.3, move=0.22),
    Weights(mixed=6, gap=5, buried=0.3, face_down=2, occupied=14, last_cards=3, move=0.15),
    Weights(mixed=12, gap=5, buried=0.25, face_down=3, occupied=18, last_cards=2, move=0.25),
)
"""The first was fitted on deals above 100,000. It shuns mixed suits, which cannot move together."""

FIRST_WIDTH = 250
"""The positions examined between two deals, in the first attempt."""

_GROWTH = 1.25
_DEALT_ONTO = 8
"""One position in so many is dealt onto."""


def search(layout: Layout, faces: Faces, budget: int, taste: int) -> Solution:
    """Makes attempts until one wins. The budget only cuts them short, so more never does worse."""
    start, rows = encoded(layout, faces)
    examined = 0
    for attempt in count():
        table = Table(WEIGHTS[(attempt + taste) % len(WEIGHTS)])
        width = int((FIRST_WIDTH + taste) * _GROWTH**attempt)
        reached: list[Reached] = [(table.cost(start), start, None)]
        cramped = True
        for row in (*rows, None):
            reached = tidied(table, reached, min(width, budget - examined))
            examined += len(reached)
            cramped = cramped and len(reached) < width
            if row:
                best = nsmallest(width // _DEALT_ONTO, reached, key=itemgetter(0))
                reached = [after for each in best if (after := dealt(table, each, row))]
        if reached and not any(reached[-1][1]):
            return Solution("winnable", unwound(reached[-1][2]), examined)
        if cramped or examined >= budget:
            break
    return _exhaustive(table, start, rows, budget, examined)


def tidied(table: Table, starts: list[Reached], width: int) -> list[Reached]:
    """Examines up to `width` positions without dealing, cheapest first, and stops at a win."""
    # Most entries are never taken up, so an entry's move is played only when it is.
    queue: list[tuple[float, int, Columns, Trail, Option | None]] = [
        (cost, order, columns, trail, None) for order, (cost, columns, trail) in enumerate(starts)
    ]
    heapify(queue)
    reached: dict[Columns, Reached] = {}
    move_cost, order = table.weights.move, 0
    while queue and len(reached) < width:
        cost, _, columns, trail, option = heappop(queue)
        if option:
            columns, move = played(columns, option)
            trail = trail, (move,)
        if (key := tuple(sorted(columns))) in reached:
            continue
        reached[key] = cost, columns, trail
        if not key[-1]:
            break
        for option in table.options(columns):
            order -= 1
            heappush(queue, (cost + option[0] + move_cost, order, columns, trail, option))
    return list(reached.values())


def dealt(table: Table, reached: Reached, row: bytes) -> Reached | None:
    """Fills the empty columns as cheaply as it can and deals, unless there are too few cards."""
    cost, columns, trail = reached
    cost -= table.cost(columns)
    while not all(columns):
        fills = [
            option
            for option in table.options(columns, every=True)
            if option[4] and not columns[option[2]]
        ]
        if not fills:
            return None
        columns, move = played(columns, min(fills))
        cost, trail = cost + table.weights.move, (trail, (move,))
    columns = with_row(columns, row)
    return cost + table.cost(columns), columns, (trail, (DEAL,))


def _exhaustive(
    table: Table, start: Columns, rows: list[bytes], budget: int, examined: int
) -> Solution:
    """Tries every move and every deal, which settles a position that has little room to move."""
    seen = {(0, start)}
    queue: list[tuple[float, int, int, Columns, Trail]] = [(0, 0, 0, start, None)]
    while queue:
        if examined >= budget:
            return Solution("unknown", (), examined)
        examined += 1
        _, _, deals, columns, trail = heappop(queue)
        if deals == len(rows) and not any(columns):
            return Solution("winnable", unwound(trail), examined)
        steps = [(deals, *played(columns, option)) for option in table.options(columns, every=True)]
        if deals < len(rows) and all(columns):
            steps.append((deals + 1, with_row(columns, rows[deals]), DEAL))
        for deals_after, after, move in steps:
            key = deals_after, after if deals_after < len(rows) else tuple(sorted(after))
            if key not in seen:
                seen.add(key)
                heappush(
                    queue, (table.cost(after), len(seen), deals_after, after, (trail, (move,)))
                )
    return Solution("unwinnable", (), examined)
