"""The rules again, in the form that is fastest to search. The engine replays whatever is found.

Safe cards go home by themselves here, which never loses a game that could be won.
"""

from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

from ..engine import COLUMNS, DECK, Board, Rules
from ..engine.cards import SUITS
from .columns import BIT, CARDS, CELL, EMPTY_COLUMN, FOUNDATION, RANK, Column, cards_taken
from .weights import Weights

Position: TypeAlias = tuple[list[Column], int, int, int]
"""The columns, the cards in cells, the cards that go home next, and the key.

The key says what each card lies on, in six bits a card. So it ignores the order of columns and
cells, and unlike a hash it never confuses two positions.
"""

Step: TypeAlias = tuple[int, int]
"""A card, with the run on it, and where it goes: a card, EMPTY_COLUMN, CELL or FOUNDATION."""

Option: TypeAlias = tuple[int, int, int, float]
"""A step, then the key and the change in cost that it leads to before any card goes home."""

WON = 0
"""The key of the position with every card home."""

_INDEX = {card: index for index, card in enumerate(DECK)}
_LYING = tuple((*((place + 1) << 6 * card for place in range(FOUNDATION)), 0) for card in CARDS)
_THIS_AND_NEXT = tuple(bit | bit << len(SUITS) for bit in BIT)

_cards_taken = cache(cards_taken)


class Table:
    """Moves and costs under one set of rules and one set of weights."""

    def __init__(self, rules: Rules, weights: Weights) -> None:
        self.weights = weights
        self._cells = rules.cells
        self._by_suit = rules.variant.by_suit
        self._empty = Column(_cards_taken(rules), weights)
        self._limits = _run_limits(rules)
        self._in_cell = [weights.card + weights.cell + weights.cell_rank * rank for rank in RANK]
        self._cramp = [weights.cramp / (room + 1) for room in range(rules.cells + len(COLUMNS) + 2)]

    def position(self, board: Board) -> Position:
        columns, cells, key = [], 0, 0
        for cards in board.columns:
            column = self._empty
            for card in map(_INDEX.__getitem__, cards):
                key += _LYING[card][column.card]
                column = column.plus(card)
            columns.append(column)
        for card in (_INDEX[name] for name in board.cells if name):
            key += _LYING[card][CELL]
            cells |= BIT[card]
        wanted = sum(1 << rank * len(SUITS) + suit for suit, rank in enumerate(board.foundations))
        return self._settled(columns, cells, wanted, key)

    def cost(self, position: Position) -> float:
        columns, cells, wanted, _ = position
        cost = self._cramp[self._cells - cells.bit_count() + columns.count(self._empty)]
        for column in columns:
            cost += column.cost
            if column.cards & wanted:
                cost += self.weights.digging * column.cards_over(wanted)
        for card in _cards_in(cells):
            cost += self._in_cell[card]
        return cost

    def options(self, position: Position) -> tuple[list[Option], list[Step]]:
        """Every step worth trying: those that send no card home, then the others."""
        columns, cells, wanted, key = position
        empty, digging, cramp = self._empty, self.weights.digging, self._cramp
        free, spare = self._cells - cells.bit_count(), columns.count(empty)
        room = free + spare
        safe = self._safe(wanted)
        onto_card, into_empty = self._limits[free][spare]
        targets = [column for column in columns if column.size] + [empty] * bool(spare)
        taken = 0
        for target in targets:
            taken |= target.takes

        quiet: list[Option] = []
        homeward: list[Step] = []
        for column in targets:
            if column.bit & wanted:
                homeward.append((column.card, FOUNDATION))
            for count, head in enumerate(column.run, 1):
                to_cell = free and count == 1
                if not (to_cell or head.bit & taken):
                    continue
                card, rest = head.card, head.under
                lying = _LYING[card]
                lifted = key - lying[rest.card]
                uncovered = (rest.cards & wanted).bit_count()
                change = rest.cost - column.cost - digging * count * uncovered - cramp[room]
                room_left = room + (rest is empty)
                found = []
                if to_cell:
                    put = self._in_cell[card] + cramp[room_left - 1]
                    found.append((card, CELL, lifted + lying[CELL], change + put))
                for target in targets if head.bit & taken else ():
                    limit = onto_card if target.size else into_empty
                    if target.takes & head.bit and count <= limit:
                        put = target.plus_run(column, count).cost - target.cost
                        put += digging * count * (target.cards & wanted).bit_count()
                        put += cramp[room_left - (target is empty)]
                        found.append((card, target.card, lifted + lying[target.card], change + put))
                if rest.bit & safe:
                    homeward += [option[:2] for option in found]
                else:
                    quiet += found

        homeward += [(card, FOUNDATION) for card in _cards_in(cells & wanted)]
        if cells & taken:
            quiet += self._out_of_cells(position, targets, room)
        return quiet, homeward

    def _out_of_cells(
        self, position: Position, targets: list[Column], room: int
    ) -> Iterator[Option]:
        _, cells, wanted, key = position
        for target in targets:
            if not cells & target.takes:
                continue
            change = self.weights.digging * (target.cards & wanted).bit_count() - target.cost
            change += self._cramp[room + bool(target.size)] - self._cramp[room]
            for card in _cards_in(cells & target.takes):
                after = key - _LYING[card][CELL] + _LYING[card][target.card]
                yield (
                    card,
                    target.card,
                    after,
                    change + target.plus(card).cost - self._in_cell[card],
                )

    def play(self, position: Position, card: int, onto: int) -> Position | None:
        """The position after a step, or None if it is not legal."""
        before, cells, wanted, key = position
        bit, columns, count, source = BIT[card], before.copy(), 1, None
        free = self._cells - cells.bit_count()
        if cells & bit:
            cells ^= bit
            key -= _LYING[card][CELL]
        else:
            for index, source in enumerate(before):
                if source.run_cards & bit:
                    count = RANK[card] - RANK[source.card] + 1
                    rest = columns[index] = source.run[count - 1].under
                    key -= _LYING[card][rest.card]
                    break
            else:
                return None

        if onto == FOUNDATION:
            if count > 1 or not wanted & bit:
                return None
            wanted ^= _THIS_AND_NEXT[card]
        elif onto == CELL:
            if count > 1 or not free:
                return None
            cells |= bit
        else:
            if (
                count > 1
                and count > self._limits[free][before.count(self._empty)][onto == EMPTY_COLUMN]
            ):
                return None
            for index, target in enumerate(before):
                if target.card == onto and target.takes & bit:
                    columns[index] = target.plus_run(source, count) if source else target.plus(card)
                    break
            else:
                return None
        return self._settled(columns, cells, wanted, key + _LYING[card][onto])

    def _settled(self, columns: list[Column], cells: int, wanted: int, key: int) -> Position:
        """The position once every safe card has gone home."""
        before = None
        while wanted != before:
            before, safe = wanted, self._safe(wanted)
            for column in columns:
                if column.bit & safe:
                    columns[columns.index(column)] = column.under
                    key -= _LYING[column.card][column.under.card]
                    wanted ^= _THIS_AND_NEXT[column.card]
            if cells & safe:
                for card in _cards_in(cells & safe):
                    key -= _LYING[card][CELL]
                    wanted ^= _THIS_AND_NEXT[card]
                cells &= ~safe
        return columns, cells, wanted, key

    def _safe(self, wanted: int) -> int:
        return wanted if self._by_suit else _safe_in_alternating_colours(wanted)


def is_home(position: Position, card: int) -> bool:
    columns, cells, _, _ = position
    return not cells & BIT[card] and not any(column.cards & BIT[card] for column in columns)


@cache
def _safe_in_alternating_colours(wanted: int) -> int:
    """The engine's rule for autoplay. There are only 14 ** 4 states of the foundations."""
    cards = sorted(_cards_in(wanted), key=lambda card: card % len(SUITS))
    clubs, diamonds, hearts, spades = homes = [card // len(SUITS) for card in cards]
    red, black = min(diamonds, hearts), min(clubs, spades)
    return sum(
        1 << card
        for card, home, other_colour in zip(cards, homes, (red, black, black, red), strict=True)
        if home <= max(1, other_colour)
    )


@cache
def _run_limits(rules: Rules) -> list[list[tuple[int, int]]]:
    """By empty cells and empty columns: the longest run onto a card, and into an empty column."""
    return [
        [
            (rules.run_limit(free, spare), rules.run_limit(free, max(0, spare - 1)))
            for spare in range(len(COLUMNS) + 1)
        ]
        for free in range(rules.cells + 1)
    ]


def _cards_in(mask: int) -> Iterator[int]:
    while mask:
        card = mask.bit_length() - 1
        yield card
        mask ^= 1 << card
