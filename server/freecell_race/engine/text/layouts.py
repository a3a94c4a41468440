"""Deciding whether a board's lines are its columns or its rows."""

from itertools import pairwise, zip_longest
from typing import TypeAlias

from ..cards import Card
from ..deals import deal
from ..moves import COLUMNS
from ..rules import Rules
from .pasted import BadText
from .words import Word, cards_of

Columns: TypeAlias = tuple[tuple[Card, ...], ...]

_WIDTH = len(COLUMNS)
_DEALT_ROWS = [_WIDTH] * 6 + [4]
_DEALT_COLUMNS = [7] * 4 + [6] * 4

_ADVICE = 'Write each of the 8 columns on its own line, starting with ":".'


def arrange(lines: list[list[Word]], ruler: list[Word], rules: Rules, *, formal: bool) -> Columns:
    """The columns that the lines show.

    A `ruler` has a word over each column. A `formal` board has the colons and headings of
    Freecell Solver's form, which settle a tie but prove nothing: people put them on rows too.
    """
    cards = tuple(tuple(cards_of(line)) for line in lines)
    lengths = [len(line) for line in cards]
    if lengths == _DEALT_COLUMNS and not ruler:
        return cards
    aligned = _from_aligned_rows(lines, ruler)
    packed = _from_rows([list(line) for line in cards]) if all(lengths) else None
    if packed and (lengths == _DEALT_ROWS or set(lengths) == {_WIDTH}):
        return aligned or packed

    as_rows = aligned or packed
    if len(lines) == _WIDTH and not (ruler and aligned):
        if as_rows is None:
            return cards
        doubt = _oddities(cards, rules) - _oddities(as_rows, rules)
        if doubt < 0 or (doubt == 0 and formal):
            return cards
        if doubt == 0 or not aligned:
            raise BadText("ambiguous_layout", f"These lines could be columns or rows. {_ADVICE}")
    if aligned:
        return aligned
    if not lines:
        return ((),) * _WIDTH
    found = "1 line" if len(lines) == 1 else f"{len(lines)} lines"
    raise BadText(
        "ambiguous_layout",
        f"The cards are on {found}, and it is not clear which column each is in. {_ADVICE}",
    )


def _from_aligned_rows(lines: list[list[Word]], ruler: list[Word]) -> Columns | None:
    """The reading as rows, if gaps or spacing show which column each card is in."""
    guide = ruler or next((line for line in lines if len(cards_of(line)) == _WIDTH), [])
    rows = [_slots(line, guide) for line in lines]
    marked = all(len(line) >= _WIDTH for line in lines)
    spaced = any(upper is None and card for row in rows for upper, card in pairwise(row))
    return _from_rows(rows) if all(map(any, rows)) and (ruler or marked or spaced) else None


def _slots(line: list[Word], guide: list[Word]) -> list[Card | None]:
    """A row's cards by column, or nothing if they do not line up."""
    cards = cards_of(line)
    if len(cards) == _WIDTH:
        return list(cards)
    if len(line) > len(cards):
        margin = next((index for index, word in enumerate(guide) if word.text), 0)
        return [word.card for word in line[margin:]] if not cards_of(line[:margin]) else []
    slots = [
        next((w.card for w in line if w.start == over.start or w.end == over.end), None)
        for over in guide
    ]
    return slots if [card for card in slots if card] == cards else []


def _from_rows(rows: list[list[Card | None]]) -> Columns | None:
    """None if there are too many columns, or a card hangs under a gap."""
    columns = list(zip_longest(*rows))
    hanging = any(card and not upper for column in columns for upper, card in pairwise(column))
    if hanging or not rows or any(map(any, columns[_WIDTH:])):
        return None
    found = [tuple(card for card in column if card) for column in columns[:_WIDTH]]
    return (*found, *[()] * (_WIDTH - len(found)))


def _oddities(columns: Columns, rules: Rules) -> int:
    """The cards that lie deeper than any is dealt and yet do not build. A real game has none."""
    return sum(
        not rules.builds(card, onto)
        for column, dealt in zip(columns, deal(1, rules).columns, strict=True)
        for onto, card in pairwise(column[len(dealt) - 1 :])
    )
