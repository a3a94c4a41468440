"""Settling whether a position can be won."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..engine import Board, Move
from .lines import replayed
from .search import Search
from .shortening import shortened
from .weights import Weights, weights_for

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

DEFAULT_BUDGET = 200_000
"""Positions: some seconds of work, and enough to prove 11982 lost with half to spare."""

_TURN = 250
"""The positions that one search examines before the next has a go."""


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...]
    """If winnable, a line with every move explicit, so it is played with autoplay off."""
    positions: int
    """How much of the budget was used."""


def solve(board: Board, budget: int = DEFAULT_BUDGET) -> Solution:
    """Search at most `budget` positions. The same arguments always give the same answer."""
    return solve_with(board, budget, weights_for(board.rules), lost=set())


def solve_with(board: Board, budget: int, weights: Sequence[Weights], lost: set[int]) -> Solution:
    """Let one search for each set of weights take turns: a deal that traps one rarely traps all.

    The first search's turns grow, since a proof that the game is lost needs only one to finish.
    Positions in `lost` are not searched again, and such a proof adds its own to them.
    """
    searches: list[Search] = []
    spent = turns = 0
    while True:
        rounds, index = divmod(turns, len(weights))
        if not rounds:
            searches.append(Search(board, weights[index], lost))
        search = searches[index]
        spent += search.advance(min(budget - spent, _TURN * (1 if index else rounds + 1)))
        if search.steps is not None:
            steps = shortened(search.table, search.start, search.steps)
            return Solution("winnable", replayed(board, steps), spent)
        if search.exhausted:
            lost |= search.seen
            return Solution("unwinnable", (), spent)
        if spent >= budget:
            return Solution("unknown", (), spent)
        turns += 1
