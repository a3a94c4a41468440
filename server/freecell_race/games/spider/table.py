"""The search's own fast copy of Spider's rules, with a cost for each position.

A card is 16 times its suit plus its rank, plus `_DOWN` while it is face down. A card whose face is
not known has rank 0, so it neither moves nor takes another.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from ...engine import Move
from ...engine.cards import KING, RANK, SUIT
from ..base import CardId
from ..hidden.rules import COLUMNS, Faces, Layout

Columns: TypeAlias = tuple[bytes, ...]

Option: TypeAlias = tuple[float, int, int, int, bytes, bytes]
"""A move's change in cost, its source, target and count, and those two columns afterwards."""

_DOWN, _RANK = 64, 15
_WHOLE_RUNS = tuple(bytes(range(16 * suit + KING, 16 * suit, -1)) for suit in range(4))


class Weights(NamedTuple):
    mixed: float
    """For a card on the next rank of another suit."""
    gap: float
    """For a card on any other rank."""
    buried: float
    """More, for each rank by which it is higher than the card under it."""
    face_down: float
    occupied: float
    """For a column that is not empty."""
    last_cards: float
    """Times the square root of a column's gaps, so that a short column is cleared first."""
    move: float


class Table(dict[bytes, tuple[float, int]]):
    """Each column's cost and the length of its last run, worked out once."""

    def __init__(self, weights: Weights) -> None:
        super().__init__({b"": (0.0, 0)})
        self.weights = weights

    def __missing__(self, column: bytes) -> tuple[float, int]:
        mixed, gap, buried, face_down, cost, last_cards, _ = self.weights
        run, gaps = 1, 0
        for under, card in pairwise(column):
            if under == card + 1 and card & _RANK and under < _DOWN:
                run += 1
                continue
            run, rise = 1, (card & _RANK) - (under & _RANK)
            if under >= _DOWN:
                cost += face_down
            if rise == -1 and card & _RANK:
                cost += mixed if (under ^ card) & 48 else 0
            else:
                gaps += 1
                cost += gap + (buried * rise if rise > 0 and under & _RANK else 0)
        found = self[column] = cost + last_cards * gaps**0.5, run if column[-1] & _RANK else 0
        return found

    def cost(self, columns: Columns) -> float:
        return sum([self[column][0] for column in columns])

    def options(self, columns: Columns, *, every: bool = False) -> Iterator[Option]:
        """Lists `every` move, or leaves out those that split a run without making a longer one."""
        by_rank: list[list[int]] = [[] for _ in range(KING + 2)]
        for index, column in enumerate(columns):
            if column:
                by_rank[column[-1] & _RANK].append(index)
        empty = [index for index, column in enumerate(columns) if not column][
            : None if every else 1
        ]
        for source, column in enumerate(columns):
            cost, run = self[column]
            for count in range(1, run + 1):
                card = column[-count]
                targets = by_rank[(card & _RANK) + 1]
                if every or run == count < len(column):
                    targets = targets + empty
                for target in targets:
                    onto = columns[target]
                    onto_cost, onto_run = self[onto]
                    if (
                        count < run
                        and not every
                        and (onto[-1] != card + 1 or onto_run + count <= run)
                    ):
                        continue
                    left, built = _turned_up(column[:-count]), _cleared(onto + column[-count:])
                    change = self[left][0] + self[built][0] - cost - onto_cost
                    yield change, source, target, count, left, built


def played(columns: Columns, option: Option) -> tuple[Columns, Move]:
    _, source, target, count, left, built = option
    after = list(columns)
    after[source], after[target] = left, built
    return tuple(after), Move(COLUMNS[source], COLUMNS[target], count)


def with_row(columns: Columns, row: bytes) -> Columns:
    return tuple([_cleared(column + row[i : i + 1]) for i, column in enumerate(columns)])


def encoded(layout: Layout, faces: Faces) -> tuple[Columns, list[bytes]]:
    """Gives the columns, and the rows that are still to be dealt."""

    def number(card: CardId) -> int:
        return 16 * SUIT[faces[card]] + RANK[faces[card]] if card in faces else 0

    columns = tuple(
        bytes(number(card) + _DOWN * (row < down) for row, card in enumerate(column))
        for column, down in zip(layout.columns, layout.down, strict=True)
    )
    stock = bytes(map(number, layout.stock))
    return columns, [stock[i : i + len(COLUMNS)] for i in range(0, len(stock), len(COLUMNS))]


def _cleared(column: bytes) -> bytes:
    return _turned_up(column[:-KING]) if column.endswith(_WHOLE_RUNS) else column


def _turned_up(column: bytes) -> bytes:
    return column[:-1] + bytes((column[-1] - _DOWN,)) if column and column[-1] >= _DOWN else column
