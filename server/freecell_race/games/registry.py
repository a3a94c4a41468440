"""The games that there are, by name."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal, TypeAlias

from ..engine import VARIANTS as FREECELL_VARIANTS
from ..engine import BadRules
from ..phrases import t
from .base import GameType
from .freecell import FreeCell
from .klondike import KLONDIKES
from .spider import SPIDERS

_MAKERS: dict[str, Callable[[int | None], GameType]] = {
    **{name: partial(FreeCell.of, name) for name in FREECELL_VARIANTS},
    **{game.variant: game.with_cells for game in (*KLONDIKES, *SPIDERS)},
}

VARIANTS: tuple[str, ...] = tuple(_MAKERS)
"""In the order in which to offer them."""

if TYPE_CHECKING:
    GameName: TypeAlias = str
else:
    GameName = Literal[VARIANTS]  # For decoding and for schemas.

MAX_DEAL = max(make(None).max_deal for make in _MAKERS.values())
"""In any game."""


@lru_cache(maxsize=256)
def game_for(variant: str = "freecell", cells: int | None = None) -> GameType:
    """Finds a game, with its usual number of cells unless one is given. Raises `BadRules`."""
    if variant not in _MAKERS:
        raise BadRules(
            "bad_variant", t("The variant must be one of {names}.", names=", ".join(VARIANTS))
        )
    return _MAKERS[variant](cells)


def game_with_id(game_id: str) -> GameType:
    """Finds the game whose `id` was stored."""
    variant, cells = game_id.split(":")
    return game_for(variant, int(cells))
