"""Cards. A card is its two-letter name, rank then suit: `"TD"` is the Ten of Diamonds."""

from functools import lru_cache
from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

RANK: dict[Card, int] = {card: RANKS.index(card[0]) + 1 for card in DECK}
SUIT: dict[Card, int] = {card: SUITS.index(card[1]) for card in DECK}
RED: frozenset[Card] = frozenset(card for card in DECK if card[1] in "DH")

_RANK_NAMES = ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")
_SUIT_NAMES = ("Clubs", "Diamonds", "Hearts", "Spades")


def card_of(rank: int, suit: int) -> Card:
    return DECK[(rank - 1) * len(SUITS) + suit]


@lru_cache(maxsize=4096)
def next_home(foundations: tuple[int, ...]) -> frozenset[Card]:
    """The cards that these foundations take next."""
    return frozenset(
        card_of(rank + 1, suit) for suit, rank in enumerate(foundations) if rank < KING
    )


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank - 1]


def card_symbol(card: Card) -> str:
    """Writes the card as it reads in any language: "10♠"."""
    return card[0].replace("T", "10") + "♣♦♥♠"[SUIT[card]]


def card_name(card: Card) -> str:
    """The card as a player says it: "Queen of Hearts"."""
    return f"{rank_name(RANK[card])} of {_SUIT_NAMES[SUIT[card]]}"
