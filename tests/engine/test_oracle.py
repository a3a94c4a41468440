"""The engine against answers from independent programs."""

import pytest

from freecell_race.engine import Game, Rules, deal
from tests.support.oracle import moves_of, rows

LOST = [row for row in rows("verdicts") if 0 < row.get("states", 0) < 3000 or row["deal"] == 146692]


def label(row):
    return f"{row['variant']}-{row['cells']}-{row['deal']}"


def opening(row):
    return deal(row["deal"], Rules.of(row["variant"], row["cells"]))


def test_deals_match_card_for_card():
    for row in rows("deals"):
        board = deal(row["deal"], Rules.of(row["variant"]))
        assert [list(column) for column in board.columns] == row["columns"]
        assert list(board.cells) == row["cells"]


@pytest.mark.parametrize("row", rows("solutions"), ids=label)
def test_a_solvers_line_is_accepted_and_wins(row):
    game = Game(opening(row), autoplay=False)
    for move in moves_of(row):
        game.play(move)
    assert game.won


@pytest.mark.parametrize("row", [row for row in LOST if "states" in row], ids=label)
def test_a_lost_deal_has_exactly_the_known_number_of_positions(row):
    unexplored = [opening(row)]
    seen = {unexplored[0].position}
    while unexplored:
        board = unexplored.pop()
        for after in (board.play(move) for move in board.legal_moves() if move.count == 1):
            if after.position not in seen:
                seen.add(after.position)
                unexplored.append(after)
    assert len(seen) == row["states"]
