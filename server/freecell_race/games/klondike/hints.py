"""A sensible next move in Klondike, from the cards that have been seen.

Hints cannot go in circles. Each turns a card, plays from the waste, sends a card home or empties a
column, or else makes way for a move that does, which then outranks taking it back.
"""

from collections.abc import Iterator, Sequence

from ...engine import HOME, Move
from ...engine.cards import KING, RANK
from ..hidden.rules import COLUMN_INDEX, Faces, Layout
from .rules import COLUMNS, FOUNDATIONS, WASTE, KlondikeRules, goes_home, is_safe, turn_in


def advise(
    rules: KlondikeRules, layouts: Sequence[Layout], faces: Faces, budget: int
) -> Move | None:
    """Needs neither the earlier positions nor a budget."""
    return next(_best_first(rules, layouts[-1], faces), None)


def _best_first(rules: KlondikeRules, layout: Layout, faces: Faces) -> Iterator[Move]:
    legal = list(rules.legal_moves(layout, faces))
    from_columns = [move for move in legal if move.source in COLUMNS]
    homeward = [move for move in from_columns if move.target == HOME]
    between = [move for move in from_columns if move.target != HOME]

    def left_by(move: Move) -> tuple[int, ...]:
        return layout.columns[COLUMN_INDEX[move.source]][: -move.count]

    for move in homeward:
        if is_safe(layout, faces[layout.columns[COLUMN_INDEX[move.source]][-1]]):
            yield move
    yield from _turning(layout, between)
    if all(layout.columns) and _a_king_waits(layout, faces):
        yield from (move for move in between if not left_by(move))
    yield from _turning(layout, homeward)
    yield from (move for move in legal if move.source == WASTE and move != turn_in(layout))
    if rules.stock_can_play(layout, faces):
        yield turn_in(layout)
    for move in legal:
        if move.source in FOUNDATIONS and _lets_a_card_turn(rules, layout, move, faces):
            yield move
    yield from homeward
    for move in between:
        uncovered = faces.get(left_by(move)[-1]) if left_by(move) else None
        if uncovered and goes_home(layout, uncovered):
            yield move


def _turning(layout: Layout, moves: list[Move]) -> list[Move]:
    """Picks the moves that turn a card up, those in the deepest columns first."""

    def down(move: Move) -> int:
        index = COLUMN_INDEX[move.source]
        return layout.down[index] if move.count == len(layout.face_up(index)) else 0

    return sorted(filter(down, moves), key=down, reverse=True)


def _a_king_waits(layout: Layout, faces: Faces) -> bool:
    covering = [
        cards[down] for cards, down in zip(layout.columns, layout.down, strict=True) if down
    ]
    waiting = (*covering, *layout.waste, *layout.stock)
    return any(card in faces and RANK[faces[card]] == KING for card in waiting)


def _lets_a_card_turn(rules: KlondikeRules, layout: Layout, move: Move, faces: Faces) -> bool:
    after = rules.moved(layout, move, faces)
    if is_safe(after, faces[after.columns[COLUMN_INDEX[move.target]][-1]]):
        return False
    onto = [m for m in rules.legal_moves(after, faces) if m.target == move.target]
    return bool(_turning(after, [m for m in onto if m.source in COLUMNS]))
