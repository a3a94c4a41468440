"""Numbered deals, as in the classic Windows game and FreeCell Pro."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, TypeAlias

from .board import Board
from .cards import DECK, Card
from .errors import BadRules
from .moves import COLUMNS
from .rules import Rules

MAX_DEAL = 2**33 - 1

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]


@lru_cache(maxsize=256)
def deal(number: int, rules: Rules) -> Board:
    """The opening position of a numbered deal."""
    if not 1 <= number <= MAX_DEAL:
        raise BadRules("bad_deal", f"Deals are numbered 1 to {MAX_DEAL:,}, not {number}.")
    cards = list(_shuffle(number))
    in_columns = len(cards) - len(rules.variant.starts_in_cells)
    in_cells = dict(zip(rules.variant.starts_in_cells, cards[in_columns:], strict=True))
    return Board(
        rules,
        columns=tuple(tuple(cards[i : in_columns : len(COLUMNS)]) for i in range(len(COLUMNS))),
        cells=tuple(in_cells.get(index) for index in range(rules.cells)),
    )


def _shuffle(number: int) -> Iterator[Card]:
    deck = list(DECK)
    state = number
    while deck:
        state = (state * 214013 + 2531011) % 2**32
        index = _draw(number, state >> 16) % len(deck)
        yield deck[index]
        deck[index] = deck[-1]
        deck.pop()


def _draw(number: int, bits: int) -> int:
    """Each range of deal numbers reads the generator differently, so that they do not repeat."""
    if number < 2**31:
        return bits & 0x7FFF
    if number < 2**32:
        return bits | 0x8000
    return bits + 1
