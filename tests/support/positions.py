"""Positions from the middle of games."""

import random

from hypothesis import strategies as st

from freecell_race.engine import Game, Rules, deal
from tests.support.oracle import moves_of, rows

ALL_RULES = [
    *(Rules.of(variant, cells) for variant in ("freecell", "bakers") for cells in range(9)),
    Rules.of("eight_off"),
]


def opening_of(row):
    """The deal of one of the oracle's rows."""
    return deal(row["deal"], Rules.of(row["variant"], row["cells"]))


def after(opening, moves, *, autoplay=False):
    game = Game(opening, autoplay=autoplay)
    for move in moves:
        game.play(move)
    return game.board


def random_moves(opening, count, seed, *, autoplay=False):
    """Up to `count` legal moves with no plan."""
    rng, game, moves = random.Random(seed), Game(opening, autoplay=autoplay), []
    while len(moves) < count and (legal := list(game.board.legal_moves())):
        moves.append(rng.choice(legal))
        game.play(moves[-1])
    return moves


@st.composite
def positions(draw):
    """Part of the way through a win, then a few moves astray."""
    row = rows("solutions")[draw(st.integers(0, len(rows("solutions")) - 1))]
    line = moves_of(row)
    board = after(opening_of(row), line[: draw(st.integers(0, len(line)))])
    return after(board, random_moves(board, draw(st.integers(0, 6)), draw(st.integers(0, 999))))
