"""Finding the move that lost a game, with every card known."""

from collections.abc import Callable, Sequence

from ...engine import Move
from ...solver import Review, Solution
from ..base import Auto
from .play import HiddenPlay
from .rules import Layout

_SHARES = 6
"""One position may use one such part of the budget that is left."""


def review(
    play: HiddenPlay, line: Sequence[Move], solve: Callable[[Layout, int], Solution], budget: int
) -> Review:
    """Judges the end, and then halves its way to the last position from which it finds a win.

    The review's line has every move explicit, with those that autoplay would make marked.
    """
    layouts = [play.layout]
    for move in line:
        play.move(move)
        if isinstance(move, Auto):
            layouts.pop()
        layouts.append(play.layout)

    found: dict[int, Solution] = {}
    won, not_won = -1, len(layouts)
    played = end = len(layouts) - 1
    while not_won - won > 1:
        found[played] = solve(layouts[played], max(1, budget // _SHARES))
        budget -= found[played].positions
        if found[played].verdict == "winnable":
            won = played
        else:
            not_won = played
        played = (won + not_won) // 2

    lost = [played for played, solution in found.items() if solution.verdict == "unwinnable"]
    verdict = "unwinnable" if lost else found[end].verdict
    lost_at = not_won if not_won in lost else None
    if won < 0:
        return Review(verdict, lost_at, None, ())
    for _ in range(end - won):
        play.undo()
    return Review(verdict, lost_at, won, play.as_entered(found[won].moves))
