"""Columns as the search holds them. A card is its index in the deck; a set of cards is a mask."""

from ..engine import DECK, Rules
from ..engine.cards import KING, SUITS
from .weights import Weights

CARDS = range(len(DECK))
EMPTY_COLUMN, CELL, FOUNDATION = range(len(DECK), len(DECK) + 3)
"""Where a card can lie, other than on another card."""

BIT = tuple(1 << card for card in CARDS)
RANK = tuple(card // len(SUITS) + 1 for card in CARDS)

_LOWER = tuple(sum(BIT[low] for low in CARDS if RANK[low] < RANK[card]) for card in CARDS)
_LOWER_IN_SUIT = tuple(sum(BIT[card % len(SUITS) : card : len(SUITS)]) for card in CARDS)


def cards_taken(rules: Rules) -> tuple[int, ...]:
    """For each card, and then for an empty column, the cards that may be put on it."""
    on_cards = [sum(BIT[c] for c in CARDS if rules.builds(DECK[c], onto)) for onto in DECK]
    on_nothing = sum(BIT[c] for c in CARDS if RANK[c] == KING or not rules.variant.kings_only)
    return (*on_cards, on_nothing)


class Column:
    """A card on a shorter column.

    Positions share their columns, so each is built and costed once however often it comes up.
    """

    __slots__ = (
        "_longer",
        "_taken",
        "_weights",
        "bit",
        "card",
        "cards",
        "cost",
        "run",
        "run_cards",
        "size",
        "takes",
        "under",
    )

    def __init__(self, taken: tuple[int, ...], weights: Weights) -> None:
        """The empty column, from which `plus` grows the others."""
        self._taken = taken
        self._weights = weights
        self._longer: dict[int, Column] = {}
        self.card = EMPTY_COLUMN
        self.under = self
        self.takes = taken[EMPTY_COLUMN]
        self.bit = self.cards = self.run_cards = self.size = 0
        self.cost = 0.0
        self.run: tuple[Column, ...] = ()
        """This column, then each shorter one whose last card is in the same run."""

    def plus(self, card: int) -> "Column":
        return self._longer.get(card) or self._grow(card)

    def plus_run(self, source: "Column", count: int) -> "Column":
        """This column with the last `count` cards of `source` on it."""
        column = self
        for part in source.run[count - 1 :: -1]:
            column = column.plus(part.card)
        return column

    def cards_over(self, wanted: int) -> int:
        """How many cards cover each of the wanted ones here, in total."""
        total, column = 0, self
        while column.cards & wanted:
            if column.bit & wanted:
                total += self.size - column.size
            column = column.under
        return total

    def _grow(self, card: int) -> "Column":
        longer = self._longer[card] = Column(self._taken, self._weights)
        bit = BIT[card]
        builds = bool(self.takes & bit)
        longer.card = card
        longer.bit = bit
        longer.under = self
        longer.takes = self._taken[card]
        longer.cards = self.cards | bit
        longer.size = self.size + 1
        longer.run = (longer, *self.run) if builds else (longer,)
        longer.run_cards = self.run_cards | bit if builds else bit
        longer.cost = self.cost + self._cost_of(card, builds)
        return longer

    def _cost_of(self, card: int, builds: bool) -> float:
        weights = self._weights
        if not self.size:
            return weights.card + weights.column + weights.base * (KING - RANK[card])
        cost = weights.card if builds else weights.card + weights.misfit
        if lower := self.cards & _LOWER[card]:
            cost += weights.buried * lower.bit_count()
            if lower & _LOWER_IN_SUIT[card]:
                cost += weights.suit_blocker
            if builds:
                cost += weights.run_blocker
            else:
                lowest = (lower & -lower).bit_length() - 1
                cost += weights.blocker + weights.gap * (RANK[card] - RANK[lowest])
        return cost
