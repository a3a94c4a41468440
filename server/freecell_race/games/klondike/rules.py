"""The rules of Klondike."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from msgspec import structs

from ...engine import DECK, HOME, Card, IllegalMove, MalformedMove, Move, Pile
from ...engine.cards import ACE, KING, RANK, RED, SUIT, SUITS, card_name, card_of, rank_name
from ..base import Piles, Stack
from ..hidden.rules import (
    COLUMN_INDEX,
    STOCK,
    Cards,
    Faces,
    HiddenRules,
    Layout,
    between_columns,
    check_count,
    face_of,
    lifted,
)
from ..hidden.rules import COLUMNS as TEN_COLUMNS

COLUMNS = TEN_COLUMNS[:7]
WASTE: Pile = "w"
FOUNDATIONS: tuple[Pile, ...] = tuple(HOME + suit for suit in SUITS)
TURN, TURN_OVER = Move(STOCK, WASTE), Move(WASTE, STOCK)

_PILES = frozenset((*COLUMNS, *FOUNDATIONS, STOCK, WASTE, HOME))


def _deal() -> Layout:
    ids = iter(range(len(DECK)))
    columns: list[Cards] = [()] * len(COLUMNS)
    for leftmost in (*range(1, len(COLUMNS)), 0):
        for index in reversed(range(leftmost, len(COLUMNS))):
            columns[index] += (next(ids),)
    return Layout(tuple(columns), tuple(range(len(COLUMNS))), tuple(ids), (), ((),) * len(SUITS))


_DEALT = _deal()


@dataclass(frozen=True)
class KlondikeRules(HiddenRules):
    turns: int
    """How many cards the stock turns at a time."""

    pack = DECK
    dealt = _DEALT

    def moved(self, layout: Layout, move: Move, faces: Faces) -> Layout:
        check_count(move)
        if move.source not in _PILES or move.target not in _PILES:
            raise MalformedMove("no_such_pile", "A pile is t0 to t6, s, w, f, fC, fD, fH or fS.")
        if move.source == HOME or move.target in FOUNDATIONS:
            raise MalformedMove(
                "no_such_move", "A card goes home to f, and comes back from fC, fD, fH or fS."
            )
        if STOCK in (move.source, move.target) or move.target == WASTE:
            return self._turned(layout, move)
        layout, run = _lifted(layout, move)
        if move.target == HOME:
            return _sent_home(layout, run, faces)
        index = COLUMN_INDEX[move.target]
        column = layout.columns[index]
        _check_fit(face_of(run[0], faces), face_of(column[-1], faces) if column else None)
        return layout.with_column(index, column + run)

    def candidates(self, layout: Layout) -> Iterator[Move]:
        yield from (Move(source, HOME) for source in (*COLUMNS, WASTE))
        yield from between_columns(layout)
        yield from (Move(source, target) for source in (WASTE, *FOUNDATIONS) for target in COLUMNS)
        yield turn_in(layout)

    def safe_moves(self, layout: Layout, last: Move, faces: Faces) -> Iterator[Move]:
        piles = dict(zip(COLUMNS, layout.columns, strict=True))
        if self.turns == 1:
            piles[WASTE] = layout.waste
        if last.source in FOUNDATIONS:
            del piles[last.target]
        for pile, cards in piles.items():
            face = faces.get(cards[-1]) if cards else None
            if face and goes_home(layout, face) and is_safe(layout, face):
                yield Move(pile, HOME)

    def progress(self, layout: Layout, faces: Faces) -> int:
        turned = sum(_DEALT.down) - sum(layout.down)
        drawn = len(_DEALT.stock) - len(layout.stock) - len(layout.waste)
        points = 12 * turned + 6 * drawn + layout.home
        return 100 * points // (12 * sum(_DEALT.down) + 6 * len(_DEALT.stock) + len(DECK))

    def next_to_finish(self, layout: Layout, faces: Faces) -> Move | None:
        for pile, cards in zip((*COLUMNS, WASTE), (*layout.columns, layout.waste), strict=True):
            if cards and goes_home(layout, faces[cards[-1]]):
                return Move(pile, HOME)
        return turn_in(layout) if layout.stock or layout.waste else None

    def out_of_moves(self, layout: Layout, faces: Faces) -> bool:
        """Turning the stock is no move once it is known to bring up nothing that plays."""
        if not (layout.stock or layout.waste):
            return super().out_of_moves(layout, faces)
        if any(card not in faces for card in (*layout.stock, *layout.waste)):
            return False
        without = structs.replace(layout, stock=(), waste=())
        stuck = without.won or super().out_of_moves(without, faces)
        return stuck and not self.stock_can_play(layout, faces)

    def stock_can_play(self, layout: Layout, faces: Faces) -> bool:
        """Says whether turning can bring up a card that has a place, or that has not been seen."""
        talon = layout.waste + layout.stock
        return any(
            talon[index] not in faces or places_for(layout, faces[talon[index]], faces)
            for index in within_reach(len(talon), len(layout.waste), self.turns)
        )

    def piles(self, layout: Layout) -> Piles:
        foundations = dict(zip(FOUNDATIONS, map(Stack, layout.foundations), strict=True))
        return super().piles(layout) | {WASTE: Stack(layout.waste)} | foundations

    def _turned(self, layout: Layout, move: Move) -> Layout:
        stock, waste = layout.stock, layout.waste
        if move.source == STOCK and move.target != WASTE:
            raise IllegalMove("face_down", "A card in the stock must be turned before it can play.")
        if {move.source, move.target} != {STOCK, WASTE}:
            raise IllegalMove("not_a_target", "Cards cannot be put on the stock or the waste.")
        if move.count > 1:
            raise IllegalMove("one_at_a_time", "The stock makes one turn at a time.")
        if move.source == STOCK:
            if not stock:
                raise IllegalMove("stock_empty", "The stock is empty.")
            drawn = stock[: self.turns]
            return structs.replace(layout, stock=stock[self.turns :], waste=waste + drawn)
        if stock:
            raise IllegalMove("stock_not_empty", "The waste turns over once the stock is empty.")
        if not waste:
            raise IllegalMove("empty_pile", "The waste is empty.")
        return structs.replace(layout, stock=waste, waste=())


def turn_in(layout: Layout) -> Move:
    """Gives the move that a tap on the stock makes."""
    return TURN if layout.stock else TURN_OVER


@cache
def within_reach(cards: int, in_waste: int, turns: int) -> dict[int, tuple[Move, ...]]:
    """Maps each place in the waste and the stock that can come to the top to the taps it takes."""
    taps: dict[int, tuple[Move, ...]] = {}
    made: tuple[Move, ...] = ()
    while in_waste - 1 not in taps:
        taps[in_waste - 1] = made
        made += (TURN_OVER if in_waste == cards else TURN,)
        in_waste = 0 if in_waste == cards else min(cards, in_waste + turns)
    del taps[-1]
    return taps


def fits(card: Card, onto: Card | None) -> bool:
    if onto is None:
        return RANK[card] == KING
    return RANK[card] + 1 == RANK[onto] and (card in RED) != (onto in RED)


def goes_home(layout: Layout, card: Card) -> bool:
    return len(layout.foundations[SUIT[card]]) + 1 == RANK[card]


def is_safe(layout: Layout, card: Card) -> bool:
    """Says whether the cards that could lie on this one are home, or are Aces."""
    clubs, diamonds, hearts, spades = map(len, layout.foundations)
    other_colour = min(clubs, spades) if card in RED else min(diamonds, hearts)
    return RANK[card] <= max(2, other_colour + 1)


def places_for(layout: Layout, card: Card, faces: Faces) -> list[Pile]:
    """Lists the piles that are known to take a card: home first, then columns from the left."""
    places = [HOME] if goes_home(layout, card) else []
    for pile, column in zip(COLUMNS, layout.columns, strict=True):
        onto = faces.get(column[-1]) if column else None
        if (onto or not column) and fits(card, onto):
            places.append(pile)
    return places


def _lifted(layout: Layout, move: Move) -> tuple[Layout, Cards]:
    if move.source in COLUMNS:
        return lifted(layout, move)
    if move.source == WASTE:
        card = _top(layout.waste, move, "The waste is empty.")
        return structs.replace(layout, waste=layout.waste[:-1]), card
    if move.target == HOME:
        raise IllegalMove("same_pile", "That card is already there.")
    suit = FOUNDATIONS.index(move.source)
    card = _top(layout.foundations[suit], move, "That foundation is empty.")
    return _with_foundation(layout, suit, layout.foundations[suit][:-1]), card


def _top(cards: Cards, move: Move, if_empty: str) -> Cards:
    if not cards:
        raise IllegalMove("empty_pile", if_empty)
    if move.count > 1:
        raise IllegalMove("one_at_a_time", "Only the top card of that pile can move.")
    return cards[-1:]


def _sent_home(layout: Layout, run: Cards, faces: Faces) -> Layout:
    if len(run) > 1:
        raise IllegalMove("one_at_a_time", "Cards go home one at a time.")
    card = face_of(run[0], faces)
    foundation = layout.foundations[SUIT[card]]
    if not goes_home(layout, card):
        wanted = card_of(len(foundation) + 1, SUIT[card])
        raise IllegalMove(
            "not_next_home", f"The {card_name(wanted)} must go home before the {card_name(card)}."
        )
    return _with_foundation(layout, SUIT[card], foundation + run)


def _with_foundation(layout: Layout, suit: int, cards: Cards) -> Layout:
    foundations = (*layout.foundations[:suit], cards, *layout.foundations[suit + 1 :])
    return structs.replace(layout, foundations=foundations)


def _check_fit(card: Card, onto: Card | None) -> None:
    if fits(card, onto):
        return
    if onto is None:
        raise IllegalMove("kings_only", f"An empty column takes a King, not the {card_name(card)}.")
    if RANK[onto] == ACE:
        raise IllegalMove("does_not_build", f"Nothing goes on the {card_name(onto)}.")
    wanted = f"{'black' if onto in RED else 'red'} {rank_name(RANK[onto] - 1)}"
    raise IllegalMove(
        "does_not_build", f"The {card_name(onto)} takes a {wanted}, not the {card_name(card)}."
    )
