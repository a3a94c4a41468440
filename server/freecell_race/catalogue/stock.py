"""One file of the catalogue, graded."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from typing import get_args

from ..engine import Difficulty
from ..solver import Verdict
from .marks import EFFORTS, LOST, UNSETTLED

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


@dataclass(frozen=True, slots=True)
class Entry:
    verdict: Verdict
    difficulty: Difficulty | None = None


class Stock:
    """The deals surveyed under one set of rules. About a third of the wins fall in each grade."""

    def __init__(self, marks: str) -> None:
        self._marks = marks
        self._entries = {LOST: Entry("unwinnable"), UNSETTLED: Entry("unknown")}
        counts = Counter(marks)
        wins = sum(counts[mark] for mark in EFFORTS)
        easier = 0
        for mark in EFFORTS:
            third = bisect_right((wins / 3, wins * 2 / 3), easier + counts[mark] / 2)
            self._entries[mark] = Entry("winnable", DIFFICULTIES[third])
            easier += counts[mark]
        self._winnable: dict[Difficulty | None, list[int]] = {}

    def entry(self, deal: int) -> Entry:
        return self._entries[self._marks[deal - 1] if 1 <= deal <= len(self._marks) else UNSETTLED]

    def winnable(self, difficulty: Difficulty | None = None) -> list[int]:
        if difficulty not in self._winnable:
            wanted = {m for m in EFFORTS if difficulty in (None, self._entries[m].difficulty)}
            self._winnable[difficulty] = [n for n, m in enumerate(self._marks, 1) if m in wanted]
        return self._winnable[difficulty]
