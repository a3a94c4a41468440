"""Reading and writing a position."""

import re
from dataclasses import dataclass, field, replace

from ...phrases import shown_as, t
from ..board import Board
from ..cards import ACE, DECK, RANK, RANKS, SUIT, SUITS, Card
from ..deals import is_numbered, lay_out
from ..moves import COLUMNS
from ..rules import Rules
from .deck_check import check_deck, slips_in
from .layouts import Columns, arrange, could_be_rows, is_dealt, oddities
from .named_rules import rules_named_in
from .pasted import BadText, plain, quoted
from .words import Word, cards_of, words_in

MAX_BOARD_LENGTH = 10_000
"""Characters. A clean board has about 250."""

_HOMES = r"FOUNDATIONS?|FOUNDS?|HOME ?CELLS?|HOMES?"
_CELLS = r"FREE[ -]?CELLS?|CELLS?|FC|RESERVES?"
_COLUMN = r"COL(?:UMN)?|ROW|PILE|STACK|CASCADE|TABLEAU|[CT]"

_HEADING = re.compile(rf"[\s,;|]*(?:(?P<home>{_HOMES})|{_CELLS})\b *:?(?: *[\t,;|])?")
_NEXT_HEADING = re.compile(rf"(?<!FREE)(?<!HOME) (?=(?:{_HOMES}|{_CELLS}):)")
_LEAD = re.compile(
    rf"[\s,;|]*(?:(?:(?:{_COLUMN}) *)?#?\d{{1,2}} *[:.)]|(?:{_COLUMN})(?<!\b.) *\d\b|:)"
    r"(?: *[\t,;|])?"
)
_COLUMN_NAMES = re.compile(r"\W*C1\W+C2\W+C3\W+C4\W+C5\W+C6\W+C7\W+C8\W*")
"""A table's heading, which also spells eight Clubs."""
_FOUNDATION = re.compile(r"\b([CDHS])-(10|[01A2-9TJQK])\b")
_UNDER_CELLS = re.compile(r"(--- ?){1,4}\s*")
"""Freecell Solver's display for people underlines its cells, four to a line."""

_CELL_WIDTH = 4
"""Freecell Solver leaves this many spaces for an empty cell."""


def write_board(board: Board) -> str:
    """Freecell Solver's form. `write_rules` adds which rules the game has."""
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
    if len(text) > MAX_BOARD_LENGTH:
        raise BadText(
            "too_long",
            shown_as(
                f"A board may have up to {MAX_BOARD_LENGTH:,} characters, and this has more.",
                t("A board may have up to {most} characters.", most=MAX_BOARD_LENGTH),
            ),
        )
    if (named := rules_named_in(text)) and named != rules:
        raise BadText(
            "other_rules",
            shown_as(
                f"The board is for {named.variant.title} (cells: {named.cells}), "
                f"and the game chosen is {rules.variant.title} (cells: {rules.cells}).",
                t("The board is for other rules. Choose the variant and cells that it names."),
            ),
        )
    sheet = _Sheet()
    lines = plain(text).splitlines()
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=False), 1):
        for part in _NEXT_HEADING.split(line) if _HEADING.match(line) else [line]:
            sheet.add(part, number, underlined=bool(_UNDER_CELLS.fullmatch(below)))
    return _only_reading(sheet.readings(rules), rules)


def _only_reading(sheets: list["_Sheet"], rules: Rules) -> Board:
    """Returns the one position that the sheets give, or refuses as the likeliest of them does."""
    boards, refusals = set(), []
    for sheet in sorted(sheets, key=lambda sheet: sum(map(len, slips_in(sheet.cards())))):
        try:
            boards.add(sheet.board(rules))
        except BadText as refusal:
            refusals.append(refusal)
    if len(boards) > 1:
        raise _top_row_in_doubt()
    if not boards:
        raise refusals[0]
    return boards.pop()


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
    has_top_row: bool = False

    def cards(self) -> list[Card]:
        home = [card for card in DECK if RANK[card] <= self.homes.get(SUIT[card], 0)]
        in_columns = [card for line in self.lines for card in cards_of(line or [])]
        return [*home, *filter(None, self.cells), *in_columns]

    def readings(self, rules: Rules) -> list["_Sheet"]:
        """Lists this sheet, after one that takes its first line for the screen's top row."""
        top, below = self._top_and_below()
        width = rules.cells + len(SUITS)
        slots = top if len(top) == width else [word for word in top if word.text]
        homes = cards_of(slots[rules.cells :])
        by_suit = {SUIT[card]: RANK[card] for card in homes}
        if self.cells or self.homes or len(slots) != width or len(by_suit) < len(homes):
            return [self]
        cells = [word.card for word in slots[: rules.cells]]
        return [replace(self, lines=below, cells=cells, homes=by_suit, has_top_row=True), self]

    def board(self, rules: Rules) -> Board:
        cards, lines = self.cards(), self.lines_of_cards()
        missing = set(DECK) - set(cards)
        for number, words in self.prose.items():
            # A title may have a word such as "as" or "2D". A line of cards has some that we miss.
            if 2 * len(missing & set(cards_of(words))) >= sum(word.is_other for word in words):
                raise _not_a_card(words, number)
        if missing and self._top_row_would_explain(missing):
            raise _top_row_in_doubt()
        check_deck(cards)
        if len(lines) == 1 and len(cards_of(lines[0])) == len(DECK):
            return _from_one_line(cards, rules)
        formal = self.has_colons and self.has_headings
        columns = arrange(lines, self.ruler, rules, formal=formal, drawn=self.has_top_row)
        if self._may_have_taken_cells(columns, rules):
            raise _top_row_in_doubt()
        foundations = tuple(self.homes.get(suit, 0) for suit in range(len(SUITS)))
        return Board(rules, columns, _fit_cells(self.cells, rules), foundations)

    def _top_and_below(self) -> tuple[list[Word], list[list[Word] | None]]:
        first = next((index for index, line in enumerate(self.lines) if line), None)
        return ([], []) if first is None else (self.lines[first] or [], self.lines[first + 1 :])

    def _top_stands_out(self) -> bool:
        top = self._top_and_below()[0]
        return self._top_is_apart() or any(word.text and not word.card for word in top[1:])

    def _top_is_apart(self) -> bool:
        """Tells whether a blank line is under the first line, and not under the next."""
        below = self._top_and_below()[1]
        return below[:1] == [None] and all(below[1:3])

    def _top_row_would_explain(self, missing: set[Card]) -> bool:
        """Tells whether the missing cards would be home, were the first line the foundations."""
        top = cards_of(self._top_and_below()[0])
        under = {c for c in DECK for over in top if SUIT[c] == SUIT[over] and RANK[c] < RANK[over]}
        return not self.homes and self._top_stands_out() and missing <= under

    def _may_have_taken_cells(self, columns: Columns, rules: Rules) -> bool:
        """Tells whether the first line, read as a column or a row, may be the cells instead."""
        top, below = self._top_and_below()
        if self.cells or self.has_top_row or self.has_colons:
            return False
        if columns[0] != tuple(cards_of(top)) or len(self.lines_of_cards()) != len(COLUMNS):
            held = [card for card in cards_of(top) if self.homes or RANK[card] != ACE]
            return self._top_is_apart() and len(held) <= rules.cells
        suspect = oddities(columns, rules) > 0 or self._top_stands_out()
        return suspect and not is_dealt(columns) and could_be_rows(list(filter(None, below)))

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
        if _COLUMN_NAMES.fullmatch(line):
            return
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
                t(
                    "The foundation {suit} is given twice. Give one board at a time.",
                    suit=SUITS[suit],
                ),
            )
        self.homes[suit] = rank


def _from_one_line(cards: list[Card], rules: Rules) -> Board:
    """Deals a deck. Only a numbered deal shows that it is rows run together, not columns."""
    if not is_numbered(cards):
        raise BadText(
            "ambiguous_layout",
            t(
                "The cards are on one line, which could be rows or columns run together. "
                'Write each of the 8 columns on its own line, starting with ":".'
            ),
        )
    return lay_out(cards, rules)


def _top_row_in_doubt() -> BadText:
    return BadText(
        "ambiguous_layout",
        t(
            "The first line of cards could be the cells and foundations. "
            'Put those on lines of their own, starting with "Freecells:" and "Foundations:".'
        ),
    )


def _not_a_card(words: list[Word], number: int) -> BadText:
    word = next(word for word in words if word.is_other)
    message = t(
        "Line {number} has {word}, which is not a card such as TD or 7S.",
        number=number,
        word=quoted(word.text),
    )
    return BadText("bad_card", message)


def _spread(words: list[Word], shift: int) -> list[Card | None]:
    """The cells on a line, with their gaps."""
    if not all(word.card and (word.end + shift) % _CELL_WIDTH == 0 for word in words):
        return [word.card for word in words]
    by_cell = {(word.end + shift) // _CELL_WIDTH: word.card for word in words}
    return [by_cell.get(cell) for cell in range(1, max(by_cell) + 1)]


def _fit_cells(cells: list[Card | None], rules: Rules) -> tuple[Card | None, ...]:
    if any(cells[rules.cells :]):
        shown, cells = len(cells), [card for card in cells if card]
        if len(cells) > rules.cells:
            raise BadText(
                "too_many_cells",
                t(
                    "The board fills {filled} of the cells, and this game has {cells}. "
                    "Choose the variant and cells that it was played with.",
                    filled=len(cells),
                    cells=rules.cells,
                ),
            )
        # Some programs show four cells whatever the game, but none shows more than it has.
        if shown > Rules.of().cells:
            raise BadText(
                "too_many_cells",
                t(
                    "The board shows {shown} cells, and this game has {cells}. "
                    "Choose the variant and cells that it was played with.",
                    shown=shown,
                    cells=rules.cells,
                ),
            )
    return (*cells, *[None] * rules.cells)[: rules.cells]
