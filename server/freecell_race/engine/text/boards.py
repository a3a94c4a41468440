"""Reading and writing a position."""

import re
from collections import Counter
from dataclasses import dataclass, field

from ..board import Board
from ..cards import DECK, RANK, RANKS, SUIT, SUITS, Card, card_name
from ..moves import COLUMNS
from ..rules import Rules
from .layouts import arrange
from .pasted import BadText, plain_lines, quoted
from .words import Word, cards_of, words_in

MAX_BOARD_LENGTH = 10_000
"""Characters. A clean board has about 250."""

_HEADING = re.compile(
    r"[\s,;|]*(?:(?P<home>FOUNDATIONS?|FOUNDS?|HOME)|FREE ?CELLS?|CELLS?|FC)\b *:?(?: *[\t,;|])?"
)
_LEAD = re.compile(r"[\s,;|]*(?:(?:COL(?:UMN)?|ROW)? *\d{1,2} *[:.)]|:)(?: *[\t,;|])?")
_FOUNDATION = re.compile(r"\b([CDHS])-(10|[01A2-9TJQK])\b")
_UNDER_CELLS = re.compile(r"(--- ?){1,4}\s*")
"""Freecell Solver's display for people underlines its cells, four to a line."""

_CELL_WIDTH = 4
"""Freecell Solver leaves this many spaces for an empty cell."""

_MOST_NAMED = 4


def write_board(board: Board) -> str:
    """Freecell Solver's form. It does not say which rules the game has."""
    ranks = "0" + RANKS
    homes = (f"{suit}-{ranks[board.foundations[SUITS.index(suit)]]}" for suit in "HCDS")
    lines = [
        ("Foundations:", *homes),
        ("Freecells:", *(card or "-" for card in board.cells)),
        *((":", *column) for column in board.columns),
    ]
    return "".join(" ".join(line) + "\n" for line in lines)


def read_board(text: str, rules: Rules) -> Board:
    """The position that someone pasted or saved. Raises `BadText`, naming the cause."""
    sheet = _Sheet()
    lines = plain_lines(text, "A board", MAX_BOARD_LENGTH)
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=False), 1):
        sheet.add(line, number, underlined=bool(_UNDER_CELLS.fullmatch(below)))
    foundations = tuple(sheet.homes.get(suit, 0) for suit in range(len(SUITS)))
    home = [card for card in DECK if RANK[card] <= foundations[SUIT[card]]]
    in_columns = [card for line in sheet.lines for card in cards_of(line or [])]
    cards = [*home, *filter(None, sheet.cells), *in_columns]
    for number, words in sheet.prose.items():
        # A title may have a word such as "as" or "2D". A line of cards has some that are missed.
        if 2 * len(set(cards_of(words)) - set(cards)) >= sum(word.is_other for word in words):
            raise _not_a_card(words, number)
    _check_deck(cards)
    formal = sheet.has_colons and sheet.has_headings
    columns = arrange(sheet.lines_of_cards(), sheet.ruler, rules, formal=formal)
    return Board(rules, columns, _fit_cells(sheet.cells, rules), foundations)


@dataclass
class _Sheet:
    """A board's lines, sorted by what they hold."""

    lines: list[list[Word] | None] = field(default_factory=list)
    """None for a blank one."""
    ruler: list[Word] = field(default_factory=list)
    cells: list[Card | None] = field(default_factory=list)
    homes: dict[int, int] = field(default_factory=dict)
    prose: dict[int, list[Word]] = field(default_factory=dict)
    """By line number: titles and notes, or else cards with a slip among them."""
    has_colons: bool = False
    has_headings: bool = False

    def add(self, line: str, number: int, *, underlined: bool) -> None:
        heading = _HEADING.match(line)
        rest = line[heading.end() :] if heading else line
        for suit, rank in _FOUNDATION.findall(rest):
            self._add_home(SUITS.index(suit), int(rank) if rank.isdigit() else RANK[rank + suit])
        rest, homes = _FOUNDATION.subn("", rest)
        if not heading and not homes and not underlined:
            self._add_cards(line, number)
        elif (words := self._unless_prose(rest, number)) is None:
            return
        elif heading and heading["home"]:
            self.has_headings = True
            for card in cards_of(words):
                self._add_home(SUIT[card], RANK[card])
        elif heading:
            self.has_headings = True
            self.cells += _spread(words, shift=0)
        elif homes or self.homes:
            row = _spread(words, shift=1)
            self.cells += row + [None] * (4 - len(row))
        else:
            self._add_cards(line, number)

    def lines_of_cards(self) -> list[list[Word]]:
        """Blank lines are only spacing, unless they stand exactly for the missing columns."""
        filled = [index for index, line in enumerate(self.lines) if line is not None]
        span = self.lines[filled[0] : filled[-1] + 1] if filled else []
        dealt_rows = all(len(cards_of(line)) == len(COLUMNS) for line in span[:-1] if line)
        if len(span) == len(COLUMNS) and not dealt_rows:
            return [line or [] for line in span]
        return [line for line in span if line is not None]

    def _add_cards(self, line: str, number: int) -> None:
        lead = _LEAD.match(line)
        words = self._unless_prose(" " * lead.end() + line[lead.end() :] if lead else line, number)
        if words is None:
            return
        marks = [word for word in words if word.text]
        if cards_of(words) or len(marks) == 1 or (lead and not marks):
            self.lines.append(words)
            self.has_colons |= bool(lead)
        elif not marks:
            self.lines.append(None)
        elif len(marks) == len(COLUMNS) and not any(self.lines):
            self.ruler = marks

    def _unless_prose(self, line: str, number: int) -> list[Word] | None:
        words = words_in(line)
        if any(word.is_other for word in words):
            self.prose[number] = words
            return None
        return words

    def _add_home(self, suit: int, rank: int) -> None:
        if suit in self.homes:
            raise BadText(
                "doubled_foundation",
                f"The foundation {SUITS[suit]} is given twice. Give one board at a time.",
            )
        self.homes[suit] = rank


def _not_a_card(words: list[Word], number: int) -> BadText:
    word = next(word for word in words if word.is_other)
    message = f"Line {number} has {quoted(word.text)}, which is not a card such as TD or 7S."
    return BadText("bad_card", message)


def _spread(words: list[Word], shift: int) -> list[Card | None]:
    """The cells on a line, with their gaps."""
    if not all(word.card and (word.end + shift) % _CELL_WIDTH == 0 for word in words):
        return [word.card for word in words]
    by_cell = {(word.end + shift) // _CELL_WIDTH: word.card for word in words}
    return [by_cell.get(cell) for cell in range(1, max(by_cell) + 1)]


def _fit_cells(cells: list[Card | None], rules: Rules) -> tuple[Card | None, ...]:
    if any(cells[rules.cells :]):
        cells = [card for card in cells if card]
        if len(cells) > rules.cells:
            raise BadText(
                "too_many_cells",
                f"The board fills {len(cells)} of the cells, and this game has {rules.cells}. "
                "Choose the variant and cells that it was played with.",
            )
    return (*cells, *[None] * rules.cells)[: rules.cells]


def _check_deck(cards: list[Card]) -> None:
    if not cards:
        raise BadText("no_cards", "A board lists cards such as TD or 7S, and this has none.")
    counts = Counter(cards)
    doubled = [card for card in DECK if counts[card] > 1]
    missing = [card for card in DECK if not counts[card]]
    faults = [f"has {_named(doubled)} more than once"] if doubled else []
    faults += [f"is missing {_named(missing)}"] if missing else []
    if faults:
        code = "doubled_card" if doubled else "missing_card"
        raise BadText(code, f"The board {', and '.join(faults)}.")


def _named(cards: list[Card]) -> str:
    names = ", ".join(f"the {card_name(card)} ({card})" for card in cards[:_MOST_NAMED])
    return f"{names} and {len(cards) - _MOST_NAMED} more" if len(cards) > _MOST_NAMED else names
