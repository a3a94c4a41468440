"""Every game that can be raced, behind one protocol. Pure: chance is passed in.

Games, and the arguments and results of their searches, can be pickled for another process.
"""

from .base import Auto, CardId, GameType, Piles, Play, Shown, Stack, take_back
from .registry import MAX_DEAL, VARIANTS, GameName, game_for, game_with_id

__all__ = [
    "MAX_DEAL",
    "VARIANTS",
    "Auto",
    "CardId",
    "GameName",
    "GameType",
    "Piles",
    "Play",
    "Shown",
    "Stack",
    "game_for",
    "game_with_id",
    "take_back",
]
