"""Numbered deals, as in the classic Windows game and FreeCell Pro."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import gcd
from typing import Literal, TypeAlias

from ..phrases import shown_as, t
from .board import Board
from .cards import DECK, Card
from .errors import BadRules
from .moves import COLUMNS
from .rules import Rules

MAX_DEAL = 2**33 - 1

_MULTIPLIER, _INCREMENT = 214013, 2531011

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]


@lru_cache(maxsize=256)
def deal(number: int, rules: Rules) -> Board:
    """The opening position of a numbered deal."""
    if not 1 <= number <= MAX_DEAL:
        raise BadRules(
            "bad_deal",
            shown_as(
                f"Deals are numbered 1 to {MAX_DEAL:,}, not {number}.",
                t("Deals are numbered 1 to {last}.", last=MAX_DEAL),
            ),
        )
    return lay_out(list(_shuffle(number)), rules)


def lay_out(cards: list[Card], rules: Rules) -> Board:
    """Deals a shuffled deck, a row at a time."""
    in_columns = len(cards) - len(rules.variant.starts_in_cells)
    in_cells = dict(zip(rules.variant.starts_in_cells, cards[in_columns:], strict=True))
    return Board(
        rules,
        columns=tuple(tuple(cards[i : in_columns : len(COLUMNS)]) for i in range(len(COLUMNS))),
        cells=tuple(in_cells.get(index) for index in range(rules.cells)),
    )


def is_numbered(cards: list[Card]) -> bool:
    """Tells whether a whole deck is in the order in which some numbered deal deals it.

    A draw from an even number of cards gives away low bits of the generator, which depend only on
    the state's low 18 bits. So few states need trying, and another order passes once in a million.
    """
    deck, draws = list(DECK), []
    for card in cards:
        draws.append(index := deck.index(card))
        deck[index] = deck[-1]
        deck.pop()
    for added in (0, 1):  # See `_draw`.
        first = (draws[0] - added) % 4 << 16
        states: Sequence[int] = range(first, first + 2**16)
        for left, index in zip(range(len(DECK) - 1, 0, -1), draws[1:], strict=True):
            known = gcd(left, 4)
            stepped = ((state * _MULTIPLIER + _INCREMENT) % 2**18 for state in states)
            states = [state for state in stepped if ((state >> 16) + added - index) % known == 0]
        if states:
            return True
    return False


def _shuffle(number: int) -> Iterator[Card]:
    deck = list(DECK)
    state = number
    while deck:
        state = (state * _MULTIPLIER + _INCREMENT) % 2**32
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
