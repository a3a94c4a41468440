"""What is known about numbered deals, read from `seeds/`. Drawing and looking up never search."""

import random
from collections.abc import Collection, Sequence
from functools import cache

from ..bundled import SEEDS
from ..engine import MAX_CELLS, Difficulty, GameError, Rules
from ..phrases import shown_as, t
from .marks import path_of, read_marks
from .stock import DIFFICULTIES, Entry, Stock

__all__ = ["DIFFICULTIES", "MILLION", "Entry", "draw", "look_up"]

MILLION = 1_000_000

_STANDARD = Rules.of("freecell")
_NONE_KNOWN = t("We know no such deal. Change the rules, or choose a deal by its number.")
_ALL_PLAYED = t("Every such deal has been played. Change the rules, or choose one by its number.")


def look_up(rules: Rules, deal: int) -> Entry:
    """A deal's verdict and grade. A win holds with more cells, and a loss with fewer."""
    entry = _recorded(rules, deal)
    if entry.verdict != "unknown":
        return entry
    for cells in range(MAX_CELLS + 1):
        verdict = _recorded(Rules(rules.variant, cells), deal).verdict
        if verdict == ("winnable" if cells < rules.cells else "unwinnable"):
            return Entry(verdict)
    return entry


def draw(
    rules: Rules,
    rng: random.Random,
    *,
    difficulty: Difficulty | None = None,
    avoid: Collection[int] = (),
) -> int:
    """A deal that is proved winnable. Raises a `GameError`, `no_stock`, if there is none."""
    avoided = set(avoid)
    if _draws_from_the_million(rules, difficulty):
        avoided |= _lost_in_the_million()
        while (deal := rng.randint(1, MILLION)) in avoided:
            pass
        return deal
    stock = _stock(rules).winnable(difficulty)
    if fresh := [deal for deal in stock if deal not in avoided]:
        return rng.choice(fresh)
    kind = f"{difficulty or 'winnable'} deal of {rules.variant.title} with {_cells(rules)}"
    problem = f"Every {kind} that we know has been played." if stock else f"We know no {kind}."
    message = f"{problem} Change the rules, or choose a deal by its number."
    raise GameError("no_stock", shown_as(message, _ALL_PLAYED if stock else _NONE_KNOWN))


def worth_avoiding(
    rules: Rules, difficulty: Difficulty | None, played: Sequence[int]
) -> Sequence[int]:
    """Picks the latest of the deals played, leaving half the stock, so no draw can be foreseen."""
    if _draws_from_the_million(rules, difficulty):
        return played
    stock = _stock(rules).winnable(difficulty)
    known = set(played).intersection(stock)
    return [deal for deal in reversed(played) if deal in known][: len(stock) // 2]


def _draws_from_the_million(rules: Rules, difficulty: Difficulty | None) -> bool:
    return not difficulty and rules.variant == _STANDARD.variant and rules.cells >= _STANDARD.cells


def _recorded(rules: Rules, deal: int) -> Entry:
    entry = _stock(rules).entry(deal)
    if entry.verdict == "unknown" and rules == _STANDARD and 1 <= deal <= MILLION:
        return Entry("unwinnable" if deal in _lost_in_the_million() else "winnable")
    return entry


def _cells(rules: Rules) -> str:
    return "1 cell" if rules.cells == 1 else f"{rules.cells or 'no'} cells"


@cache
def _stock(rules: Rules) -> Stock:
    return Stock(read_marks(path_of(rules, SEEDS)))


@cache
def _lost_in_the_million() -> frozenset[int]:
    return frozenset(map(int, (SEEDS / "lost-in-the-million.txt").read_text().split()))
