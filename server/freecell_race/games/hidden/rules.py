"""A position as piles of ids, and what a game's rules must say about it.

Rules are handed only the faces that the player has seen, so no refusal, measure or hint can depend
on another. A client may also lack the face of a card that it has only just turned.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from msgspec import Struct, structs

from ...engine import Card, GameError, IllegalMove, MalformedMove, Move, Pile
from ..base import CardId, Piles, Stack

Cards: TypeAlias = tuple[CardId, ...]
Faces: TypeAlias = Mapping[CardId, Card]

STOCK: Pile = "s"
COLUMNS: tuple[Pile, ...] = tuple(f"t{index}" for index in range(10))
COLUMN_INDEX = {pile: index for index, pile in enumerate(COLUMNS)}


class Layout(Struct, frozen=True, gc=False):
    """An immutable position. A pile's last card is its top, except in the stock."""

    columns: tuple[Cards, ...]
    down: tuple[int, ...]
    """The number of face-down cards in each column."""
    stock: Cards
    """Its first card is drawn first."""
    waste: Cards = ()
    foundations: tuple[Cards, ...] = ()

    @property
    def home(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return not (any(self.columns) or self.stock or self.waste)

    def face_up(self, column: int) -> Cards:
        return self.columns[column][self.down[column] :]

    def with_column(self, index: int, cards: Cards) -> "Layout":
        """Replaces a column, and turns up its last card."""
        columns, down = list(self.columns), list(self.down)
        columns[index], down[index] = cards, max(0, min(down[index], len(cards) - 1))
        return structs.replace(self, columns=tuple(columns), down=tuple(down))


class HiddenRules(ABC):
    @property
    @abstractmethod
    def pack(self) -> tuple[Card, ...]:
        """The cards before they are shuffled."""

    @property
    @abstractmethod
    def dealt(self) -> Layout:
        """Where the ids lie at the start, which is the same in every deal."""

    @abstractmethod
    def moved(self, layout: Layout, move: Move, faces: Faces) -> Layout:
        """Checks a move and makes it, without needing the faces that it turns."""

    @abstractmethod
    def candidates(self, layout: Layout) -> Iterator[Move]:
        """Lists moves among which are all the legal ones."""

    @abstractmethod
    def progress(self, layout: Layout, faces: Faces) -> int: ...

    @abstractmethod
    def next_to_finish(self, layout: Layout, faces: Faces) -> Move | None:
        """Picks a move that needs no thought, in a position whose cards are all known."""

    def settled(self, layout: Layout, faces: Faces) -> Layout:
        """Does whatever follows a move by itself, once the cards that it turned are known."""
        return layout

    def safe_moves(self, layout: Layout, last: Move, faces: Faces) -> Iterator[Move]:
        """Lists what autoplay would send home, where `last` is the player's last own move."""
        return iter(())

    def piles(self, layout: Layout) -> Piles:
        piles = dict(zip(COLUMNS, map(Stack, layout.columns, layout.down), strict=False))
        return piles | {STOCK: Stack(layout.stock[::-1], len(layout.stock))}

    def after(self, layout: Layout, move: Move, faces: Faces) -> Layout:
        return self.settled(self.moved(layout, move, faces), faces)

    def allows(self, layout: Layout, move: Move, faces: Faces) -> bool:
        try:
            self.moved(layout, move, faces)
        except GameError:
            return False
        return True

    def legal_moves(self, layout: Layout, faces: Faces) -> Iterator[Move]:
        return (move for move in self.candidates(layout) if self.allows(layout, move, faces))

    def out_of_moves(self, layout: Layout, faces: Faces) -> bool:
        if layout.won or any(card not in faces for card in exposed(layout)):
            return False
        return next(self.legal_moves(layout, faces), None) is None

    def finish(self, layout: Layout, faces: Faces) -> tuple[Move, ...]:
        """Gives the moves that win with no choice to make, once no card is left to be seen."""
        if any(layout.down) or len(faces) < len(self.pack):
            return ()
        line: dict[Layout, Move] = {}
        while not layout.won:
            if layout in line or not (move := self.next_to_finish(layout, faces)):
                return ()
            line[layout] = move
            layout = self.after(layout, move, faces)
        return tuple(line.values())


def exposed(layout: Layout) -> list[CardId]:
    """Lists the waste and each column's last card, among which is any card just turned."""
    return [*layout.waste, *(column[-1] for column in layout.columns if column)]


def newly_exposed(before: Layout, after: Layout) -> Cards:
    """Lists those of the `exposed` cards that lie in a pile which has changed."""
    cards = after.waste[len(before.waste) :]
    if after.columns is not before.columns:
        for old, new in zip(before.columns, after.columns, strict=True):
            if new is not old:
                cards += new[-1:]
    return cards


def face_of(card: CardId, faces: Faces) -> Card:
    if card not in faces:
        raise still_turning()
    return faces[card]


def still_turning() -> IllegalMove:
    return IllegalMove("not_known_yet", "That card is still turning over.")


def check_count(move: Move) -> None:
    if move.count < 1:
        raise MalformedMove("bad_count", f"A move takes at least 1 card, not {move.count}.")


def lifted(layout: Layout, move: Move) -> tuple[Layout, Cards]:
    """Takes a move's cards off a column, if they are there and face up."""
    index = COLUMN_INDEX[move.source]
    column = layout.columns[index]
    if move.source == move.target:
        raise IllegalMove("same_pile", "That card is already there.")
    if not column:
        raise IllegalMove("empty_pile", "That column is empty.")
    if move.count > len(column):
        raise IllegalMove(
            "too_few_cards", f"That move takes {move.count} cards, and the pile has {len(column)}."
        )
    if move.count > len(column) - layout.down[index]:
        raise IllegalMove("face_down", "A card that is face down cannot move.")
    return layout.with_column(index, column[: -move.count]), column[-move.count :]


def between_columns(layout: Layout) -> Iterator[Move]:
    """Lists every way to put face-up cards on another column, legal or not."""
    columns = COLUMNS[: len(layout.columns)]
    for index, source in enumerate(columns):
        for count in range(1, len(layout.face_up(index)) + 1):
            yield from (Move(source, target, count) for target in columns if target != source)
