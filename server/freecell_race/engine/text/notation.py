"""Standard notation: a move's source, then its destination."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from ..board import Board
from ..cards import card_of
from ..game import Game
from ..moves import CELLS, COLUMNS, HOME, Move, Pile
from .card_moves import CARD_MOVE, CardMove
from .pasted import BadText, plain, quoted
from .words import SPELLINGS, cards_of, words_in

MAX_MOVES_LENGTH = 250_000
"""Characters: room for Freecell Solver to print a board after each of 700 moves."""

MAX_MOVES = 10_000

_MOVES_A_LINE = 10

_LETTER = dict(zip((*COLUMNS, *CELLS, HOME), "12345678abcdefgkh", strict=True))
_PILE = {letter.upper(): pile for pile, letter in _LETTER.items()}

_MOVE = re.compile(r"([1-8A-GK])[->]?([1-8A-GKH])(?:V([1-9A-D]))?")
_LIKE_A_MOVE = re.compile(r"\w\w(V\w+)?", re.ASCII)
_ARROW = re.compile(r"(?:->|=>|→)")
_NUMBERING = re.compile(r"\b(?:\d{1,5}[.):]|MOVE(?: \d{1,5})?:)(?=\s+\w)")
_TITLE = re.compile(r"^\W*(?:FREECELL +)?(?:GAME|DEAL) *(?:#|NO\.?|NUMBER)? *\d+(?:,\d{3})*\b")
_LABEL = re.compile(r"\s*+(?:#\d+\b:?|[^:#]*(?:#\d[^:#]*)?:)")
_WORD = re.compile(r"\w[^\s,;|.]*")
_BOARD_LINE = re.compile(r"\s*(FOUNDATIONS?|FOUNDS?|HOME|FREE ?CELLS|CELLS|FC|):")
_SOLVER_BANNER = "-=-=-=-=-=-=-=-=-=-=-=-"
_SOLVER_RULER = " --  --  --  --  --  --  --  --"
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


def written_moves(text: str, opening: Board) -> list[Written | CardMove]:
    """The moves in standard notation, by card or in Freecell Solver's sentences, without prose."""
    if len(text) > MAX_MOVES_LENGTH:
        raise BadText(
            "too_long",
            f"A solution may have up to {MAX_MOVES_LENGTH:,} characters, and this has more.",
        )
    lines = _ARROW.sub(">", plain(text)).splitlines()
    moves: list[Written | CardMove]
    if any(map(_LIKE_A_SENTENCE.search, lines)):
        moves = [move for n, line in enumerate(lines, 1) for move in _from_sentence(line, n)]
    elif _SOLVER_BANNER in text and _SOLVER_RULER in text:
        moves = []
    else:
        moves = list(_from_lists(lines, opening))
    if not moves and _SOLVER_BANNER in text:
        raise BadText("no_moves", "Freecell Solver printed boards here. Add -m for the moves.")
    if not moves:
        raise BadText("no_moves", "A solution lists moves such as 3a or 72, and this has none.")
    if len(moves) > MAX_MOVES:
        raise BadText(
            "too_long", f"A solution may have up to {MAX_MOVES:,} moves, not {len(moves):,}."
        )
    return moves


def _from_lists(lines: list[str], opening: Board) -> Iterator[Written | CardMove]:
    lines = list(map(_bare, _without_row_numbers(_without_board(lines, opening))))
    by_card = any(map(_only_card_moves, lines))
    # Some write f for a foundation, which is clear wherever there is no cell f.
    targets = _PILE if _PILE["F"] in CELLS[: opening.rules.cells] else _PILE | {"F": HOME}
    for number, line in enumerate(lines, 1):
        yield from _from_cards(line, number) if by_card else _from_notation(line, number, targets)


def _without_board(lines: list[str], opening: Board) -> list[str]:
    """Blanks a copy of the opening, since cards such as 2H and 8C look like moves."""
    words = [words_in(_NUMBERING.sub(" ", line)) for line in lines]
    shown = [tuple(cards_of(line)) for line in words]
    rows = [tuple(filter(None, row)) for row in zip_longest(*opening.columns)]
    homes = (card_of(rank, suit) for suit, rank in enumerate(opening.foundations) if rank)
    top = {*filter(None, opening.cells), *homes}
    for layout in (rows, list(filter(None, opening.columns)), [sum(rows, ())]):
        all_like_moves = all(_MOVE.fullmatch(card) for cards in layout for card in cards)
        if set(layout) <= set(shown) and not all_like_moves:
            board = {shown.index(cards) for cards in layout}
            board |= {index for index in range(min(board)) if top and set(shown[index]) == top}
            return ["" if index in board else line for index, line in enumerate(lines)]
    return lines


def _without_row_numbers(lines: list[str]) -> Iterator[str]:
    """Drops a count of 1, 2, 3 down the margin, since from 12 on it looks like moves."""
    expected = 1
    for line in lines:
        counted = re.match(rf"\s*{expected}[\s,;|]+(?=\w\S)", line)
        is_title = counted and expected == 1 and not _starts_with_a_move(line[counted.end() :])
        if counted and not is_title:
            expected += 1
            yield line[counted.end() :]
        else:
            yield line


def _starts_with_a_move(line: str) -> bool:
    words = _WORD.findall(line)
    return bool(words and _MOVE.fullmatch(words[0])) or bool(CARD_MOVE.match(line.lstrip()))


def _bare(line: str) -> str:
    """Strips a line of its title or label, its numbering and its comment."""
    if _BOARD_LINE.match(line):
        return ""
    title = _TITLE.match(line)
    if title and _starts_with_a_move(after := line[title.end() :].lstrip(" :-")):
        line = after
    elif (label := _LABEL.match(line)) and not _starts_with_a_move(line.replace("#", "#_")):
        after = _NUMBERING.sub(" ", line[label.end() :])
        # What follows a label is a count or a time if it stands alone, as in "Moves: 82".
        if _starts_with_a_move(after) and len(_WORD.findall(after)) > 1:
            line = after
    return _NUMBERING.sub(" ", line.partition("#")[0])


def _only_card_moves(line: str) -> bool:
    rest, found = CARD_MOVE.subn("", line)
    return bool(found) and not _WORD.search(rest)


def _from_cards(line: str, number: int) -> Iterator[CardMove]:
    words = _WORD.findall(line)
    if _only_card_moves(line):
        yield from map(CardMove.of, CARD_MOVE.finditer(line))
    # "As" is a word as well as a card.
    elif set(words) - {"AS"} & SPELLINGS.keys() or words[1:2] in (["TO"], ["OUT"], ["HOME"]):
        raise BadText(
            "bad_move",
            f'Line {number} is not a move such as "6C to 7D", "JS to cell" or "AD home".',
        )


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


def _from_notation(line: str, number: int, targets: dict[str, Pile]) -> Iterator[Written]:
    if not (words := _WORD.findall(line)):
        return
    matches = [_MOVE.fullmatch(word) for word in words]
    mostly_moves = 2 * sum(map(bool, matches)) > len(words)
    streak = any(map(all, zip(matches, matches[1:], matches[2:], strict=False)))
    if not (matches[0] or mostly_moves or streak or all(map(_LIKE_A_MOVE.fullmatch, words))):
        return
    for index, (word, match) in enumerate(zip(words, matches, strict=True)):
        if match:
            count = int(match[3], 16) if match[3] else None
            yield Written(_PILE[match[1]], targets[match[2]], count)
        elif index or not word.endswith(":"):
            raise BadText(
                "bad_move",
                f"Line {number} has {quoted(word.lower())}, which is not a move such as 3a or 72.",
            )
