"""Spider, with one, two or four suits."""

from functools import partial

from ..hidden.game import HiddenGame
from . import hints, search
from .rules import SpiderRules

_FASTEST_MS_A_MOVE = 150
"""All but the five deals and the last few joins need aiming, as FreeCell's moves do."""

_ONE_ATTEMPT = 6 * search.FIRST_WIDTH


def _spider(suits: int, title: str, pondering: float, length: int) -> HiddenGame:
    rules = SpiderRules(suits)
    return HiddenGame(
        f"spider_{suits}",
        title,
        rules,
        search.search,
        partial(hints.advise, rules),
        draw_budget=_ONE_ATTEMPT,
        fastest_ms_a_move=_FASTEST_MS_A_MOVE,
        pondering=pondering,
        length=length,
    )


SPIDERS = (
    _spider(1, "Spider (one suit)", pondering=0.35, length=2),
    _spider(2, "Spider (two suits)", pondering=0.9, length=2),
    _spider(4, "Spider (four suits)", pondering=1.8, length=4),
)
