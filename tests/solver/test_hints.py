from dataclasses import replace

import pytest

from freecell_race.engine import CELLS, Game, IllegalMove, Move, Rules, deal
from freecell_race.solver import Hint, hint, hints, solve
from tests.support.boards import moves
from tests.support.positions import after, random_moves

STANDARD = Rules.of()


def follow_hints(opening, played, autoplay):
    """Take every hint until the game is won, and fail if a position comes round again."""
    game = Game(after(opening, played, autoplay=autoplay), autoplay=autoplay)
    played, seen = list(played), set()
    while not game.won:
        assert game.board.position not in seen
        seen.add(game.board.position)
        advice = hint(opening, played, autoplay=autoplay)
        assert advice.verdict == "winnable"
        game.play(advice.move)
        played.append(advice.move)
    return played


@pytest.mark.parametrize("autoplay", [True, False])
@pytest.mark.parametrize(
    ("variant", "cells", "number"),
    [("freecell", 4, 1), ("freecell", 3, 5), ("bakers", 5, 3), ("eight_off", 8, 2)],
)
def test_following_hints_wins(variant, cells, number, autoplay):
    opening = deal(number, Rules.of(variant, cells))
    played = follow_hints(opening, [], autoplay)
    assert hint(opening, played, autoplay=autoplay) == Hint("winnable", None)


def test_hints_win_even_if_every_line_starts_by_shuffling_a_card_between_cells(monkeypatch):
    """Taking the first move of a fresh line each time would shuffle that card for ever."""

    def dawdling(board, budget):
        for move in board.legal_moves():
            if move.source in CELLS and move.target in CELLS:
                solution = solve(board.play(move), budget)
                return replace(solution, moves=(move, *solution.moves))
        return solve(board, budget)

    monkeypatch.setattr(hints, "solve", dawdling)
    opening = deal(6, STANDARD)
    game, played = Game(opening), []
    while not game.won and len(played) < 200:
        played.append(hint(opening, played, autoplay=True).move)
        game.play(played[-1])
    assert game.won
    assert any(move.source in CELLS and move.target in CELLS for move in played)


@pytest.mark.parametrize("seed", range(4))
def test_hints_pick_up_from_a_players_own_moves(seed):
    opening = deal(20 + seed, Rules.of("freecell", 6))
    played = random_moves(opening, 4, seed, autoplay=True)
    assert after(opening, follow_hints(opening, played, True), autoplay=True).won


def test_hints_win_after_a_player_has_shuffled_one_card_hundreds_of_times():
    opening = deal(1, STANDARD)
    played = moves("6a" + " ab ba" * 200)
    assert after(opening, follow_hints(opening, played, True), autoplay=True).won


def test_a_lost_game_gets_no_move():
    assert hint(deal(1, STANDARD), moves("1a 2b 3c 4d"), autoplay=True) == Hint("unwinnable")


def test_an_unsettled_game_gets_no_move():
    assert hint(deal(11982, STANDARD), [], autoplay=True, budget=500) == Hint("unknown")


def test_a_line_with_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove):
        hint(deal(1, STANDARD), [Move("t0", "f")], autoplay=True)
