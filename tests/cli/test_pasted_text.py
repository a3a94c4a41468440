"""`deal`, `solve` and `verify` on text as people give it."""

import json

import pytest
from click.testing import CliRunner

from freecell_race.cli import cli
from freecell_race.engine import Rules, deal
from freecell_race.engine.text import BadText, write_moves
from tests.support.fc_solve import fc_solve
from tests.support.oracle import solution

WIN = write_moves(deal(1, Rules.of()), solution(1), autoplay=False)


def call(*arguments, text=None):
    return CliRunner().invoke(cli, arguments, input=text, catch_exceptions=False)


@pytest.mark.parametrize("typed", ["#1", " 1 ", "\uff11", "Deal 1"])
@pytest.mark.parametrize("command", ["deal", "solve", "verify"])
def test_each_command_reads_a_number_alike(command, typed):
    result = call(command, typed, text=WIN)
    assert (result.exit_code, result.output) == (0, call(command, "1", text=WIN).output)


def test_a_file_named_like_a_title_is_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deal2").write_text(call("deal", "1").output)
    assert call("verify", "deal2", text=WIN).exit_code == 0


def test_a_board_for_freecell_solver_keeps_its_rules():
    board = call("deal", "1", "--variant", "eight_off", "--fc-solve").output
    assert "is solveable" in fc_solve(board, Rules.of("eight_off"), "-l", "cj")
    expected = call("solve", "1", "--variant", "eight_off").output
    assert call("solve", "-", text=board).output == expected
    with pytest.raises(BadText, match="is for Eight Off"):
        call("solve", "-", "--variant", "freecell", text=board)


def test_a_win_with_a_spare_move_says_which_move_won():
    assert f"wins at move {len(solution(1))}." in call("verify", "1", text=WIN + "12").output
    report = json.loads(call("verify", "1", "--json", text=WIN + "12").output)
    assert (report["wins"], report["illegal"], report["spare"]) == (True, None, 1)
