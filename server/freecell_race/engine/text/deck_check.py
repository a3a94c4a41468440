"""Checking that a board has each card once."""

from collections import Counter

from ...phrases import Phrase, shown_as, t
from ..cards import DECK, Card, card_name, card_symbol
from .pasted import BadText


def slips_in(cards: list[Card]) -> tuple[list[Card], list[Card]]:
    """Lists the cards that are there more than once, and those that are missing."""
    counts = Counter(cards)
    return [card for card in DECK if counts[card] > 1], [card for card in DECK if not counts[card]]


def check_deck(cards: list[Card]) -> None:
    if not cards:
        raise BadText("no_cards", t("A board lists cards such as TD or 7S, and this has none."))
    doubled, missing = slips_in(cards)
    if doubled or missing:
        message = shown_as(_in_words(doubled, missing), _in_symbols(doubled, missing))
        raise BadText("doubled_card" if doubled else "missing_card", message)


def _in_words(doubled: list[Card], missing: list[Card]) -> str:
    match doubled, missing:
        case [], [lost]:
            return f"The board is missing the {card_name(lost)} ({lost})."
        case [twice], []:
            return f"The board has the {card_name(twice)} ({twice}) more than once."
        case [twice], [lost]:
            return (
                f"The board has the {card_name(twice)} ({twice}) more than once, "
                f"and is missing the {card_name(lost)} ({lost})."
            )
        case [], _:
            return f"The board is missing these cards: {' '.join(missing)}."
        case _, []:
            return f"The board has these cards more than once: {' '.join(doubled)}."
    return f"The board has {' '.join(doubled)} more than once, and is missing {' '.join(missing)}."


def _in_symbols(doubled: list[Card], missing: list[Card]) -> Phrase:
    twice, lost = (" ".join(map(card_symbol, cards)) for cards in (doubled, missing))
    if not doubled:
        return t("The board is missing {lost}.", lost=lost)
    if not missing:
        return t("The board has {twice} more than once.", twice=twice)
    return t("The board has {twice} more than once, and is missing {lost}.", twice=twice, lost=lost)
