"""Exchanging text with Freecell Solver. `recorded/` holds output of its version 5.0.0."""

import re
from pathlib import Path

import pytest

from freecell_race.engine import Rules, deal
from freecell_race.engine.text import read_board, read_moves, write_board
from freecell_race.solver import solve
from tests.support.boards import board
from tests.support.fc_solve import fc_solve
from tests.support.positions import after

RECORDED = Path(__file__).parent / "recorded"
ENDGAME = board("7H", "", "KH QH JH TH", "QS", cells="- 6H - 8H - - 9H KS", variant="eight_off")

games = pytest.mark.parametrize(
    ("variant", "cells", "number", "played"),
    [
        ("freecell", 4, 6, 0),
        ("freecell", 4, 2, 45),
        ("freecell", 8, 3, 20),
        ("freecell", 0, 25904, 0),
        ("bakers", 5, 3, 30),
        ("eight_off", 8, 1, 0),
        ("eight_off", 8, 2, 40),
    ],
)


def position_in(variant, cells, number, played):
    opening = deal(number, Rules.of(variant, cells))
    return after(opening, solve(opening).moves[:played])


def assert_each_board_follows_from_its_move(output, start):
    reading = read_moves(output, start)
    assert reading.board.won
    shown = re.split(r"={20}", output)[:-1]
    assert len(shown) == len(reading.moves) + 1
    for played, text in enumerate(shown):
        assert read_board(text, start.rules) == after(start, reading.moves[:played])


@pytest.mark.parametrize("name", ["deal-1-snx.txt", "deal-1-sn.txt"])
def test_we_read_its_recorded_moves(name):
    reading = read_moves((RECORDED / name).read_text(), deal(1, Rules.of()))
    assert (reading.board.won, len(reading.moves)) == (True, 115)


@pytest.mark.parametrize("name", ["eight-off-parseable.txt", "eight-off-display.txt"])
def test_we_read_its_recorded_boards(name):
    assert_each_board_follows_from_its_move((RECORDED / name).read_text(), ENDGAME)


@games
@pytest.mark.parametrize("options", ["-m", "-m -sn", "-m -snx", "-p -t -sam -snx"])
def test_it_solves_our_boards_and_we_read_its_moves(variant, cells, number, played, options):
    position = position_in(variant, cells, number, played)
    output = fc_solve(write_board(position), position.rules, "-l", "cj", *options.split())
    reading = read_moves(output, position)
    assert (reading.board.won, reading.fault) == (True, None)


@games
@pytest.mark.parametrize("options", ["-p -t", "-p", ""])
def test_we_read_every_board_that_it_prints(variant, cells, number, played, options):
    position = position_in(variant, cells, number, played)
    output = fc_solve(write_board(position), position.rules, "-l", "cj", "-sam", *options.split())
    assert_each_board_follows_from_its_move(output, position)
