import pickle
import random
from itertools import pairwise

import pytest

from freecell_race.engine import Move
from freecell_race.games import Auto, game_for
from freecell_race.games.hidden.shortening import shortened
from freecell_race.games.klondike.deadlocks import is_deadlocked
from freecell_race.games.spider.search import WEIGHTS
from freecell_race.games.spider.table import Table, encoded, played
from tests.support.hidden_play import HIDDEN, act, known_wins
from tests.support.oracle import rows

QUICK = ["klondike_1", "klondike_3", "spider_2"]
LIMITS_MS = {"klondike_1": 900_000, "klondike_3": 900_000, "spider_2": 1_800_000}
"""The time limits that a lobby offers first."""


def after(game, deal, actions, autoplay=True):
    play = game.start(deal, autoplay=autoplay)
    for action in actions:
        assert act(play, action)[1] is None
    return play


@pytest.mark.parametrize("variant", HIDDEN)
def test_solve_wins_a_drawn_deal_with_a_line_that_a_person_could_play(variant):
    game = pickle.loads(pickle.dumps(game_for(variant)))
    deal = game.draw(random.Random(1))
    assert 2**33 <= deal < 2**53
    solution = game.solve(deal)
    assert solution == game.solve(deal, game.draw_budget)
    assert after(game, deal, solution.moves).won
    assert len(solution.moves) < 350


def test_klondike_never_contradicts_the_independent_solver():
    sample = [row for row in rows("hidden-verdicts") if row["deal"] <= 25 or not row["solvable"]]
    verdicts = [game_for(row["variant"]).solve(row["deal"], 1000).verdict for row in sample]
    for row, verdict in zip(sample, verdicts, strict=True):
        assert verdict in ("unknown", "winnable" if row["solvable"] else "unwinnable"), row
    assert verdicts.count("winnable") > 15
    assert verdicts.count("unwinnable") > 3


@pytest.mark.parametrize("variant", HIDDEN)
def test_no_position_on_the_way_to_a_known_win_is_called_lost(variant):
    game = game_for(variant)
    for deal, line in known_wins(variant)[:3]:
        faces, play = dict(enumerate(game.deck(deal))), game.start(deal, autoplay=False)
        for n, move in enumerate(line):
            play.move(move)
            if not n % 20:
                assert game.search(play.layout, faces, 100, 0).verdict != "unwinnable"


def test_the_spider_searchs_moves_are_the_rules():
    game, (deal, line) = game_for("spider_4"), known_wins("spider_4")[0]
    rules, faces, table = game.hidden_rules, dict(enumerate(game.deck(deal))), Table(WEIGHTS[0])
    layout = rules.dealt
    for move in line[:80]:
        options = table.options(columns := encoded(layout, faces)[0], every=True)
        assert {played(columns, option) for option in options} == {
            (encoded(rules.after(layout, legal, faces), faces)[0], legal)
            for legal in rules.legal_moves(layout, faces)
            if legal.source != "s"
        }
        layout = rules.after(layout, move, faces)


def test_a_search_keeps_to_its_budget():
    for variant in ("klondike_1", "spider_4"):
        solution = game_for(variant).solve(6, 300)
        assert (solution.verdict, solution.positions) == ("unknown", 300)


def test_shortening_drops_a_move_there_and_back():
    game = game_for("spider_1")
    rules, faces, line = game.hidden_rules, dict(enumerate(game.deck(1))), game.solve(1).moves
    play = game.start(1, autoplay=False)
    for n, move in enumerate(line):
        for there in list(play.legal_moves()):
            back, before = Move(there.target, there.source, there.count), play.layout
            away = rules.after(before, there, faces)
            if rules.allows(away, back, faces) and rules.after(away, back, faces) == before:
                padded = [*line[:n], there, back, *line[n:]]
                assert len(shortened(rules, rules.dealt, padded, faces)) <= len(line)
                return
        play.move(move)
    pytest.fail("The line has no position with a move that can be reversed.")


@pytest.mark.parametrize(
    ("variant", "deals"), [("klondike_1", 6), ("klondike_3", 8), ("spider_1", 2)]
)
def test_following_hints_never_loops_and_wins_some_games(variant, deals):
    game, wins = game_for(variant), 0
    for deal in range(1, deals + 1):
        play, visited = game.start(deal, autoplay=True), set()
        while move := game.hint(play.seen, play.line, autoplay=True, budget=60).move:
            assert (play.layout, len(play.seen)) not in visited
            visited.add((play.layout, len(play.seen)))
            play.move(move)
            while due := play.due():
                play.move(due[0])
        wins += play.won
    assert wins


def test_a_review_finds_the_move_that_lost_the_game():
    game, found = game_for("klondike_3"), []
    for deal in range(1, 10):
        play = game.start(deal, autoplay=True)
        while move := game.hint(play.seen, play.line, autoplay=True).move:
            play.move(play.marked(move))
        review = game.review(deal, play.line, autoplay=True, budget=12_000)
        if review.lost_at:
            found.append(review)
            break
    (review,) = found
    assert (review.verdict, review.winnable_after) == ("unwinnable", review.lost_at - 1)
    while play.moves > review.winnable_after:
        play.undo()
    assert after(game, deal, [*play.line, *review.line]).won


def test_a_review_of_a_win_and_of_a_lost_deal():
    game, (deal, line) = game_for("spider_1"), known_wins("spider_1")[0]
    won = game.review(deal, line, autoplay=True)
    assert (won.verdict, won.lost_at, won.winnable_after, won.line) == (
        "winnable",
        None,
        len(line),
        (),
    )
    lost = game_for("klondike_3").review(10, [Move("s", "w")], autoplay=True)
    assert (lost.verdict, lost.lost_at, lost.winnable_after) == ("unwinnable", 0, None)


@pytest.mark.parametrize("variant", QUICK)
def test_bots_win_at_a_persons_pace_and_stronger_ones_sooner(variant):
    game, times = game_for(variant), []
    for strength in ("casual", "steady", "expert"):
        run = game.bot_run(2, strength, random.Random(strength), autoplay=True, undo=True)
        play = after(game, 2, [turn.action for turn in run.turns])
        assert (play.won, run.resigns_at) == (True, None)
        assert all(earlier.at < later.at for earlier, later in pairwise(run.turns))
        times.append(run.turns[-1].at)
    assert LIMITS_MS[variant] > times[0] > times[1] > times[2] > LIMITS_MS[variant] / 15


def test_a_bot_keeps_to_the_rooms_settings():
    run = game_for("klondike_1").bot_run(2, "casual", random.Random(1), autoplay=False, undo=False)
    assert not any(turn.action == "undo" or isinstance(turn.action, Auto) for turn in run.turns)


@pytest.mark.parametrize(("variant", "deal"), [("klondike_3", 31), ("spider_4", 6)])
def test_a_bot_that_finds_no_win_tries_and_resigns(variant, deal):
    game = game_for(variant)
    run = game.bot_run(deal, "steady", random.Random(1), autoplay=True, undo=True, budget=50)
    assert after(game, deal, [turn.action for turn in run.turns]).moves > 5
    assert run.resigns_at > run.turns[-1].at


def test_a_deadlock_is_never_found_in_a_deal_that_can_be_won():
    game = game_for("klondike_1")

    def deadlocked(deal):
        return is_deadlocked(game.hidden_rules.dealt, dict(enumerate(game.deck(deal))))

    assert not any(deadlocked(row["deal"]) for row in rows("hidden-verdicts") if row["solvable"])
    assert any(map(deadlocked, range(1, 201)))
