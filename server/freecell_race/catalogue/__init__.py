"""What is known about numbered deals, read from `seeds/`. Nothing here searches."""

import random
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..bundled import SEEDS
from ..engine import GameError, Rules

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]

MILLION = 1_000_000
_LOST = frozenset(map(int, (SEEDS / "lost-in-the-million.txt").read_text().split()))


@dataclass(frozen=True, slots=True)
class Entry:
    verdict: Verdict
    difficulty: Difficulty | None = None


def look_up(rules: Rules, deal: int) -> Entry:
    if rules != Rules.of() or not 1 <= deal <= MILLION:
        return Entry("unknown")
    return Entry("unwinnable" if deal in _LOST else "winnable")


def draw(
    rules: Rules,
    rng: random.Random,
    *,
    difficulty: Difficulty | None = None,
    avoid: Collection[int] = (),
) -> int:
    """A deal that is proved winnable under `rules`."""
    if rules != Rules.of() or difficulty:
        raise GameError(
            "no_stock", "No such deal is known to be winnable. Choose a deal by number."
        )
    while True:
        deal = rng.randint(1, MILLION)
        if deal not in _LOST and deal not in avoid:
            return deal
