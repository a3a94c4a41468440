"""Taking the detours out of a winning line."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import GameError, Move, Pile
from ..base import CardId
from .rules import COLUMN_INDEX, COLUMNS, Faces, HiddenRules, Layout

_FARTHEST = 24
"""Two moves of a card that are further apart than this can rarely be made as one."""


class _Step(NamedTuple):
    """A move named by its card, so that it keeps its meaning when an earlier move is dropped."""

    move: Move
    card: CardId | None
    """The lowest of those that leave a column."""
    onto: CardId | None
    """The card in a column that it lands on."""


def shortened(
    rules: HiddenRules, start: Layout, moves: Sequence[Move], faces: Faces
) -> tuple[Move, ...]:
    """Makes a card's two moves as one, or not at all, wherever the same position follows."""
    layouts, steps = [start], []
    for move in moves:
        steps.append(_named(layouts[-1], move))
        layouts.append(rules.after(layouts[-1], move, faces))
    for first in reversed(range(len(steps))):
        card = steps[first].card
        later = range(first + 1, min(len(steps), first + _FARTHEST))
        second = next((index for index in later if steps[index].card == card), None)
        if card is None or second is None:
            continue
        between, last = steps[first + 1 : second], steps[second]
        for fewer in (between, [*between, last], [last, *between]):
            path, made = _replayed(rules, layouts[first], fewer, faces)
            if len(made) == len(fewer) and path[-1] == layouts[second + 1]:
                layouts[first : second + 2], steps[first : second + 1] = path, made
                break
    return tuple(step.move for step in steps)


def _named(layout: Layout, move: Move) -> _Step:
    def card_in(pile: Pile, depth: int) -> CardId | None:
        column = layout.columns[COLUMN_INDEX[pile]] if pile in COLUMN_INDEX else ()
        return column[-depth] if column else None

    return _Step(move, card_in(move.source, move.count), card_in(move.target, 1))


def _replayed(
    rules: HiddenRules, layout: Layout, steps: list[_Step], faces: Faces
) -> tuple[list[Layout], list[_Step]]:
    """Plays the steps for as long as they are legal."""
    layouts, made = [layout], []
    for step in steps:
        move = step.move
        for pile, column in zip(COLUMNS, layout.columns, strict=False):
            if step.card in column:
                move = Move(pile, move.target, len(column) - column.index(step.card))
            if step.onto in column:
                move = Move(move.source, pile, move.count)
        try:
            after = rules.after(layout, move, faces)
        except GameError:
            break
        made.append(_named(layout, move))
        layouts.append(layout := after)
    return layouts, made
