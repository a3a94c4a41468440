"""Klondike, turning one card or three."""

from functools import partial

from ..hidden.game import HiddenGame
from . import hints, search
from .rules import KlondikeRules

_FASTEST_MS_A_MOVE = 60
"""About half the moves turn the stock, which a held key does every 33 ms, and the one tap that
finishes sends dozens at once. The rest need aiming, as FreeCell's do."""


def _klondike(turns: int, title: str) -> HiddenGame:
    rules = KlondikeRules(turns)
    return HiddenGame(
        f"klondike_{turns}",
        title,
        rules,
        partial(search.search, turns),
        partial(hints.advise, rules),
        draw_budget=search.FIRST_ATTEMPT,
        fastest_ms_a_move=_FASTEST_MS_A_MOVE,
        pondering=0.7,
    )


KLONDIKES = _klondike(1, "Klondike (draw one)"), _klondike(3, "Klondike (draw three)")
