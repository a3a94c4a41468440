"""Ratings for races of any size, by openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import Struct

from .entries import Placing

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

FIRST_RATING = 1500
PROVISIONAL_RACES = 10
NEWCOMERS_CEILING = 1700
"""Anyone can make newcomers to beat, so beating them lifts a rating no higher."""
MOST_ABOVE_BEATEN = 300

_FIRST_MU = 25.0
_POINTS_PER_MU = 30

Held: TypeAlias = Literal["overlap", "ceiling"]
"""Why a rating rose by less than the result would have given."""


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


def held_back(
    placing: Placing, field: Sequence[Placing], skills: Mapping[str, Skill], new: Skill
) -> tuple[Skill, Held | None]:
    """Limits a gain. A loss always stands, or a second room would be a way out of it."""
    old = skills[placing.player]
    if new.mu <= old.mu:
        return new, None
    if placing.overlapping:
        return old, "overlap"
    beaten = (skills[x.player] for x in field if x is not placing and x.place >= placing.place)
    ceilings = (each.rating + MOST_ABOVE_BEATEN for each in beaten if not each.provisional)
    ceiling = max([NEWCOMERS_CEILING, *ceilings])
    most = max(old.mu, _FIRST_MU + (ceiling - FIRST_RATING) / _POINTS_PER_MU)
    return (Skill(most, new.sigma, new.races), "ceiling") if new.mu > most else (new, None)


def load_model() -> None:
    """Imports the library, which would otherwise hold up the end of the first rated race."""
    _model()


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # Most commands never need it.

    return PlackettLuce()
