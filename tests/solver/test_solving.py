import pickle
from statistics import mean

import pytest
from hypothesis import given, settings

from freecell_race.engine import HOME, Move, Rules, autoplay, deal
from freecell_race.solver import as_entered, solve
from tests.support.boards import board
from tests.support.oracle import rows
from tests.support.positions import ALL_RULES, after, opening_of, positions

STANDARD = Rules.of()


def name(row):
    return f"{row['variant']}-{row['cells']}-{row['deal']}"


@pytest.mark.parametrize("row", rows("verdicts"), ids=name)
def test_it_reaches_the_oracles_verdict(row):
    solution = solve(opening_of(row))
    assert solution.verdict == ("winnable" if row["solvable"] else "unwinnable")
    assert after(opening_of(row), solution.moves).won == row["solvable"]


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: f"{rules.variant.name}{rules.cells}")
def test_it_plays_under_every_set_of_rules(rules):
    for number in range(1, 6):
        solution = solve(deal(number, rules), 1000)
        assert after(deal(number, rules), solution.moves).won == (solution.verdict == "winnable")


@settings(max_examples=60)
@given(positions())
def test_it_starts_from_any_position(position):
    solution = solve(position, 2000)
    assert after(position, solution.moves).won == (solution.verdict == "winnable")


def test_deal_98714_stays_winnable_under_autoplay():
    opening = deal(98714, STANDARD)
    line = as_entered(opening, solve(opening).moves, autoplay=True)
    assert after(opening, line, autoplay=True).won


@pytest.mark.parametrize("budget", [0, 1, 251, 3000])
def test_a_search_cut_short_says_unknown_and_keeps_to_its_budget(budget):
    solution = solve(deal(11982, STANDARD), budget)
    assert (solution.verdict, solution.moves, solution.positions) == ("unknown", (), budget)


def test_a_won_game_needs_no_moves():
    assert (solve(board()).verdict, solve(board()).moves) == ("winnable", ())


def test_a_game_that_plays_itself_out_only_sends_cards_home():
    assert solve(board("KS QS")).moves == (Move("t0", HOME),) * 2


def test_lines_are_short():
    assert mean(len(solve(deal(number, STANDARD)).moves) for number in range(1, 41)) < 95


def test_the_answer_is_the_same_in_another_process():
    opening = deal(6, STANDARD)
    assert pickle.loads(pickle.dumps(solve(pickle.loads(pickle.dumps(opening))))) == solve(opening)


@pytest.mark.parametrize("variant", ["freecell", "bakers", "eight_off"])
def test_a_player_with_autoplay_enters_only_what_it_leaves(variant):
    for number in range(1, 16):
        opening = deal(number, Rules.of(variant))
        moves = solve(opening, 2000).moves
        if moves:
            entered = as_entered(opening, moves, autoplay=True)
            assert len(entered) < len(moves)
            assert after(opening, entered, autoplay=True).won
            assert as_entered(opening, moves, autoplay=False) == moves


def test_an_ace_that_is_free_at_the_start_is_the_players_to_move():
    opening = next(b for n in range(1, 99) if len(autoplay(b := deal(n, STANDARD))[1]) > 1)
    first, second, *_ = as_entered(opening, solve(opening).moves, autoplay=True)
    automatic = autoplay(opening)[1]
    assert first == automatic[0]
    assert second != automatic[1]
