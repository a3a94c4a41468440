"""A position, and the moves that it allows."""

from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import TypeVar

from msgspec import Struct

from .cards import ACE, DECK, KING, RANK, RED, SUIT, Card, card_name, card_of, rank_name
from .errors import IllegalMove, MalformedMove
from .moves import CELL_INDEX, CELLS, COLUMN_INDEX, COLUMNS, HOME, Move, Pile
from .rules import Rules

T = TypeVar("T")


class Board(Struct, frozen=True, gc=False):
    """An immutable position. A column's last card is the one that can move."""

    rules: Rules
    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    """The highest rank home in Clubs, Diamonds, Hearts and Spades."""

    @property
    def home(self) -> int:
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    @property
    def position(self) -> Hashable:
        """Equal for boards that differ only in the order of their columns and cells."""
        return frozenset(self.columns), frozenset(self.cells)

    def cards_in(self, pile: Pile) -> tuple[Card, ...]:
        """The cards of a column or a cell."""
        if pile in COLUMN_INDEX:
            return self.columns[COLUMN_INDEX[pile]]
        if pile not in CELL_INDEX:
            raise MalformedMove("no_such_pile", "A pile is t0 to t7, c0 to c7, or f.")
        if CELL_INDEX[pile] >= len(self.cells):
            raise IllegalMove(
                "no_such_cell",
                f"There is no cell {CELL_INDEX[pile] + 1}: this game has {len(self.cells)}.",
            )
        card = self.cells[CELL_INDEX[pile]]
        return (card,) if card else ()

    def exposed(self) -> Iterator[tuple[Pile, Card]]:
        """Each card that nothing covers: the columns' from left to right, then the cells'."""
        for pile, column in zip(COLUMNS, self.columns, strict=True):
            if column:
                yield pile, column[-1]
        for pile, card in zip(CELLS, self.cells, strict=False):
            if card:
                yield pile, card

    def can_go_home(self, card: Card) -> bool:
        return self.foundations[SUIT[card]] + 1 == RANK[card]

    def run_limit(self, *, into_empty: bool = False) -> int:
        """The longest run that can move onto a card, or into an empty column."""
        spare_columns = max(0, self.columns.count(()) - into_empty)
        return self.rules.run_limit(self.cells.count(None), spare_columns)

    def play(self, move: Move) -> "Board":
        """The position after `move`. Raises `IllegalMove` or `MalformedMove`."""
        run = self._lift(move)
        if move.target == HOME:
            self._check_home(run)
        elif move.target in COLUMN_INDEX:
            self._check_column(run, self.cards_in(move.target))
        else:
            self._check_cell(run, self.cards_in(move.target))
        return self._moved(run, move)

    def legal_moves(self) -> Iterator[Move]:
        """Every move that `play` accepts."""
        empty_cells = [pile for pile, card in zip(CELLS, self.cells, strict=False) if not card]
        limits = self.run_limit(into_empty=True), self.run_limit()
        for source, last in self.exposed():
            if self.can_go_home(last):
                yield Move(source, HOME)
            for count, card in enumerate(self._run_upwards(source), 1):
                for target, column in zip(COLUMNS, self.columns, strict=True):
                    if count <= limits[bool(column)] and self._fits(card, column):
                        yield Move(source, target, count)
            for cell in empty_cells:
                yield Move(source, cell)

    def _run_upwards(self, pile: Pile) -> Iterator[Card]:
        """The pile's last card, then each card above it that continues the run."""
        cards = self.cards_in(pile)
        yield cards[-1]
        for lower, upper in pairwise(reversed(cards)):
            if not self.rules.builds(lower, upper):
                return
            yield upper

    def _fits(self, card: Card, column: tuple[Card, ...]) -> bool:
        if column:
            return self.rules.builds(card, column[-1])
        return RANK[card] == KING or not self.rules.variant.kings_only

    def _lift(self, move: Move) -> tuple[Card, ...]:
        if move.count < 1:
            raise MalformedMove("bad_count", f"A move takes at least 1 card, not {move.count}.")
        if move.source == HOME:
            raise IllegalMove("from_foundation", "A card that is home stays home.")
        cards = self.cards_in(move.source)
        if move.source == move.target:
            raise IllegalMove("same_pile", "That card is already there.")
        if not cards:
            kind = "column" if move.source in COLUMN_INDEX else "cell"
            raise IllegalMove("empty_pile", f"That {kind} is empty.")
        if move.count > len(cards):
            raise IllegalMove(
                "too_few_cards",
                f"That move takes {move.count} cards, and the pile has {len(cards)}.",
            )
        run = cards[-move.count :]
        for upper, lower in pairwise(run):
            if not self.rules.builds(lower, upper):
                raise IllegalMove(
                    "not_a_run",
                    f"Those cards are not a run: the {card_name(lower)} "
                    f"does not follow the {card_name(upper)}.",
                )
        return run

    def _check_home(self, run: tuple[Card, ...]) -> None:
        if len(run) > 1:
            raise IllegalMove("one_at_a_time", "Cards go home one at a time.")
        (card,) = run
        if not self.can_go_home(card):
            wanted = card_of(self.foundations[SUIT[card]] + 1, SUIT[card])
            raise IllegalMove(
                "not_next_home",
                f"The {card_name(wanted)} must go home before the {card_name(card)}.",
            )

    def _check_cell(self, run: tuple[Card, ...], held: tuple[Card, ...]) -> None:
        if len(run) > 1:
            raise IllegalMove("one_at_a_time", "A cell holds one card.")
        if held:
            raise IllegalMove("cell_taken", f"That cell already holds the {card_name(held[0])}.")

    def _check_column(self, run: tuple[Card, ...], column: tuple[Card, ...]) -> None:
        if not self._fits(run[0], column):
            if column:
                raise IllegalMove("does_not_build", self._misfit(run[0], column[-1]))
            raise IllegalMove(
                "kings_only", f"An empty column takes a King, not the {card_name(run[0])}."
            )
        if len(run) > 1 and len(run) > (limit := self.run_limit(into_empty=not column)):
            raise IllegalMove(
                "run_too_long", f"That run has {len(run)} cards, and there is room to move {limit}."
            )

    def _misfit(self, card: Card, onto: Card) -> str:
        if RANK[onto] == ACE:
            return f"Nothing goes on the {card_name(onto)}."
        if self.rules.variant.by_suit:
            wanted = f"the {card_name(card_of(RANK[onto] - 1, SUIT[onto]))}"
        else:
            wanted = f"a {'black' if onto in RED else 'red'} {rank_name(RANK[onto] - 1)}"
        return f"The {card_name(onto)} takes {wanted}, not the {card_name(card)}."

    def _moved(self, run: tuple[Card, ...], move: Move) -> "Board":
        columns, cells, foundations = list(self.columns), self.cells, self.foundations
        if move.source in COLUMN_INDEX:
            index = COLUMN_INDEX[move.source]
            columns[index] = columns[index][: -len(run)]
        else:
            cells = _with(cells, CELL_INDEX[move.source], None)
        if move.target == HOME:
            foundations = _with(foundations, SUIT[run[0]], RANK[run[0]])
        elif move.target in COLUMN_INDEX:
            columns[COLUMN_INDEX[move.target]] += run
        else:
            cells = _with(cells, CELL_INDEX[move.target], run[0])
        return Board(self.rules, tuple(columns), cells, foundations)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
