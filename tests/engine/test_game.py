import pytest

from freecell_race.engine import Game, IllegalMove, Move, Rules, autoplay, deal
from tests.support.boards import board, moves
from tests.support.oracle import solution


def game_after(number, line, cells=4):
    game = Game(deal(number, Rules.of(cells=cells)))
    for move in moves(line):
        game.play(move)
    return game


def test_undo_takes_back_a_move_with_its_autoplay_and_does_not_set_it_off_again():
    game = game_after(1, "6a 6b")
    assert (game.board.foundations, game.moves) == ((2, 0, 0, 1), 2)
    game.undo()
    assert game.board == game_after(1, "6a").board
    assert (game.home, game.moves) == (0, 1)


def test_undo_retraces_a_whole_game():
    game, boards = Game(deal(1, Rules.of()), autoplay=False), []
    for move in solution():
        boards.append(game.board)
        game.play(move)
    while boards:
        game.undo()
        assert (game.board, game.moves) == (boards.pop(), len(boards))


def test_there_is_nothing_to_undo_before_the_first_move():
    with pytest.raises(IllegalMove, match="no move to take back"):
        game_after(1, "").undo()


def test_autoplay_waits_for_the_first_move():
    assert game_after(2, "").board.columns[0][-1] == "AS"
    assert game_after(2, "2a").board.foundations[3] == 1


def test_restart_returns_to_the_deal():
    game = game_after(1, "6a 6b")
    game.restart()
    assert (game.board, game.moves) == (deal(1, Rules.of()), 0)


def test_a_card_stays_while_a_lower_one_of_the_other_colour_may_need_it():
    assert autoplay(board("2S 3S", "3H"))[1] == []
    assert autoplay(board("3S 4S", "3H"))[1] == [Move("t1", "f")]


def test_building_by_suit_every_card_that_can_go_home_is_safe():
    assert autoplay(board("2S 3S", "9H", variant="bakers"))[1] == [Move("t1", "f")]


def test_autoplay_finishes_when_every_column_descends():
    table = board("KS KH QS JS TS", "KC QC QH JH TH", "KD QD JD JC", cells="TC TD - -")
    assert autoplay(table)[0].won


def test_a_position_is_stuck_when_nothing_new_can_be_reached():
    assert not game_after(1, "1a 2b 3c").stuck
    assert game_after(1, "1a 2b 3c 4d").stuck


def test_one_card_going_back_and_forth_is_stuck_though_not_out_of_moves():
    game = game_after(9, "1a 4b 4c 6d")
    assert game.stuck
    assert not game.out_of_moves


def test_a_won_game_is_not_stuck():
    game = Game(board())
    assert (game.won, game.stuck, game.out_of_moves) == (True, False, False)


def test_autoplay_that_is_turned_on_in_mid_game_catches_up_at_the_next_move():
    game = Game(board("AS", "9H", "9C"), autoplay=False)
    game.play(Move("t1", "c0"))
    game.autoplay = True
    assert game.play(Move("t2", "c1"))[0] == Move("t0", "f")
