"""A complete best-first search of Klondike, for a player who knows every card.

A card is its index in `DECK`, plus `_DOWN` while it is face down. The talon is the waste followed
by the stock, and playing any card that turning can reach is one step. Four shortcuts lose no win:
the order of columns is ignored, a card that nothing could ever need goes home at once, a run is
split only to send home the card that this uncovers, and a card that can wait comes into a column
only when it has something to hold.
"""

import sys
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from ...engine import DECK, HOME, Move
from ...solver import Solution
from ..hidden.rules import Faces, Layout
from ..hidden.trails import Trail, unwound
from .deadlocks import is_deadlocked
from .rules import COLUMNS, FOUNDATIONS, WASTE, fits, within_reach

_Position: TypeAlias = tuple[tuple[bytes, ...], tuple[int, ...], bytes, int]
"""The columns, the ranks home, the talon, and how much of that is the waste."""

_Step: TypeAlias = tuple[tuple[Move, ...], list[bytes], list[int], bytes, int]

_DOWN = 64
_NUMBER = {face: number for number, face in enumerate(DECK)}
_TAKES = [[_NUMBER[card] for card in DECK if fits(card, onto)] for onto in (*DECK, None)]
"""The cards that go on each card, and last those that go into an empty column."""

_SENT_HOME = [Move(pile, HOME) for pile in COLUMNS]


class _Weights(NamedTuple):
    """What each such card, and each move or tap so far, adds to a position's cost."""

    face_down: float
    in_the_way: float
    """Above a lower card of its suit."""
    in_talon: float
    in_column: float
    move: float


class _Attempt(NamedTuple):
    budget: int
    weights: _Weights
    complete: bool = False
    """Whether cards may come back down. Few wins need that, but a proof of a loss does."""
    talon_band: int = 32
    """Talons whose sizes differ by this much have queues of their own."""


FIRST_ATTEMPT = 1200

_ATTEMPTS = (
    _Attempt(FIRST_ATTEMPT, _Weights(3, 2, 2, 0.6, 0.3), complete=True),
    _Attempt(1200, _Weights(3, 2, 2, 0.6, 0.03)),
    _Attempt(1500, _Weights(3, 1, 1, 1, 0.1)),
    _Attempt(6000, _Weights(3, 3, 0.5, 1, 0.02), talon_band=3),
    _Attempt(10_000, _Weights(3, 2, 0.8, 0.6, 0.03)),
    _Attempt(40_000, _Weights(3, 2, 2, 0.6, 0.03), talon_band=2),
    _Attempt(sys.maxsize, _Weights(3, 2, 0.8, 0.6, 0.03), complete=True),
)
"""A deal that traps one set of weights rarely traps all."""


def search(turns: int, layout: Layout, faces: Faces, budget: int, taste: int) -> Solution:
    """Makes short attempts with different weights, and then one with all that is left."""
    if is_deadlocked(layout, faces):
        return Solution("unwinnable", (), 0)
    examined, needs_complete = 0, False
    for attempt in _ATTEMPTS:
        if needs_complete and not attempt.complete:
            continue
        weights = attempt.weights._replace(move=attempt.weights.move / (1 + taste / 4))
        attempt = attempt._replace(budget=min(attempt.budget, budget - examined), weights=weights)
        solution = _attempted(turns, layout, faces, attempt)
        examined += solution.positions
        if solution.verdict == "unwinnable" and not attempt.complete:
            needs_complete = True
        elif solution.verdict != "unknown":
            return replace(solution, positions=examined)
    return Solution("unknown", (), examined)


def _attempted(turns: int, layout: Layout, faces: Faces, attempt: _Attempt) -> Solution:
    """Keeps a queue for each number of face-down cards, so that no dead end takes all the time."""
    budget, weights, complete, talon_band = attempt
    costs, move_cost, talon_cost = _Costs(weights), weights.move, weights.in_talon
    start, first_moves = _settled(_step_to(layout, faces))
    seen = {_key(start, turns)}
    queues: dict[int, list[tuple[float, int, int, _Position, Trail]]] = defaultdict(list)
    queues[0].append((0, 0, 0, start, (None, first_moves)))
    examined = 0
    while waiting := [queues[lane] for lane in sorted(queues, reverse=True) if queues[lane]]:
        for queue in waiting:
            if examined >= budget:
                return Solution("unknown", (), examined)
            examined += 1
            _, _, length, position, trail = heappop(queue)
            if sum(position[1]) == len(DECK):
                return Solution("winnable", unwound(trail), examined)
            for step in _steps(position, turns, complete):
                after, moves = _settled(step)
                if (key := _key(after, turns)) not in seen:
                    seen.add(key)
                    longer = length + len(moves)
                    cost, down = move_cost * longer + talon_cost * len(after[2]), 0
                    for column in after[0]:
                        column_cost, column_down = costs[column]
                        cost += column_cost
                        down += column_down
                    lane = 32 * down + len(after[2]) // talon_band
                    heappush(queues[lane], (cost, -len(seen), longer, after, (trail, moves)))
    return Solution("unwinnable", (), examined)


class _Costs(dict[bytes, tuple[float, int]]):
    """Each column's cost and its number of face-down cards, worked out once."""

    def __init__(self, weights: _Weights) -> None:
        self._weights = weights

    def __missing__(self, column: bytes) -> tuple[float, int]:
        down = sum(card >= _DOWN for card in column)
        lowest, in_the_way = [_DOWN] * 4, 0
        for card in column:
            in_the_way += card % _DOWN > lowest[card & 3]
            lowest[card & 3] = min(lowest[card & 3], card % _DOWN)
        weights = self._weights
        cost = weights.face_down * down + weights.in_the_way * in_the_way
        self[column] = cost + weights.in_column * len(column), down
        return self[column]


def _step_to(layout: Layout, faces: Faces) -> _Step:
    columns = [
        bytes(_NUMBER[faces[card]] + _DOWN * (row < down) for row, card in enumerate(column))
        for column, down in zip(layout.columns, layout.down, strict=True)
    ]
    talon = bytes(_NUMBER[faces[card]] for card in layout.waste + layout.stock)
    return (), columns, list(map(len, layout.foundations)), talon, len(layout.waste)


def _key(position: _Position, turns: int) -> Hashable:
    columns, _, talon, in_waste = position
    # Turning alone leads to and fro between all the places that a pass from the start stops at.
    off_beat = in_waste % turns and in_waste < len(talon)
    return b"\xff".join([*sorted(columns), talon]), in_waste if off_beat else 0


def _steps(position: _Position, turns: int, complete: bool) -> Iterator[_Step]:
    columns, home, talon, in_waste = position
    places: dict[int, list[int]] = {}
    for index, column in enumerate(columns):
        if column or index == columns.index(b""):
            for card in _TAKES[column[-1] if column else -1]:
                places.setdefault(card, []).append(index)
    yield from _column_steps(position, places)
    wanted = _wanted(position, turns)
    for index, taps in within_reach(len(talon), in_waste, turns).items():
        card = talon[index]
        if home[card & 3] == card >> 2:
            rest = talon[:index] + talon[index + 1 :]
            yield (*taps, Move(WASTE, HOME)), list(columns), _raised(home, card), rest, index
        for target in places.get(card, ()) if wanted[card] else ():
            after, rest = list(columns), talon[:index] + talon[index + 1 :]
            after[target] += bytes((card,))
            yield (*taps, Move(WASTE, COLUMNS[target])), after, list(home), rest, index
    for suit, rank in enumerate(home if complete else ()):
        card = (rank - 1) * 4 + suit
        for target in places.get(card, ()) if wanted[card] else ():
            after, lowered = list(columns), list(home)
            after[target] += bytes((card,))
            lowered[suit] -= 1
            yield (Move(FOUNDATIONS[suit], COLUMNS[target]),), after, lowered, talon, in_waste


def _wanted(position: _Position, turns: int) -> list[bool]:
    """Marks the cards that have a reason to be put in a column.

    One that is home, or in a talon that turns singly, loses nothing by waiting until a card that
    is wanted can lie on it, or is under it at home.
    """
    columns, home, talon, _ = position
    wanted = [False] * len(DECK)
    for column in columns:
        under = _DOWN
        for card in column:
            if card < _DOWN and (under >= _DOWN or home[under & 3] == under >> 2):
                wanted[card] = True
            under = card
    for card in range(len(DECK)):
        holds = card >= 8 and (wanted[_TAKES[card][0]] or wanted[_TAKES[card][1]])
        if card >> 2 < home[card & 3]:
            wanted[card] = holds or (card >= 4 and wanted[card - 4])
        elif card in talon:
            wanted[card] = holds or turns > 1
    return wanted


def _column_steps(position: _Position, places: dict[int, list[int]]) -> Iterator[_Step]:
    columns, home, talon, in_waste = position
    for source, column in enumerate(columns):
        if column and home[column[-1] & 3] == column[-1] >> 2:
            after = list(columns)
            after[source] = _turned_up(column[:-1])
            yield (_SENT_HOME[source],), after, _raised(home, column[-1]), talon, in_waste
        for row, card in enumerate(column):
            for target in places.get(card, ()):
                move = Move(COLUMNS[source], COLUMNS[target], len(column) - row)
                after = list(columns)
                after[target] += column[row:]
                under = column[row - 1] if row else _DOWN
                if under >= _DOWN:
                    after[source] = _turned_up(column[:row])
                    yield (move,), after, list(home), talon, in_waste
                elif home[under & 3] == under >> 2:
                    after[source] = _turned_up(column[: row - 1])
                    yield (move, _SENT_HOME[source]), after, _raised(home, under), talon, in_waste


def _settled(step: _Step) -> tuple[_Position, tuple[Move, ...]]:
    """Sends home what is safe. Cards can come back down, so this is stricter than autoplay."""
    moves, columns, home, talon, in_waste = step
    again = True
    while again:
        again = False
        for index, column in enumerate(columns):
            if not column or home[suit := column[-1] & 3] != (below := column[-1] >> 2):
                continue
            # The other suit of a colour is `suit ^ 3`.
            if below < 2 or min(home[suit ^ 1], home[suit ^ 2], home[suit ^ 3] + 1) >= below:
                columns[index] = _turned_up(column[:-1])
                home[suit] += 1
                moves += (_SENT_HOME[index],)
                again = True
    return (tuple(columns), tuple(home), talon, in_waste), moves


def _raised(home: tuple[int, ...], card: int) -> list[int]:
    raised = list(home)
    raised[card & 3] += 1
    return raised


def _turned_up(column: bytes) -> bytes:
    return column[:-1] + bytes((column[-1] - _DOWN,)) if column and column[-1] >= _DOWN else column
