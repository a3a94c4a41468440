"""Handicaps: the help that a seat is given, and how it changes that racer's race.

A head start is the others' wait. Everyone shares one clock, so the first to finish still wins.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...engine import MAX_CELLS
from ...games import GameType, game_for

MAX_EXTRA_CELLS = 4
MAX_HINTS = 20
MAX_HEAD_START = 1800
"""In seconds."""


class Handicap(Struct, frozen=True):
    cells: Annotated[int, Meta(ge=0, le=MAX_EXTRA_CELLS)] = 0
    """Beyond the room's, and after them."""
    hints: Annotated[int, Meta(ge=0, le=MAX_HINTS)] = 0
    """In each race."""
    head_start: Annotated[int, Meta(ge=0, le=MAX_HEAD_START)] = 0
    """Seconds by which the cards come sooner than for someone with none."""

    def __bool__(self) -> bool:
        return bool(self.cells or self.hints or self.head_start)

    def within(self, game: GameType, *, hints_for_all: bool) -> "Handicap":
        """Returns the part of it that is any help under a room's rules."""
        cells = min(self.cells, spare_cells(game))
        return replace(self, cells=cells, hints=0 if hints_for_all else self.hints)


NO_HANDICAP = Handicap()


def spare_cells(game: GameType) -> int:
    """Says how many cells a handicap can add to a game."""
    return min(MAX_EXTRA_CELLS, MAX_CELLS - game.cells) if game.rules else 0


def game_with(game: GameType, handicap: Handicap | None) -> GameType:
    """Returns the game that a racer with this handicap plays. Its deals are the same."""
    if handicap and handicap.cells:
        return game_for(game.variant, game.cells + handicap.cells)
    return game


def longest_head_start(handicaps: Iterable[Handicap | None]) -> int:
    return max((each.head_start for each in handicaps if each), default=0)
