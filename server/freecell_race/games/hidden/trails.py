"""How a search remembers its way to a position."""

from typing import TypeAlias

from ...engine import Move

Trail: TypeAlias = "tuple[Trail, tuple[Move, ...]] | None"
"""A linked list from the last moves, so that positions share their past."""


def unwound(trail: Trail) -> tuple[Move, ...]:
    moves: tuple[Move, ...] = ()
    while trail:
        trail, last = trail
        moves = last + moves
    return moves
