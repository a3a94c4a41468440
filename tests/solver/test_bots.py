import pickle
import random
from itertools import pairwise
from statistics import median

import pytest

from freecell_race.engine import Game, Rules, deal
from freecell_race.solver import STRENGTHS, bot_run
from freecell_race.solver.pace import QUICKEST_MS
from tests.support.boards import board

STANDARD = Rules.of()


def run(opening, strength="steady", seed=1, autoplay=True, undo=True, **options):
    return bot_run(opening, strength, random.Random(seed), autoplay=autoplay, undo=undo, **options)


def replay(opening, result, autoplay=True):
    game = Game(opening, autoplay=autoplay)
    for _, action in result.turns:
        assert not game.won
        game.undo() if action == "undo" else game.play(action)
    return game


def undos(result):
    return sum(action == "undo" for _, action in result.turns)


@pytest.fixture(scope="module")
def games():
    return {s: [run(deal(n, STANDARD), s, seed=n) for n in range(1, 21)] for s in STRENGTHS}


@pytest.mark.parametrize("undo", [True, False])
@pytest.mark.parametrize("autoplay", [True, False])
@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_bot_wins_within_the_rooms_rules(strength, autoplay, undo):
    for number, rules in enumerate([STANDARD, Rules.of("bakers", 5), Rules.of("eight_off")], 2):
        opening = deal(number, rules)
        result = run(opening, strength, number, autoplay, undo)
        assert replay(opening, result, autoplay).won
        assert result.resigns_at is None
        assert undo or not undos(result)


@pytest.mark.parametrize(("strength", "minutes"), [("casual", 7), ("steady", 4), ("expert", 2)])
def test_each_strength_takes_about_its_time(games, strength, minutes):
    taken = median(result.turns[-1].at for result in games[strength]) / 60_000
    assert taken == pytest.approx(minutes, rel=0.2)


def test_a_bot_looks_first_and_then_plays_in_bursts_and_pauses(games):
    for result in games["steady"]:
        gaps = sorted(later.at - earlier.at for earlier, later in pairwise(result.turns))
        assert result.turns[0].at > 5000
        assert gaps[0] >= QUICKEST_MS
        assert gaps[-5] > 3 * gaps[5]
        assert gaps[-1] < 60_000


def test_weaker_bots_take_more_back(games):
    casual, steady, expert = (sum(map(undos, games[strength])) for strength in STRENGTHS)
    assert casual > steady > expert


def test_bots_on_one_deal_take_different_lines():
    results = [run(deal(6, STANDARD), "expert", seed) for seed in range(6)]
    assert len({tuple(action for _, action in result.turns) for result in results}) == 6


def test_one_seed_gives_one_game_in_any_process():
    assert pickle.loads(pickle.dumps(run(deal(5, STANDARD)))) == run(deal(5, STANDARD))


@pytest.mark.parametrize("undo", [True, False])
def test_a_bot_tries_a_deal_that_it_cannot_win_and_then_resigns(undo):
    opening = deal(11982, STANDARD)
    result = run(opening, undo=undo, budget=1000)
    assert not replay(opening, result).won
    assert len(result.turns) > 4
    assert result.resigns_at > result.turns[-1].at
    assert bool(undos(result)) == undo


def test_a_bot_with_no_move_resigns():
    columns = "9C KC", "9D KD", "9H KH", "9S KS", "TC QC JD", "TD QD JC", "TH QH JS", "TS QS JH"
    result = run(board(*columns, cells="", variant="bakers"))
    assert result.turns == ()
    assert result.resigns_at > 0


def test_a_bot_stops_when_a_detour_happens_to_win():
    opening = board("JS QS KS", "QH KH")
    for seed in range(40):
        assert replay(opening, run(opening, "casual", seed)).won
