"""The rules of FreeCell and its variants. Pure: no I/O, no clock, no randomness."""

from .autoplay import autoplay
from .board import Board
from .cards import DECK, Card
from .deals import MAX_DEAL, Difficulty, deal
from .errors import BadRules, GameError, IllegalMove, MalformedMove
from .game import Game
from .moves import CELLS, COLUMNS, HOME, Move, Pile
from .rules import MAX_CELLS, VARIANTS, Rules, VariantName
from .stuck import is_stuck

__all__ = [
    "CELLS",
    "COLUMNS",
    "DECK",
    "HOME",
    "MAX_CELLS",
    "MAX_DEAL",
    "VARIANTS",
    "BadRules",
    "Board",
    "Card",
    "Difficulty",
    "Game",
    "GameError",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Pile",
    "Rules",
    "VariantName",
    "autoplay",
    "deal",
    "is_stuck",
]
