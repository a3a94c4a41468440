"""Working out what a written solution means by playing it."""

from dataclasses import dataclass
from itertools import pairwise

from ..autoplay import autoplay as play_automatic
from ..board import Board
from ..errors import GameError
from ..moves import COLUMNS, Move
from .card_moves import CardMove
from .notation import Written, written_moves

_MOST_TRIES = 20_000
"""Bounds the moves played in looking for what bare moves into empty columns meant."""


@dataclass(frozen=True, slots=True)
class Fault:
    """The first illegal move."""

    number: int
    """From 1."""
    written: str
    reason: str


@dataclass(frozen=True, slots=True)
class Reading:
    moves: tuple[Move, ...]
    """One for each written move, up to any fault."""
    autoplay: bool
    """Whether they are to be played with autoplay on."""
    board: Board
    """Where they lead."""
    fault: Fault | None
    spare: int = 0
    """How many moves are written after the winning one. The first is the `fault`."""


def read_moves(text: str, opening: Board, *, autoplay: bool | None = None) -> Reading:
    """Play a solution. Raises `BadText` if it is not one; an illegal move is the result's `fault`.

    Writers differ on automatic moves and on bare moves into an empty column. The result is the
    reading that wins or, if none does, the one that gets furthest. `autoplay` settles the first.
    """
    written = written_moves(text, opening)
    settings = (False, True) if autoplay is None else (autoplay,)
    readings = [_furthest(written, opening, setting) for setting in settings]
    return max(
        readings, key=lambda reading: (not reading.fault, reading.board.won, len(reading.moves))
    )


def _furthest(written: list[Written | CardMove], opening: Board, autoplay: bool) -> Reading:
    """A depth-first search, which branches only where a move has several meanings."""
    counts_given = any(isinstance(move, Written) and move.count for move in written)
    line: list[Move] = []
    best, furthest = (opening, line[:]), (opening.won, 0)
    fault = None
    seen = set()
    stack = [(0, opening, move) for move in _meanings(written[0], opening, autoplay, counts_given)]
    tries = 0
    while stack and furthest != (True, len(written)):
        tries += 1
        if tries > _MOST_TRIES and (fault or furthest[1] == len(written)):
            break
        index, board, meaning = stack.pop()
        try:
            move = meaning.on(board) if isinstance(meaning, CardMove) else meaning
            board = board.play(move)
        except GameError as error:
            if (board.won, index) == furthest:
                fault = fault or Fault(index + 1, str(written[index]), error.message)
            continue
        if autoplay:
            board, _automatic = play_automatic(board)
        line[index:] = [move]
        if (board.won, len(line)) > furthest:
            best, furthest, fault = (board, line[:]), (board.won, len(line)), None
        if len(line) < len(written) and (index, board) not in seen:
            seen.add((index, board))
            meanings = _meanings(written[index + 1], board, autoplay, counts_given)
            stack += [(index + 1, board, meaning) for meaning in meanings]
    spare = len(written) - len(best[1]) if best[0].won else 0
    return Reading(tuple(best[1]), autoplay, best[0], fault, spare)


def _meanings(
    written: Written | CardMove, board: Board, autoplay: bool, counts_given: bool
) -> list[Move | CardMove]:
    """The likeliest last. There is always one, even if it is illegal."""
    if isinstance(written, CardMove):
        return [written]
    counts = [written.count or 1]
    if not written.count and written.source in COLUMNS and written.target in COLUMNS:
        source, target = board.cards_in(written.source), board.cards_in(written.target)
        run = 1
        for card, onto in pairwise(reversed(source)):
            if not board.rules.builds(card, onto):
                break
            run += 1
        if source and target:
            fitting = (n for n in range(1, run + 1) if board.rules.builds(source[-n], target[-1]))
            counts = [next(fitting, 1)]
        elif not counts_given:
            # People leave out automatic moves and mean the run; programs write all and mean a card.
            counts = [*range(1, run + 1)] if autoplay else [*range(2, run + 1), 1]
    return [Move(written.source, written.target, count) for count in counts]
