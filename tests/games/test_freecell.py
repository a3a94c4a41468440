import pickle
import random

import pytest

from freecell_race import engine
from freecell_race.engine import BadRules, IllegalMove, Move, Rules
from freecell_race.games import Auto, game_for, game_with_id
from tests.support.oracle import solution

FAMILY = ["freecell", "bakers", "eight_off"]


def test_a_game_is_found_by_name_or_by_its_stored_id():
    game = game_for("eight_off")
    assert (game.id, game.title, game.cards, game.hidden) == ("eight_off:8", "Eight Off", 52, False)
    assert game_with_id(game.id) == game == pickle.loads(pickle.dumps(game))
    with pytest.raises(BadRules, match="must be one of freecell, bakers"):
        game_for("canfield")


def test_ids_are_places_in_the_shuffled_deck():
    assert game_for().opening(1)[:3] == ((0, "JD"), (1, "2D"), (2, "9H"))
    assert game_for("eight_off").deck(1) == game_for().deck(1)


@pytest.mark.parametrize("variant", FAMILY)
def test_the_opening_faces_are_enough_to_play_from(variant):
    game = game_for(variant)
    play, board = game.follow(game.opening(617), autoplay=True), engine.deal(617, Rules.of(variant))
    assert play.game.board == board
    assert tuple(game.deck(617)[card] for card in play.piles["t3"].cards) == board.columns[3]


def test_a_play_moves_undoes_and_finishes():
    play = game_for().start(1, autoplay=False)
    line = iter(solution(1))
    while not play.finish():
        assert play.move(next(line)) == ()
    for move in play.finish():
        play.move(move)
    assert (play.won, play.home, play.progress, len(play.piles["fS"].cards)) == (True, 52, 100, 13)
    play.undo()
    assert play.home == 51
    play.restart()
    assert (play.moves, play.progress) == (0, 0)


def test_a_move_cannot_escape_the_count_by_being_marked():
    play = game_for().start(1, autoplay=True)
    with pytest.raises(IllegalMove) as refusal:
        play.move(Auto("t5", "c0"))
    assert refusal.value.code == "not_due"


def test_the_searches_are_the_solvers():
    game = game_for()
    deal = game.draw(random.Random(1))
    assert game.solve(deal).verdict == "winnable"
    assert game.hint(game.opening(1), [Move("t5", "c0")], autoplay=True).move
    assert game.review(1, [], autoplay=True).winnable_after == 0
    assert not game.bot_run(1, "expert", random.Random(1), autoplay=True, undo=True).resigns_at
