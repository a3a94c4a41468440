import json

import pytest

from freecell_race.games import game_for
from tests.support.cli import one_line, run
from tests.support.hidden_play import line_of
from tests.support.oracle import rows


def test_deal_prints_every_card():
    row = next(row for row in rows("hidden-deals") if row["variant"] == "spider_2")
    printed = json.loads(run("deal", row["deal"], "--variant", "spider_2", "--json").stdout)
    assert printed == {"columns": row["columns"], "down": [5] * 4 + [4] * 6, "stock": row["stock"]}
    lines = run("deal", 1, "--variant", "klondike_3").stdout.splitlines()
    assert lines[:2] == ["QH 7h 5d jc 9h 2d jd", "   TS 9s kc kd 5h 7c"]
    assert lines[7].startswith("Stock: 4H AC 4D")


def test_solve_wins_the_highest_deal():
    heading, *lines = run("solve", 2**53 - 1, "--variant", "spider_1").stdout.splitlines()
    play = game_for("spider_1").start(2**53 - 1, autoplay=False)
    for move in line_of(" ".join(lines)):
        play.move(move)
    assert play.won
    assert heading.endswith(f": {play.moves}")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (f"deal {2**53}", "1 to 9,007,199,254,740,991"),
        ("deal 1 --fc-solve", "for FreeCell and its variants, not Klondike"),
        ("solve board.txt", "needs a deal's number"),
        ("verify 1 moves.txt", "for FreeCell and its variants, not Klondike"),
    ],
)
def test_what_these_games_lack_is_refused_in_a_sentence(arguments, words):
    assert words in one_line(run(*arguments.split(), "--variant", "klondike_1"), 2)
