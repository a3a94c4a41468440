"""A player's solo streaks."""

from msgspec import Struct

from ..games import GameName
from .http import RulesQuery


class StreakGame(RulesQuery, forbid_unknown_fields=True):
    """Names the game. The server draws the deal, and nothing else can be set."""


class StreakCard(Struct):
    variant: GameName
    cells: int
    current: int
    longest: int
    lapses_at: int | None
    """When the deal that is under way runs out and ends the streak. Null between deals."""


class StreakCards(Struct):
    streaks: list[StreakCard]
    """Those with a deal under way first, and then the highest."""
