"""How long each player takes over a deal, judged from a room's latest rounds."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from ...games import GameType, game_for
from ..race import Finish, Result

if TYPE_CHECKING:
    from ..series import Round

REMEMBERED_ROUNDS = 12
TIME_WITH_A_CELL = 0.9
"""The share of their time that someone is taken to need with one more cell."""

_FADING = 0.8
"""A round weighs this much of the one after it, since people warm up and learn."""
_OTHER_GAME = 0.2
"""The weight of a round of another game, which says who is quick but not at this."""
_LEAST_SHARE = 0.5
"""Someone who did not finish is taken to have been at least this far, so one bad round is mild."""
_GAVE_UP = 1.25
"""Giving up counts as at least this much slower than the slowest finish."""
_FITTING_PASSES = 20


class _Sample(NamedTuple):
    player: str
    race: str
    log_time: float
    weight: float


def pace_of(result: Result, finish: Finish) -> int | None:
    """Estimates the milliseconds that a racer needed to win, with no wait and no extra cells.

    It is None for a race that says nothing of their speed.
    """
    played = _played(result)
    if played <= 0 or not result.moves or result.late:
        return None
    if result.status in ("finished", "too_fast"):
        needed: float = played
    elif result.status in ("timed_out", "resigned", "stuck") and finish.variant:
        needed = played / max(_LEAST_SHARE, _share_done(result, game_for(finish.variant)))
        if result.status != "timed_out":
            finishes = [_played(each) for each in finish.results if each.time_ms is not None]
            if not finishes:
                return None
            needed = max(needed, _GAVE_UP * max(finishes))
    else:
        return None
    return round(needed / TIME_WITH_A_CELL ** (result.handicap.cells if result.handicap else 0))


def expected_times(rounds: Sequence["Round"], game: GameType) -> dict[str, int]:
    """Gives the milliseconds that each player of these rounds should need for a usual deal.

    A time is taken to be the player's slowness times the deal's length. Fitting both keeps a hard
    deal from counting against those who happened to be there for it.
    """
    samples = [
        _Sample(score.player, played.race, math.log(pace), _FADING**age * _relevance(played, game))
        for age, played in enumerate(reversed(rounds))
        for score in played.scores
        if (pace := score.pace_ms if score.status else score.time_ms)  # Format 1 has only that.
    ]
    if not samples:
        return {}
    slowness = {each.player: 0.0 for each in samples}
    for _ in range(_FITTING_PASSES):
        length = _means((s.race, s.log_time - slowness[s.player], s.weight) for s in samples)
        slowness = _means((s.player, s.log_time - length[s.race], s.weight) for s in samples)
    of_this_game = {each.race for each in rounds if _relevance(each, game) == 1}
    alike = [each for each in samples if each.race in of_this_game] or samples
    usual = fmean([length[each.race] for each in alike], [each.weight for each in alike])
    return {player: round(math.exp(usual + slow)) for player, slow in slowness.items()}


def _played(result: Result) -> int:
    return (result.ended_ms or 0) - result.wait_ms


def _share_done(result: Result, game: GameType) -> float:
    return result.home / game.cards if result.progress is None else result.progress / 100


def _relevance(played: "Round", game: GameType) -> float:
    return 1 if (played.variant, played.cells) == (game.variant, game.cells) else _OTHER_GAME


def _means(values: Iterable[tuple[str, float, float]]) -> dict[str, float]:
    """Takes each key's weighted mean, from triples of a key, a value and a weight."""
    sums: dict[str, tuple[float, float]] = {}
    for key, value, weight in values:
        total, weights = sums.get(key, (0, 0))
        sums[key] = total + value * weight, weights + weight
    return {key: total / weights for key, (total, weights) in sums.items()}
