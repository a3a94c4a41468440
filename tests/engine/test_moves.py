import pytest

from freecell_race.engine import BadRules, IllegalMove, MalformedMove, Move, Rules, deal
from tests.support.boards import board

TABLE = board("KS 9H 8S 7D", "TC", "5C 5D", "AC", "AD 2D", cells="QH - - -")


@pytest.mark.parametrize(
    ("move", "code", "message"),
    [
        (Move("f", "t0"), "from_foundation", "A card that is home stays home."),
        (Move("t0", "t0"), "same_pile", "That card is already there."),
        (Move("t7", "t0"), "empty_pile", "That column is empty."),
        (Move("c1", "t0"), "empty_pile", "That cell is empty."),
        (Move("t0", "c4"), "no_such_cell", "There is no cell 5: this game has 4."),
        (Move("t1", "t7", 2), "too_few_cards", "That move takes 2 cards, and the pile has 1."),
        (Move("t0", "f", 2), "one_at_a_time", "Cards go home one at a time."),
        (Move("t0", "c1", 2), "one_at_a_time", "A cell holds one card."),
        (Move("t0", "c0"), "cell_taken", "That cell already holds the Queen of Hearts."),
        (Move("t0", "t3"), "does_not_build", "Nothing goes on the Ace of Clubs."),
        (
            Move("t0", "t1"),
            "does_not_build",
            "The 10 of Clubs takes a red 9, not the 7 of Diamonds.",
        ),
        (
            Move("t4", "f"),
            "not_next_home",
            "The Ace of Diamonds must go home before the 2 of Diamonds.",
        ),
        (
            Move("t0", "t7", 4),
            "not_a_run",
            "Those cards are not a run: the 9 of Hearts does not follow the King of Spades.",
        ),
    ],
)
def test_a_refusal_says_why(move, code, message):
    with pytest.raises(IllegalMove) as refusal:
        TABLE.play(move)
    assert (refusal.value.code, refusal.value.message) == (code, message)


@pytest.mark.parametrize(
    "move", [Move("t8", "t0"), Move("t0", "x"), Move("", ""), Move("t0", "t7", 0)]
)
def test_a_malformed_move_is_a_different_error(move):
    with pytest.raises(MalformedMove):
        TABLE.play(move)


def test_a_card_may_move_between_cells():
    assert TABLE.play(Move("c0", "c3")).cells == (None, None, None, "QH")


def test_bakers_game_builds_by_suit():
    table = board("9H", "TH", "TC", variant="bakers")
    assert table.play(Move("t0", "t1")).columns[1] == ("TH", "9H")
    with pytest.raises(IllegalMove, match="takes the 9 of Clubs"):
        table.play(Move("t0", "t2"))


def test_one_cell_and_two_columns_move_eight_onto_a_card_and_four_into_a_column():
    table = board("QS JH TS 9H 8S 7H 6S 5H 4S", "QC", "KD", "2C", "2D", "2H", cells="KC KH KS -")
    assert (table.run_limit(), table.run_limit(into_empty=True)) == (8, 4)
    assert len(table.play(Move("t0", "t1", 8)).columns[1]) == 9
    assert len(table.play(Move("t0", "t7", 4)).columns[7]) == 4
    with pytest.raises(IllegalMove, match="That run has 9 cards, and there is room to move 8"):
        table.play(Move("t0", "t2", 9))
    with pytest.raises(IllegalMove, match="That run has 5 cards, and there is room to move 4"):
        table.play(Move("t0", "t7", 5))


def test_eight_off_fills_a_column_only_with_a_king_and_gains_nothing_from_empty_columns():
    table = board("KS QS JS", "KH QH", cells="2C 3C 4C 5C 6C 7C 8C -", variant="eight_off")
    assert table.run_limit() == table.run_limit(into_empty=True) == 2
    assert table.play(Move("t1", "t7", 2)).columns[7] == ("KH", "QH")
    with pytest.raises(IllegalMove, match="room to move 2"):
        table.play(Move("t0", "t7", 3))
    with pytest.raises(IllegalMove, match="takes a King"):
        table.play(Move("t0", "t7"))


@pytest.mark.parametrize(
    ("variant", "cells", "number"),
    [
        ("spider", None, 1),
        ("freecell", 9, 1),
        ("bakers", -1, 1),
        ("eight_off", 4, 1),
        ("freecell", 4, 0),
        ("freecell", 4, 2**33),
    ],
)
def test_there_is_no_such_game(variant, cells, number):
    with pytest.raises(BadRules):
        deal(number, Rules.of(variant, cells))
