"""Making the catalogue."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..engine import DECK, Rules, deal
from ..solver import DEFAULT_BUDGET, Solution, solve
from .marks import EFFORTS, LOST, UNSETTLED, path_of, read_marks, write_marks

SAVE_EVERY = 200
"""Deals."""


@dataclass(frozen=True, slots=True)
class Survey:
    """Deals 1 to `deals` under one set of rules, with a budget of positions for each."""

    rules: Rules
    deals: int
    budget: int = DEFAULT_BUDGET


# Where most deals are lost, a small budget finds more wins a minute than finishing each proof.
# Baker's Game with no cells is left out: wins are too rare to stock.
SURVEYS = (
    Survey(Rules.of("eight_off"), 2000),
    *(Survey(Rules.of("freecell", cells), 1200) for cells in (8, 7, 6, 5)),
    *(Survey(Rules.of("bakers", cells), 1200, 20_000) for cells in (8, 7, 6, 5)),
    Survey(Rules.of("bakers", 4), 1600, 10_000),
    Survey(Rules.of("freecell", 3), 1200, 10_000),
    Survey(Rules.of("freecell", 4), 32_000),
    Survey(Rules.of("freecell", 2), 2000, 2000),
    Survey(Rules.of("bakers", 3), 5000, 1000),
    Survey(Rules.of("freecell", 1), 12_000, 750),
    Survey(Rules.of("bakers", 2), 20_000, 500),
    Survey(Rules.of("freecell", 0), 150_000, 750),
    Survey(Rules.of("bakers", 1), 150_000, 500),
)


def carry_out(survey: Survey, folder: Path) -> Iterator[int]:
    """Continue from where the file ends, yielding how many deals it covers as that grows."""
    path = path_of(survey.rules, folder)
    marks = read_marks(path)
    yield len(marks)
    for first in range(len(marks) + 1, survey.deals + 1, SAVE_EVERY):
        for number in range(first, min(first + SAVE_EVERY, survey.deals + 1)):
            marks += mark_of(solve(deal(number, survey.rules), survey.budget))
            yield number
        write_marks(path, marks)


def mark_of(solution: Solution) -> str:
    """A win's effort rises with the moves that send no card home, and with the search it took."""
    if solution.verdict != "winnable":
        return LOST if solution.verdict == "unwinnable" else UNSETTLED
    effort = (len(solution.moves) - len(DECK) + 3 * math.log2(solution.positions + 1)) / 2 - 10
    return EFFORTS[min(max(round(effort), 0), len(EFFORTS) - 1)]
