"""Deciding whether a board's lines are its columns or its rows."""

from itertools import pairwise, zip_longest
from typing import TypeAlias

from ...phrases import t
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


def arrange(
    lines: list[list[Word]], ruler: list[Word], rules: Rules, *, formal: bool, drawn: bool
) -> Columns:
    """The columns that the lines show.

    A `ruler` has a word over each column. A `formal` board has the colons and headings of
    Freecell Solver's form, which settle a tie but prove nothing: people put them on rows too.
    A `drawn` board copies the screen, top row and all, so a card is in the column it stands in.
    """
    cards = tuple(tuple(cards_of(line)) for line in lines)
    lengths = [len(line) for line in cards]
    if is_dealt(cards) and not ruler:
        return cards
    aligned = _from_aligned_rows(lines, ruler, drawn)
    packed = _from_rows([list(line) for line in cards]) if all(lengths) else None
    has_dashes = any(word.text and not word.card for line in lines for word in line[1:])
    full_rows = lengths == _DEALT_ROWS or set(lengths) == {_WIDTH}
    if packed and full_rows and (aligned or not has_dashes):
        if all(rules.builds(card, onto) for line in cards for onto, card in pairwise(line)):
            raise _columns_or_rows()
        return aligned or packed

    as_rows = aligned or packed
    if len(lines) == _WIDTH and not (ruler and aligned):
        if as_rows is None:
            return cards
        doubt = oddities(cards, rules) - oddities(as_rows, rules)
        # Holes put cards in other columns than `packed` has them in, so its oddities mean nothing.
        weighed = aligned or not _has_holes(lines)
        if (doubt < 0 and weighed) or (doubt <= 0 and formal):
            return cards
        if not aligned or (doubt == 0 and aligned == packed):
            raise _columns_or_rows()
    if aligned:
        return aligned
    if not lines:
        return ((),) * _WIDTH
    raise BadText(
        "ambiguous_layout",
        t(
            "It is not clear which column each card is in. "
            'Write each of the 8 columns on its own line, starting with ":".'
        ),
    )


def _columns_or_rows() -> BadText:
    return BadText(
        "ambiguous_layout",
        t(
            "These lines could be columns or rows. "
            'Write each of the 8 columns on its own line, starting with ":".'
        ),
    )


def _has_holes(lines: list[list[Word]]) -> bool:
    """Tells whether some card is further from its neighbour, or the margin, than others are."""
    cards = [[word for word in line if word.card] for line in lines]
    spaces = [right.start - left.end for line in cards for left, right in pairwise(line)]
    margins = [line[0].start for line in cards[1:] if line]
    return any(sizes and max(sizes) - min(sizes) > len("TD") for sizes in (spaces, margins))


def could_be_rows(lines: list[list[Word]]) -> bool:
    """Tells whether no line has more cards than the one above it, or than there are columns."""
    return _from_rows([list(cards_of(line)) for line in lines]) is not None


def is_dealt(columns: Columns) -> bool:
    return [len(column) for column in columns] == _DEALT_COLUMNS


def _from_aligned_rows(lines: list[list[Word]], ruler: list[Word], drawn: bool) -> Columns | None:
    """The reading as rows, if gaps or spacing show which column each card is in."""
    full = (line for line in lines if len(cards_of(line)) == _WIDTH)
    dashed = (line for line in lines if len(line) == _WIDTH and all(word.text for word in line))
    guide = ruler or next(full, []) or next(dashed, [])
    rows = [_slots(line, guide) for line in lines]
    marked = all(len(line) >= _WIDTH for line in lines)
    spaced = any(upper is None and card for row in rows for upper, card in pairwise(row))
    shown = ruler or drawn or marked or spaced
    return _from_rows(rows) if all(map(any, rows)) and shown else None


def _slots(line: list[Word], guide: list[Word]) -> list[Card | None]:
    """A row's cards by column, or nothing if they do not line up."""
    cards = cards_of(line)
    if len(cards) == _WIDTH:
        places = [index for index, word in enumerate(line) if word.card]
        has_gaps = places[-1] - places[0] >= _WIDTH or any(w.text for w in line[places[-1] + 1 :])
        return [] if has_gaps else list(cards)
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


def oddities(columns: Columns, rules: Rules) -> int:
    """The cards that lie deeper than any is dealt and yet do not build. A real game has none."""
    return sum(
        not rules.builds(card, onto)
        for column, dealt in zip(columns, deal(1, rules).columns, strict=True)
        for onto, card in pairwise(column[len(dealt) - 1 :])
    )
