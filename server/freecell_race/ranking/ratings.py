"""Ratings for races of any size, by openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from .entries import Placing

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

FIRST_RATING = 1500
PROVISIONAL_RACES = 10

_FIRST_MU = 25.0
_POINTS_PER_MU = 30


class Skill(Struct, frozen=True):
    mu: float = _FIRST_MU
    sigma: float = _FIRST_MU / 3
    races: int = 0

    @property
    def rating(self) -> int:
        return round(FIRST_RATING + _POINTS_PER_MU * (self.mu - _FIRST_MU))

    @property
    def provisional(self) -> bool:
        return self.races < PROVISIONAL_RACES


def rate(field: Sequence[Placing], skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """Everyone's skill after a race of two or more."""

    def standing(placing: Placing) -> tuple[int, float, float]:
        skill = skills[placing.player]
        return placing.place, skill.mu, skill.sigma

    # Sums of floats depend on their order, so the library gets a sorted field with no names in it,
    # and equals take the same one of its answers.
    model, standings = _model(), sorted(map(standing, field))
    teams = [[model.rating(mu, sigma)] for _, mu, sigma in standings]
    ranks: list[float] = [place for place, _, _ in standings]
    rated = dict(zip(standings, model.rate(teams, ranks=ranks), strict=True))
    after = {}
    for placing in field:
        old, (new,) = skills[placing.player], rated[standing(placing)]
        may_gain = placing.is_clean and placing.outcome != "resigned"
        mu = new.mu if may_gain else min(new.mu, old.mu)
        after[placing.player] = Skill(mu, new.sigma, old.races + 1)
    return after


def load_model() -> None:
    """Imports the library, which would otherwise hold up the end of the first rated race."""
    _model()


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # Most commands never need it.

    return PlackettLuce()
