"""From a deal's number to the order of its cards. Released numbers never change their deal."""

from collections.abc import Iterator, Sequence
from hashlib import shake_256
from itertools import count

from ..engine import MAX_DEAL, BadRules, Card
from ..phrases import shown_as, t
from ..solver.pace import Chance

FIRST_SECRET_DEAL = MAX_DEAL + 1
LAST_SECRET_DEAL = 2**53 - 1
"""The largest integer that JavaScript holds exactly."""

_LABEL = b"FreeCell Race shuffle 1"
_BLOCK_BYTES = 136


def shuffled(cards: Sequence[Card], deal: int) -> tuple[Card, ...]:
    """Puts up to 256 cards in the order in which they are dealt."""
    if not 1 <= deal <= LAST_SECRET_DEAL:
        raise BadRules(
            "bad_deal",
            shown_as(
                f"Deals are numbered 1 to {LAST_SECRET_DEAL:,}, not {deal}.",
                t("Deals are numbered 1 to {last}.", last=LAST_SECRET_DEAL),
            ),
        )
    picks = _windows_picks if deal < FIRST_SECRET_DEAL else _secret_picks
    left, deck = list(cards), []
    for index in picks(deal, len(cards)):
        deck.append(left[index])
        left[index] = left[-1]
        left.pop()
    return tuple(deck)


def secret_deal(chance: Chance) -> int:
    """Picks a number whose deal cannot be worked out from some of its cards."""
    while (deal := int(chance.random() * (LAST_SECRET_DEAL + 1))) < FIRST_SECRET_DEAL:
        pass
    return deal


def _windows_picks(deal: int, cards: int) -> Iterator[int]:
    """Follows `engine.deals`. Its state has 32 bits, so each range reads it in its own way."""
    state = deal
    for left in range(cards, 0, -1):
        state = (state * 214013 + 2531011) % 2**32
        bits = state >> 16
        yield (
            bits & 0x7FFF if deal < 2**31 else bits | 0x8000 if deal < 2**32 else bits + 1
        ) % left


def _secret_picks(deal: int, cards: int) -> Iterator[int]:
    seed = _LABEL + deal.to_bytes(8)
    stream = (
        byte for n in count() for byte in shake_256(seed + n.to_bytes(4)).digest(_BLOCK_BYTES)
    )
    for left in range(cards, 0, -1):
        # The highest bytes are passed over, since they would favour the first cards.
        yield next(byte for byte in stream if byte < 256 - 256 % left) % left
