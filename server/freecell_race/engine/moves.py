"""Piles and moves, named as on the wire."""

from typing import TypeAlias

from msgspec import Struct

Pile: TypeAlias = str

COLUMNS: tuple[Pile, ...] = tuple(f"t{index}" for index in range(8))
CELLS: tuple[Pile, ...] = tuple(f"c{index}" for index in range(8))
HOME: Pile = "f"

COLUMN_INDEX = {pile: index for index, pile in enumerate(COLUMNS)}
CELL_INDEX = {pile: index for index, pile in enumerate(CELLS)}


class Move(Struct, frozen=True, gc=False):
    """The last `count` cards of `source` go to `target`."""

    source: Pile
    target: Pile
    count: int = 1
