import json

import pytest

from tests.support.cli import one_line, run


def test_it_accepts_what_solve_prints(tmp_path):
    (tmp_path / "moves.txt").write_text(run("solve", 6).stdout)
    (tmp_path / "board.txt").write_text(run("deal", 6).stdout)
    result = run("verify", tmp_path / "board.txt", tmp_path / "moves.txt")
    assert (result.returncode, result.stdout[:17]) == (0, "The solution wins")


def test_it_names_the_first_illegal_move():
    result = run("verify", 1, input="6a 6b 1a 2a")
    assert result.returncode == 1
    assert result.stdout == "Move 3 (1a) is illegal. That cell already holds the 3 of Diamonds.\n"


def test_legal_moves_that_stop_short_are_not_a_win():
    result = run("verify", 1, "--autoplay", input="6a 6b")
    assert (result.returncode, result.stdout) == (
        1,
        "Every move is legal, but they end with 3 of 52 home.\n",
    )


def test_json_says_the_same():
    printed = json.loads(run("verify", 1, "--json", input="1a 2h").stdout)
    assert (printed["wins"], printed["moves"], printed["home"]) == (False, 1, 0)
    assert (printed["illegal"]["number"], printed["illegal"]["written"]) == (2, "2h")


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [("1", "6a 9z", '"9z"'), ("1", "", "has none"), ("- -", "", "not both"), ("1 x", "", "'x'")],
)
def test_bad_input_exits_2_and_names_the_cause(arguments, text, cause):
    assert cause in one_line(run("verify", *arguments.split(), input=text), 2)
