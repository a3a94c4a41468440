import pytest

from freecell_race.engine import Rules, deal
from freecell_race.solver import Review, review, reviews, solve
from tests.support.boards import moves
from tests.support.oracle import rows, solution
from tests.support.positions import after, opening_of, random_moves

DEAL_1 = deal(1, Rules.of())


@pytest.mark.parametrize("autoplay", [True, False])
@pytest.mark.parametrize("seed", range(5))
def test_it_names_the_move_that_lost_and_wins_from_just_before(seed, autoplay):
    played = random_moves(DEAL_1, 40, seed, autoplay=autoplay)
    result = review(DEAL_1, played, autoplay=autoplay)
    before = played[: result.winnable_after]
    assert (result.verdict, result.lost_at) == ("unwinnable", len(before) + 1)
    assert after(DEAL_1, [*before, *result.line], autoplay=autoplay).won
    assert solve(after(DEAL_1, played[: result.lost_at], autoplay=autoplay)).verdict == "unwinnable"


def test_a_won_game_has_nothing_to_correct():
    line = solution(1)
    assert review(DEAL_1, line, autoplay=False) == Review("winnable", None, len(line), ())


def test_a_game_given_up_too_soon_gets_a_line_from_its_end():
    result = review(DEAL_1, moves("6a 6b"), autoplay=True)
    assert (result.verdict, result.lost_at, result.winnable_after) == ("winnable", None, 2)
    assert after(DEAL_1, [*moves("6a 6b"), *result.line], autoplay=True).won


def test_no_move_is_blamed_for_a_deal_that_was_lost():
    opening = opening_of(next(row for row in rows("verdicts") if 500 < row.get("states", 0) < 5000))
    played = random_moves(opening, 5, seed=1)
    assert review(opening, played, autoplay=False) == Review("unwinnable", 0, None, ())


def test_it_blames_no_move_where_the_search_did_not_settle_it():
    opening = deal(11982, Rules.of())
    assert review(opening, [], autoplay=True, budget=1000) == Review("unknown", None, None, ())
    played = random_moves(opening, 30, seed=1, autoplay=True)
    result = review(opening, played, autoplay=True, budget=1000)
    assert result == Review("unwinnable", None, None, ())


def test_a_long_game_shares_one_budget(monkeypatch):
    spent, solve_with = [], reviews.solve_with

    def counted(*arguments):
        result = solve_with(*arguments)
        spent.append(result.positions)
        return result

    monkeypatch.setattr(reviews, "solve_with", counted)
    review(deal(11982, Rules.of()), moves("1a" + " ab ba" * 1000), autoplay=True, budget=3000)
    assert 1500 <= sum(spent) <= 3000
    assert len(spent) < 50
