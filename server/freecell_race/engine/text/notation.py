"""Standard notation: a move's source, then its destination."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..board import Board
from ..game import Game
from ..moves import CELLS, COLUMNS, HOME, Move, Pile
from .pasted import BadText, plain_lines, quoted

MAX_MOVES_LENGTH = 250_000
"""Characters: room for Freecell Solver to print a board after each of 700 moves."""

MAX_MOVES = 10_000

_MOVES_A_LINE = 10

_LETTER = dict(zip((*COLUMNS, *CELLS, HOME), "12345678abcdefgkh", strict=True))
_PILE = {letter.upper(): pile for pile, letter in _LETTER.items()}

_MOVE = re.compile(r"([1-8A-GK])([1-8A-GKH])(?:V([1-9A-D]))?")
_LIKE_A_MOVE = re.compile(r"\w\w(V\w*)?")
_NUMBERING = re.compile(r"\b(?:\d{1,5}[.):]|MOVE(?: \d{1,5})?:)(?=\s+\w)")
_WORD = re.compile(r"\w[^\s,;|.]*")
_BOARD_LINE = re.compile(r"\s*(:|FOUNDATIONS:|FREECELLS:)")
_SENTENCE = re.compile(
    r"MOVE (?:A|([1-9]|1[0-3])) CARDS? FROM (STACK|FREECELL) ([0-7]) "
    r"TO (?:(STACK|FREECELL) ([0-7])|THE FOUNDATIONS)"
)
_LIKE_A_SENTENCE = re.compile(r"MOVE \w+ CARDS? ")
_PILES = {"STACK": COLUMNS, "FREECELL": CELLS}


@dataclass(frozen=True, slots=True)
class Written:
    """A move as it is written, which may leave the number of cards to the position."""

    source: Pile
    target: Pile
    count: int | None

    def __str__(self) -> str:
        run = f"v{self.count:x}" if self.count and self.count > 1 else ""
        return _LETTER[self.source] + _LETTER[self.target] + run


def write_moves(opening: Board, moves: Iterable[Move], *, autoplay: bool) -> str:
    """A player's line with the automatic moves written in, since programs' autoplay differs."""
    game = Game(opening, autoplay=autoplay)
    words = []
    for move in moves:
        before = game.board
        automatic = game.play(move)
        into_empty = move.target in COLUMNS and not before.cards_in(move.target)
        words.append(str(Written(move.source, move.target, move.count if into_empty else None)))
        words += [str(Written(home.source, HOME, None)) for home in automatic]
    starts = range(0, len(words), _MOVES_A_LINE)
    return "".join(" ".join(words[start : start + _MOVES_A_LINE]) + "\n" for start in starts)


def written_moves(text: str) -> list[Written]:
    """The moves in standard notation or in Freecell Solver's sentences, without any prose."""
    lines = plain_lines(text, "A solution", MAX_MOVES_LENGTH)
    in_sentences = any(map(_LIKE_A_SENTENCE.search, lines))
    read = _from_sentence if in_sentences else _from_notation
    moves = [move for number, line in enumerate(lines, 1) for move in read(line, number)]
    if not moves:
        raise BadText("no_moves", "A solution lists moves such as 3a or 72, and this has none.")
    if len(moves) > MAX_MOVES:
        raise BadText(
            "too_long", f"A solution may have up to {MAX_MOVES:,} moves, not {len(moves):,}."
        )
    return moves


def _from_sentence(line: str, number: int) -> Iterator[Written]:
    if match := _SENTENCE.search(line):
        count, kind, index, target_kind, target_index = match.groups()
        target = _PILES[target_kind][int(target_index)] if target_kind else HOME
        yield Written(_PILES[kind][int(index)], target, int(count or 1))
    elif _LIKE_A_SENTENCE.search(line):
        raise BadText(
            "bad_move",
            f'Line {number} is not a move such as "Move a card from stack 0 to freecell 3".',
        )


def _from_notation(line: str, number: int) -> Iterator[Written]:
    words = _WORD.findall(_NUMBERING.sub(" ", line.partition("#")[0]))
    if _BOARD_LINE.match(line) or not words:
        return
    matches = [_MOVE.fullmatch(word) for word in words]
    mostly_moves = 2 * sum(map(bool, matches)) > len(words)
    if not (matches[0] or mostly_moves or all(map(_LIKE_A_MOVE.fullmatch, words))):
        return
    for index, (word, match) in enumerate(zip(words, matches, strict=True)):
        if match:
            yield Written(_PILE[match[1]], _PILE[match[2]], int(match[3], 16) if match[3] else None)
        elif index or not word.endswith(":"):
            raise BadText(
                "bad_move",
                f"Line {number} has {quoted(word.lower())}, which is not a move such as 3a or 72.",
            )
