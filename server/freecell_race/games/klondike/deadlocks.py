"""Spotting a card that can never move, which a search would take very long to prove."""

from ...engine import DECK, Card
from ...engine.cards import KING, RANK, SUIT, card_of
from ..hidden.rules import Faces, Layout
from .rules import fits

_PARENTS = {card: [onto for onto in DECK if fits(card, onto)] for card in DECK}


def is_deadlocked(layout: Layout, faces: Faces) -> bool:
    """Says whether some card stays face down even if no place, once found, is ever taken."""
    columns = [[faces[card] for card in column] for column in layout.columns]
    in_columns = {card for column in columns for card in column}
    down = list(layout.down)
    buried = {card for column, count in zip(columns, down, strict=True) for card in column[:count]}

    def has_a_place(card: Card) -> bool:
        return RANK[card] == KING or any(
            onto not in buried and (onto in in_columns or has_a_place(onto))
            for onto in _PARENTS[card]
        )

    def can_go_home(card: Card) -> bool:
        return buried.isdisjoint(card_of(rank, SUIT[card]) for rank in range(1, RANK[card]))

    while buried:
        before = len(buried)
        for index, column in enumerate(columns):
            if down[index] and (has_a_place(top := column[down[index]]) or can_go_home(top)):
                down[index] -= 1
                buried.remove(column[down[index]])
        if len(buried) == before:
            return True
    return False
