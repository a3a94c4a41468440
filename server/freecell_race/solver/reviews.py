"""Finding the move that lost a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..engine import Board, Move
from .lines import as_entered, boards_along
from .solving import DEFAULT_BUDGET, Verdict, solve_with
from .weights import weights_for

REVIEW_BUDGET = 2 * DEFAULT_BUDGET


@dataclass(frozen=True, slots=True)
class Review:
    verdict: Verdict
    """Of the position in which the game ended."""
    lost_at: int | None
    """The number of the move, from 1, that made the game unwinnable, or 0 if the deal was.

    None if no move did, or if the search did not settle which.
    """
    winnable_after: int | None
    """The most moves after which a win is known, or None if none was found."""
    line: tuple[Move, ...]
    """That win, as a player enters it after those moves. Empty if the game was won."""


def review(
    opening: Board, moves: Sequence[Move], *, autoplay: bool, budget: int = REVIEW_BUDGET
) -> Review:
    """Judge the player's final line, searching at most `budget` positions in all.

    It works back from the end. What one position's proof found to be lost is not searched again,
    so all the proofs together cost little more than that of the earliest.
    """
    boards = boards_along(opening, moves, autoplay=autoplay)
    weights = weights_for(opening.rules)
    lost: set[int] = set()
    lost_from = None
    played, stride = len(moves), 1
    while True:
        solution = solve_with(boards[played], budget // 2, weights, lost)
        budget -= solution.positions
        if solution.verdict == "winnable":
            line = as_entered(boards[played], solution.moves, autoplay=autoplay)
            if played == len(moves):
                return Review("winnable", None, played, line)
            lost_at = lost_from if lost_from == played + 1 else None
            return Review(_ending(lost_from), lost_at, played, line)
        if solution.verdict == "unwinnable":
            lost_from = played
        else:
            # The budget is running out, and an early win is cheaper to find than a late one.
            stride *= 2
        if not played:
            return Review(_ending(lost_from), 0 if lost_from == 0 else None, None, ())
        played = max(0, played - stride)


def _ending(lost_from: int | None) -> Verdict:
    return "unknown" if lost_from is None else "unwinnable"
