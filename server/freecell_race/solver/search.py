"""One best-first search, which can be paused and continued."""

from collections.abc import Set
from heapq import heappop, heappush
from typing import TypeAlias

from ..engine import Board
from .columns import FOUNDATION
from .table import WON, Position, Step, Table
from .weights import Weights

_Trail: TypeAlias = "tuple[_Trail, int, int] | None"
"""The steps to a position, as a linked list from the last."""

_Entry: TypeAlias = tuple[float, int, float, Position, bool, _Trail]
"""Priority, a tie-break, the cost of the moves, a position, whether the trail's last step has yet
to be played on it, and the trail. Most entries are never taken up, so most are never played."""


class Search:
    """Visits every reachable position once, cheapest first, skipping those known to be `lost`."""

    def __init__(self, board: Board, weights: Weights, lost: Set[int] = frozenset()) -> None:
        self.table = Table(board.rules, weights)
        self.start = self.table.position(board)
        key = self.start[-1]
        self.seen = {key}
        self.steps: list[Step] | None = [] if key == WON else None
        """The way to a win, once one is found."""
        self._lost = lost
        self._queue: list[_Entry] = [(self.table.cost(self.start), 0, 0, self.start, False, None)]

    @property
    def exhausted(self) -> bool:
        """Whether there is proof that no win exists."""
        return self.steps is None and not self._queue

    def advance(self, budget: int) -> int:
        """Examine up to `budget` positions, and return how many it took."""
        table, queue, seen, lost = self.table, self._queue, self.seen, self._lost
        move_cost = table.weights.move
        examined = 0
        while queue and examined < budget and self.steps is None:
            priority, _, spent, position, pending, trail = heappop(queue)
            if pending and trail:
                position = self._after(position, trail[1], trail[2])
            examined += 1
            if position[-1] in lost:
                continue
            quiet, homeward = table.options(position)
            priority += move_cost
            moved = spent + move_cost
            for card, onto, key, change in quiet:
                if key not in seen:
                    seen.add(key)
                    step = trail, card, onto
                    heappush(queue, (priority + change, -len(seen), moved, position, True, step))
            for card, onto in homeward:
                after = self._after(position, card, onto)
                if after[-1] == WON:
                    self.steps = _unwound((trail, card, onto))
                elif after[-1] not in seen:
                    seen.add(after[-1])
                    step = trail, card, onto
                    paid = spent if onto == FOUNDATION else moved
                    heappush(
                        queue, (paid + table.cost(after), -len(seen), paid, after, False, step)
                    )
        return examined

    def _after(self, position: Position, card: int, onto: int) -> Position:
        after = self.table.play(position, card, onto)
        assert after, "the table offers only legal steps"
        return after


def _unwound(trail: _Trail) -> list[Step]:
    steps = []
    while trail:
        trail, card, onto = trail
        steps.append((card, onto))
    return steps[::-1]
