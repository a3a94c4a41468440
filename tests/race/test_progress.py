"""The measure of how far a game has come, and ranking by it."""

import random

import pytest

from benchmarks.progress import freecell_solvers_wins, mean_gap
from freecell_race.engine import VARIANTS, Game, Rules, autoplay, deal
from freecell_race.games import game_for
from freecell_race.games.freecell_progress import progress
from freecell_race.race.commands import Actor, Configure, Context, EndRace
from freecell_race.race.decide import decide
from freecell_race.race.founding import friends_room
from freecell_race.race.refusal import Refusal
from freecell_race.race.room import Person
from freecell_race.race.settings import Settings
from freecell_race.race.steps import Action, Step
from tests.support.evening import Evening
from tests.support.oracle import solution


@pytest.mark.parametrize("variant", VARIANTS)
def test_progress_runs_from_0_to_100_and_follows_a_winning_line(variant):
    wins = list(freecell_solvers_wins(variant))
    for number, rules, moves in wins:
        board = deal(number, rules)
        assert progress(board, number) == 0
        for move in moves:
            assert 0 <= progress(board, number) < 100
            board = board.play(move)
        assert progress(board, number) == 100
    assert mean_gap(wins) <= 12


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_in_play_agrees_with_a_fresh_look_at_every_board(variant):
    """After most moves neither the blocks nor the safe cards are counted again."""
    chance = random.Random(1)
    for number in range(1, 40):
        game = game_for(variant).start(number, autoplay=True)
        for _ in range(60):
            before, moves = game.game.board, list(game.legal_moves())
            if game.moves and (not moves or chance.random() < 0.1):
                chance.choice([game.undo, game.undo, game.restart])()
            else:
                game.move(move := chance.choice(moves))
                assert game.game.board == autoplay(before.play(move))[0]
            assert game.progress == progress(game.game.board, number)


def play(evening, name, count, *, stored):
    """Plays the start of a win. `stored` says whether its steps carry their progress."""
    game = Game(deal(1, Rules.of()), autoplay=False)
    for n, move in enumerate(solution()[:count], 1):
        game.play(move)
        measured = progress(game.board, 1) if stored else None
        step = Step(evening.elapsed, name, n, game.home, Action.of(move), measured)
        evening.steps.setdefault(name, []).append(step)
    return game.home, progress(game.board, 1)


def as_many_home_and_further_on():
    """Gives the lengths of two lines."""
    evening = Evening("ann")
    evening.start()
    marks = [play(evening, "ann", count, stored=True) for count in range(40)]
    return next(
        (short, long)
        for short in range(40)
        for long in range(short, 40)
        if marks[short][0] == marks[long][0] and marks[short][1] < marks[long][1]
    )


@pytest.mark.parametrize("stored", [True, False], ids=["format 2", "format 1"])
@pytest.mark.parametrize(("ranking", "places"), [("home", [1, 1]), ("progress", [1, 2])])
def test_the_ranking_orders_those_who_did_not_finish(ranking, places, stored):
    evening = Evening("ann", "bob", deal=1, autoplay=False, ranking=ranking)
    evening.start()
    short, long = as_many_home_and_further_on()
    reached = {"ann": play(evening, "ann", short, stored=stored)}
    reached["bob"] = play(evening, "bob", long, stored=stored)
    evening.wait(900)
    results = {each.player: each for each in evening.room.latest.results}
    assert [results["bob"].place, results["ann"].place] == places
    assert results["bob"].progress == (reached["bob"][1] if ranking == "progress" else None)


@pytest.mark.parametrize(("ranking", "forfeited"), [("home", False), ("progress", True)])
def test_a_host_who_ends_the_race_is_behind_by_its_own_ranking(ranking, forfeited):
    evening = Evening("ann", "bob", deal=1, autoplay=False, ranking=ranking)
    evening.start()
    for name, count in zip(("ann", "bob"), as_many_home_and_further_on(), strict=True):
        play(evening, name, count, stored=True)
    evening.do("ann", EndRace())
    assert any(each.forfeited for each in evening.room.latest.results) == forfeited


def test_ranking_by_progress_waits_for_an_older_hub_to_go():
    evening = Evening("ann")
    host = Actor(Person("ann", "ann"), "ann")
    context = Context(evening.now, evening.dice, host, upgrading=True)
    for attempt in (
        lambda ranking: friends_room("ROOM", "ann", Settings(ranking=ranking), context),
        lambda ranking: decide(evening.room, Configure({"ranking": ranking}), context),
    ):
        attempt("home")
        with pytest.raises(Refusal) as refused:
            attempt("progress")
        assert refused.value.code == "upgrade_pending"
