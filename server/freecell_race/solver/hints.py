"""The next move towards a win.

Solving afresh for each hint could go in circles: the line from one position may pass through a
second whose own line leads straight back. Only moves that can be reversed can form a circle, so a
hint solves from the position after the last irreversible move, and keeps to that line for as long
as the player has. Following hints therefore reaches the next irreversible move, and a game has at
most 96 of those. Nothing is remembered between hints: the player's moves say it all.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..engine import Board, Move
from .lines import as_entered, boards_along
from .solving import DEFAULT_BUDGET, Verdict, solve

_LOOK_BACK = 32
"""Bounds the searches for a player who has only shuffled cards; no line shuffles for so long."""


@dataclass(frozen=True, slots=True)
class Hint:
    verdict: Verdict
    move: Move | None = None
    """None unless the game can be won and is not won yet."""


def hint(
    opening: Board, moves: Sequence[Move], *, autoplay: bool, budget: int = DEFAULT_BUDGET
) -> Hint:
    """What to play after `moves`, the player's line without undone or automatic moves."""
    boards = boards_along(opening, moves, autoplay=autoplay)
    current = boards[-1]
    if current.won:
        return Hint("winnable")
    # The current position goes first, so that no budget is spent on the past of a lost game.
    fresh = solve(current, budget)
    if fresh.verdict == "unwinnable":
        return Hint("unwinnable")
    plan: dict[Board, Move] = {}
    for board in _since_progress(boards):
        if board not in plan:
            solution = fresh if board == current else solve(board, budget)
            budget -= solution.positions
            line = as_entered(board, solution.moves, autoplay=autoplay)
            plan = dict(zip(boards_along(board, line, autoplay=autoplay), line, strict=False))
    return Hint("winnable", plan[current]) if current in plan else Hint("unknown")


def _since_progress(boards: list[Board]) -> list[Board]:
    progress = _progress(boards[-1])
    first = len(boards) - 1
    while first and _progress(boards[first - 1]) == progress:
        first -= 1
    return boards[first + (len(boards) - 1 - first) // _LOOK_BACK * _LOOK_BACK :]


def _progress(board: Board) -> int:
    """Never falls: no card comes back from home, or returns to a card that it does not build on."""
    pairs = (pair for column in board.columns for pair in pairwise(column))
    return board.home - sum(not board.rules.builds(card, onto) for onto, card in pairs)
