"""Moves that name a card and where it goes: `6C to 7D`, `JS to a cell`, `AD home`."""

import re
from dataclasses import dataclass

from ..board import Board
from ..cards import Card, card_name
from ..errors import IllegalMove
from ..moves import CELLS, COLUMNS, HOME, Move, Pile
from .words import SPELLINGS

_CARD = "|".join(SPELLINGS)
_TO = r"(?: +(?:TO|ONTO|ON|INTO) +| *> *)"
_PLACES = {
    "home": r"OUT|HOME|FOUNDATIONS?",
    "cell": r"TEMP|(?:EMPTY )?(?:FREE ?)?CELL|RESERVE",
    "column": r"(?:EMPTY|FREE|NEW) (?:PILE|COLUMN|STACK|CASCADE)|EMPTY|SPACE",
}
_PLACE = "|".join(f"(?P<{place}>{spellings})" for place, spellings in _PLACES.items())
CARD_MOVE = re.compile(
    rf"\b(?:MOVE +)?(?:THE +)?(?P<card>{_CARD})"
    rf"(?:(?:{_TO}| +)(?:(?:AN?|THE) +)?(?:{_PLACE})|{_TO}(?:THE +)?(?P<onto>{_CARD}))\b"
)


@dataclass(frozen=True, slots=True)
class CardMove:
    card: Card
    to: str
    """A card, or one of `_PLACES`."""

    @classmethod
    def of(cls, match: re.Match[str]) -> "CardMove":
        place = next((place for place in _PLACES if match[place]), None)
        return cls(SPELLINGS[match["card"]], place or SPELLINGS[match["onto"]])

    def __str__(self) -> str:
        return f"{self.card} to {self.to}"

    def on(self, board: Board) -> Move:
        """Finds the piles that are meant. The card takes along whatever lies on it."""
        for pile, _ in board.exposed():
            if self.card in (cards := board.cards_in(pile)):
                return Move(pile, self._target(board), len(cards) - cards.index(self.card))
        raise IllegalMove("from_foundation", f"The {card_name(self.card)} is already home.")

    def _target(self, board: Board) -> Pile:
        if self.to == "home":
            return HOME
        if self.to == "cell":
            if None not in board.cells:
                raise IllegalMove("cell_taken", "No cell is empty.")
            return CELLS[board.cells.index(None)]
        if self.to == "column":
            if () not in board.columns:
                raise IllegalMove("does_not_build", "No column is empty.")
            return COLUMNS[board.columns.index(())]
        for pile, card in board.exposed():
            if card == self.to and pile in COLUMNS:
                return pile
        raise IllegalMove("does_not_build", f"No column ends with the {card_name(self.to)}.")
