import json

import pytest

from freecell_race.engine import Rules, deal
from freecell_race.engine.text import MAX_BOARD_LENGTH, write_board
from tests.support.cli import one_line, run
from tests.support.oracle import moves_of
from tests.support.positions import after

DEAL_1 = write_board(deal(1, Rules.of()))


def solved(*arguments, **options):
    result = run("solve", *arguments, "--json", **options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_json_has_every_move_of_a_win():
    printed = solved(3, "--variant", "bakers", "--cells", 5)
    assert printed["verdict"] == "winnable"
    assert after(deal(3, Rules.of("bakers", 5)), moves_of(printed)).won


def test_a_number_a_file_and_standard_input_give_one_answer(tmp_path):
    (tmp_path / "board.txt").write_text(DEAL_1, encoding="utf-16", newline="\r\n")
    assert solved(1) == solved(tmp_path / "board.txt") == solved("-", input=DEAL_1)


def test_it_reads_what_deal_prints():
    printed = run("deal", 2, "--variant", "eight_off").stdout
    assert solved("-", "--variant", "eight_off", input=printed) == solved(
        2, "--variant", "eight_off"
    )


def test_a_loss_and_an_unsettled_search_are_answers_too():
    assert solved(1, "--cells", 0) == {"verdict": "unwinnable", "moves": []}
    assert solved("11,982", "--budget", 100) == {"verdict": "unknown", "moves": []}
    assert run("solve", 1, "--cells", 0).stdout.startswith("Unwinnable.")
    assert "--budget" in run("solve", 11982, "--budget", 100).stdout


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        ("0", "", "numbered 1 to"),
        ("1 --cells 9", "", "0 to 8 cells"),
        ("no-such-file", "", "Cannot read"),
        (".", "", "Cannot read"),
        ("-", "", "has none"),
        ("-", DEAL_1.replace("JD", "JC"), "missing the Jack of Diamonds"),
        ("-", DEAL_1 + " " * MAX_BOARD_LENGTH, "10,000 characters"),
    ],
    ids=range(7),
)
def test_bad_input_exits_2_and_names_the_cause(arguments, text, cause):
    assert cause in one_line(run("solve", *arguments.split(), input=text), 2)


def test_input_with_no_end_is_refused():
    assert "10,000 characters" in one_line(run("solve", "/dev/zero"), 2)
