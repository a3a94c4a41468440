"""The rules of Spider."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from msgspec import structs

from ...engine import DECK, HOME, Card, IllegalMove, MalformedMove, Move, Pile
from ...engine.cards import ACE, KING, RANK, SUIT, card_name, rank_name
from ..base import Piles, Stack
from ..hidden.rules import (
    COLUMN_INDEX,
    COLUMNS,
    STOCK,
    Cards,
    Faces,
    HiddenRules,
    Layout,
    between_columns,
    check_count,
    face_of,
    lifted,
    still_turning,
)

EVERY_COLUMN: Pile = "t"
DEAL = Move(STOCK, EVERY_COLUMN)

_CARDS, _IN_COLUMNS = 104, 54
_PILES = frozenset((*COLUMNS, STOCK, EVERY_COLUMN, HOME))
_SUITS_USED = {1: "SSSS", 2: "SHHS", 4: "CDHS"}
"""What Clubs, Diamonds, Hearts and Spades become."""

_COLUMNS = tuple(tuple(range(first, _IN_COLUMNS, len(COLUMNS))) for first in range(len(COLUMNS)))
_DEALT = Layout(
    _COLUMNS, tuple(len(column) - 1 for column in _COLUMNS), tuple(range(_IN_COLUMNS, _CARDS))
)


@dataclass(frozen=True)
class SpiderRules(HiddenRules):
    suits: int

    dealt = _DEALT

    @cached_property
    def pack(self) -> tuple[Card, ...]:
        return tuple(card[0] + _SUITS_USED[self.suits][SUIT[card]] for card in DECK * 2)

    def moved(self, layout: Layout, move: Move, faces: Faces) -> Layout:
        check_count(move)
        if move.source not in _PILES or move.target not in _PILES:
            raise MalformedMove("no_such_pile", "A pile is t0 to t9, and a deal goes from s to t.")
        if move.source == STOCK:
            return _dealt_a_row(layout, move, faces)
        if HOME in (move.source, move.target):
            raise IllegalMove(
                "whole_runs_only", "A run from King to Ace goes home by itself, and stays there."
            )
        if move.source not in COLUMN_INDEX or move.target not in COLUMN_INDEX:
            raise IllegalMove("not_a_target", "Cards move from one column to another.")
        layout, cards = lifted(layout, move)
        run = [face_of(card, faces) for card in cards]
        for upper, lower in pairwise(run):
            if not _follows(lower, upper):
                raise IllegalMove(
                    "not_a_run",
                    f"Only a run in one suit moves together, and the {card_name(lower)} "
                    f"does not follow the {card_name(upper)}.",
                )
        index = COLUMN_INDEX[move.target]
        if column := layout.columns[index]:
            _check_fit(run[0], face_of(column[-1], faces))
        return layout.with_column(index, column + cards)

    def settled(self, layout: Layout, faces: Faces) -> Layout:
        for index, column in enumerate(layout.columns):
            if len(column) >= KING and _run_length(layout.face_up(index), faces) == KING:
                layout = structs.replace(layout, foundations=(*layout.foundations, column[-KING:]))
                layout = layout.with_column(index, column[:-KING])
        return layout

    def candidates(self, layout: Layout) -> Iterator[Move]:
        yield DEAL
        yield from between_columns(layout)

    def progress(self, layout: Layout, faces: Faces) -> int:
        turned = sum(_DEALT.down) - sum(layout.down)
        joins = (KING - 1) * len(layout.foundations) + sum(
            _follows(faces.get(lower), faces.get(upper))
            for index in range(len(COLUMNS))
            for upper, lower in pairwise(layout.face_up(index))
        )
        points = turned + joins + len(layout.foundations)
        return 100 * points // (sum(_DEALT.down) + _CARDS)

    def next_to_finish(self, layout: Layout, faces: Faces) -> Move | None:
        """Joins the first whole run, from the left, that another column continues in suit."""
        if layout.stock:
            return None
        for source, column in zip(COLUMNS, layout.columns, strict=True):
            count = _run_length(column, faces)
            for target, other in zip(COLUMNS, layout.columns, strict=True):
                if column and other and _follows(faces[column[-count]], faces[other[-1]]):
                    return Move(source, target, count)
        return None

    def piles(self, layout: Layout) -> Piles:
        home = tuple(card for run in layout.foundations for card in run)
        return super().piles(layout) | {HOME: Stack(home)}


def _follows(card: Card | None, onto: Card | None) -> bool:
    return bool(card and onto and RANK[card] + 1 == RANK[onto] and card[1] == onto[1])


def _run_length(cards: Cards, faces: Faces) -> int:
    """Counts the last cards that are known to be a run in one suit."""
    length = min(1, len(cards))
    while length < len(cards) and _follows(faces.get(cards[-length]), faces.get(cards[~length])):
        length += 1
    return length


def _dealt_a_row(layout: Layout, move: Move, faces: Faces) -> Layout:
    if move.target != EVERY_COLUMN:
        raise IllegalMove("face_down", "The stock deals a card onto every column at once.")
    if move.count > 1:
        raise IllegalMove("one_at_a_time", "The stock deals one row at a time.")
    if not layout.stock:
        raise IllegalMove("stock_empty", "The stock is empty.")
    if not all(layout.columns):
        raise IllegalMove("empty_column", "Every column needs a card before the stock can deal.")
    if any(_may_be_complete(layout.face_up(index), faces) for index in range(len(COLUMNS))):
        raise still_turning()
    columns = tuple((*cards, new) for cards, new in zip(layout.columns, layout.stock, strict=False))
    return structs.replace(layout, columns=columns, stock=layout.stock[len(COLUMNS) :])


def _may_be_complete(cards: Cards, faces: Faces) -> bool:
    """Says whether faces that have yet to arrive could have sent these cards home."""
    last = [faces.get(card) for card in cards[-KING:]]
    known = {KING - place: face for place, face in enumerate(last) if face}
    in_place = all(RANK[face] == rank for rank, face in known.items())
    return len(last) == KING and in_place and len({face[1] for face in known.values()}) == 1


def _check_fit(card: Card, onto: Card) -> None:
    if RANK[onto] == ACE:
        raise IllegalMove("does_not_build", f"Nothing goes on the {card_name(onto)}.")
    if RANK[card] + 1 != RANK[onto]:
        raise IllegalMove(
            "does_not_build",
            f"The {card_name(onto)} takes any {rank_name(RANK[onto] - 1)}, "
            f"not the {card_name(card)}.",
        )
