"""How long a bot takes over each thing that it does."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal, Protocol, TypeAlias

from ..engine import CELLS, HOME, Board, Move

StrengthName: TypeAlias = Literal["casual", "steady", "expert"]

QUICKEST_MS = 250
"""No hand makes two moves closer together."""


class Chance(Protocol):
    """A source of randomness, such as `random.Random`."""

    def random(self) -> float: ...


@dataclass(frozen=True, slots=True)
class Strength:
    reach_ms: int
    """To make a move that needs no thought."""
    think_ms: int
    """A usual pause for thought."""
    detours: float
    """The chance, at each such pause, of trying something other than the winning line."""


STRENGTHS: dict[StrengthName, Strength] = {
    "casual": Strength(reach_ms=1900, think_ms=8200, detours=0.25),
    "steady": Strength(reach_ms=1400, think_ms=6200, detours=0.1),
    "expert": Strength(reach_ms=850, think_ms=3300, detours=0.02),
}

_FIRST_LOOK, _SECOND_THOUGHTS = 3.0, 1.5
"""In usual pauses."""

_LONGEST_SPREAD = 2.0
"""In standard deviations, so that a bot never seems to have left."""


def scatter(chance: Chance, spread: float) -> float:
    """A log-normal factor around 1, which is how people's reaction times fall."""
    edge = NormalDist().cdf(-_LONGEST_SPREAD)
    return math.exp(NormalDist(sigma=spread).inv_cdf(edge + (1 - 2 * edge) * chance.random()))


def needs_thought(move: Move, previous: Move | None) -> bool:
    """Sending a card home, emptying a cell or digging on in one column comes in the same burst."""
    if move.target == HOME or move.source in CELLS:
        return False
    return previous is None or previous.source != move.source


class Clock:
    """The time since the start of one bot's game."""

    def __init__(self, strength: Strength, chance: Chance) -> None:
        self.now = 0
        self._strength = strength
        self._chance = chance
        self._form = scatter(chance, 0.12)

    def look_over_the_deal(self) -> None:
        self._pass(_FIRST_LOOK * self._strength.think_ms, spread=0.3)

    def think(self, board: Board) -> None:
        """Longer when there is little room to move."""
        room = board.cells.count(None) + board.columns.count(())
        self._pass(self._strength.think_ms * (0.4 + 1.6 / (room + 1)), spread=0.6)

    def think_again(self) -> None:
        self._pass(_SECOND_THOUGHTS * self._strength.think_ms, spread=0.4)

    def reach(self, *, quickly: bool) -> None:
        self._pass(self._strength.reach_ms * (0.5 if quickly else 1), spread=0.3)

    def _pass(self, usual_ms: float, spread: float) -> None:
        self.now += max(QUICKEST_MS, round(usual_ms * self._form * scatter(self._chance, spread)))
