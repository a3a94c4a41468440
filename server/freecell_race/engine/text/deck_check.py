"""Checking that a board has each card once."""

from collections import Counter

from ..cards import DECK, Card, card_name
from .pasted import BadText


def slips_in(cards: list[Card]) -> tuple[list[Card], list[Card]]:
    """Lists the cards that are there more than once, and those that are missing."""
    counts = Counter(cards)
    return [card for card in DECK if counts[card] > 1], [card for card in DECK if not counts[card]]


def check_deck(cards: list[Card]) -> None:
    if not cards:
        raise BadText("no_cards", "A board lists cards such as TD or 7S, and this has none.")
    match slips_in(cards):
        case [], []:
            return
        case [], [lost]:
            raise BadText("missing_card", f"The board is missing the {card_name(lost)} ({lost}).")
        case [twice], []:
            raise BadText(
                "doubled_card", f"The board has the {card_name(twice)} ({twice}) more than once."
            )
        case [twice], [lost]:
            raise BadText(
                "doubled_card",
                f"The board has the {card_name(twice)} ({twice}) more than once, "
                f"and is missing the {card_name(lost)} ({lost}).",
            )
        case [], missing:
            raise BadText("missing_card", f"The board is missing these cards: {' '.join(missing)}.")
        case doubled, []:
            raise BadText(
                "doubled_card", f"The board has these cards more than once: {' '.join(doubled)}."
            )
        case doubled, missing:
            raise BadText(
                "doubled_card",
                f"The board has {' '.join(doubled)} more than once, "
                f"and is missing {' '.join(missing)}.",
            )
