"""Which leaderboards there are."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, Self, TypeAlias, get_args

from ..engine import Rules
from ..games import GameType
from ..race.daily import DAILY
from .calendar import Span

BoardName: TypeAlias = Literal[
    "rating", "wins", "time", "moves", "streak", "daily", "solo_best", "solo_current"
]

BOARD_NAMES: tuple[BoardName, ...] = get_args(BoardName)
KEPT_FOR_EACH_DEAL: tuple[BoardName, ...] = ("time", "moves")
SOLO_BOARDS: tuple[BoardName, ...] = ("solo_best", "solo_current")
"""They are kept for all time only."""


@dataclass(frozen=True)
class Leaderboard:
    name: BoardName
    game: GameType | Rules
    """Only its `id` matters."""
    span: Span = field(default_factory=Span)
    deal: int | None = None

    @classmethod
    def daily(cls, day: date, game: GameType = DAILY.game) -> Self:
        """It is never forgotten, since the archive shows it."""
        return cls("daily", game, Span(day.isoformat()))

    @property
    def keeps_latest(self) -> bool:
        """Says whether a new value replaces a player's entry even when it is worse."""
        return self.name in ("rating", "solo_current")

    @property
    def of_runs(self) -> bool:
        """Whether each value is one run's, which has a replay. On these the lowest is best."""
        return self.name in ("time", "moves", "daily")
