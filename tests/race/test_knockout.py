import pytest

from freecell_race.race import commands as c
from tests.support.evening import Evening

FOUR = ("ann", "bob", "cy", "di")


def knockout(*names):
    return Evening(*names, knockout=True)


def order(evening):
    return [(line.place, line.player, line.out, line.out_in) for line in evening.room.series.table]


def still_in(evening):
    return {line.player for line in evening.room.series.table if line.out is None}


def racers(evening):
    return {racer.id for racer in evening.room.race.racers}


def test_each_round_puts_out_the_slowest_and_points_do_not_matter():
    evening = knockout(*FOUR)
    evening.play_round("ann", "cy", "bob", "di")
    evening.play_round("ann", "bob", "cy")
    assert (racers(evening), evening.room.series.rounds) == ({"ann", "bob", "cy"}, 3)
    assert not evening.room.series.complete
    evening.play_round("bob", "ann")
    evening.do(None, c.Rename("ann", "Anna", in_the_past=False))
    assert evening.room.series.complete
    assert order(evening) == [
        (1, "bob", None, None),
        (2, "ann", "slowest", 3),
        (3, "cy", "slowest", 2),
        (4, "di", "slowest", 1),
    ]
    told = [(each.knocked_out, each.champions) for each in evening.history]
    assert told == [(["di"], []), (["cy"], []), (["ann"], ["bob"])]
    evening.start()
    assert racers(evening) == set(FOUR)


def test_all_who_share_last_place_go_out_unless_that_is_everyone():
    evening = knockout(*FOUR)
    evening.start()
    evening.wait(900)
    assert (still_in(evening), evening.room.series.rounds) == (set(FOUR), 4)
    evening.play_round("ann", "bob")
    assert order(evening)[2:] == [(3, "cy", "slowest", 2), (3, "di", "slowest", 2)]
    assert evening.room.series.rounds == 3


def test_when_nobody_finishes_the_one_furthest_behind_goes_out():
    evening = knockout("ann", "bob")
    evening.start()
    evening.step("bob", 3)
    evening.wait(900)
    assert order(evening) == [(1, "bob", None, None), (2, "ann", "slowest", 1)]
    assert evening.refusal("ann", c.ExtraRound()) == "not_allowed"


def test_a_round_waits_for_everyone_still_in_and_for_nobody_else():
    evening = knockout(*FOUR)
    evening.play_round(*FOUR)
    evening.do("eve", c.Join())
    evening.drop("cy")
    evening.wait(10)
    for name in "ann", "bob":
        evening.do(name, c.Ready())
    assert evening.room.phase == "lobby"
    evening.do("cy", c.Connect(take_seat=True))
    evening.do("cy", c.Ready())
    evening.wait(5)
    assert racers(evening) == {"ann", "bob", "cy"}


@pytest.mark.parametrize("without_absent", [False, True])
def test_someone_who_misses_a_round_goes_out_in_place_of_the_slowest(without_absent):
    evening = knockout(*FOUR)
    evening.play_round(*FOUR)
    evening.drop("bob")
    evening.wait(10)
    evening.do("ann", c.Start(without_absent))
    evening.wait(65)
    evening.finish("ann")
    evening.wait(300)
    assert order(evening)[2] == (3, "bob", "away", 2)


def test_someone_who_misses_the_first_round_was_never_in_it():
    evening = knockout(*FOUR)
    evening.drop("di")
    evening.play_round("ann", "bob", "cy")
    assert [line[1:3] for line in order(evening)] == [
        ("ann", None),
        ("bob", None),
        ("cy", "slowest"),
    ]


def test_losing_a_seat_is_going_out_and_the_last_one_left_wins_without_a_race():
    evening = knockout(*FOUR)
    evening.play_round(*FOUR)
    evening.do("ann", c.Remove("bob"))
    evening.do("bob", c.Join())
    evening.do("ann", c.Start())
    evening.do("cy", c.Leave())
    assert (evening.room.phase, evening.room.series.complete) == ("lobby", True)
    assert order(evening)[:3] == [
        (1, "ann", None, None),
        (2, "cy", "left", None),
        (3, "bob", "left", None),
    ]


def test_a_round_that_is_called_off_changes_nothing():
    evening = knockout(*FOUR)
    evening.play_round(*FOUR)
    before = evening.room.series
    evening.do("ann", c.Start())
    evening.do("ann", c.EndRace())
    assert evening.room.series == before


def test_a_bot_goes_out_like_anyone_and_nobody_watches_bots_alone():
    evening = knockout("ann", "bob")
    evening.do("ann", c.AddBot())
    evening.play_round("ann", "bob")
    evening.start()
    assert (racers(evening), evening.room.race.ghosts) == ({"ann", "bob"}, {})

    evening = knockout("ann")
    for _ in range(2):
        evening.do("ann", c.AddBot())
    evening.start()
    evening.wait(900)
    assert evening.room.series.complete
    assert order(evening)[-1] == (3, "ann", "slowest", 1)


def test_voiding_an_early_round_brings_its_loser_back_until_the_void_is_taken_back():
    evening = knockout(*FOUR)
    evening.play_round(*FOUR)
    evening.play_round("ann", "bob", "cy")
    before, first = order(evening), evening.records[0].id
    evening.do("ann", c.Void(first))
    assert (still_in(evening), evening.room.series.rounds) == ({"ann", "bob", "di"}, 3)
    evening.do("ann", c.Void(first, voided=False))
    assert order(evening) == before


def test_a_voided_final_is_shared_or_played_again_and_only_one_of_the_two_counts():
    evening = knockout("ann", "bob", "cy")
    evening.play_round("ann", "bob", "cy")
    evening.play_round("ann", "bob")
    final = evening.records[-1].id
    evening.do("ann", c.Void(final))
    assert (evening.room.series.complete, still_in(evening)) == (True, {"ann", "bob"})
    evening.do("ann", c.Void(final, voided=False))
    evening.do("ann", c.Void(final, replay=True))
    evening.play_round("bob", "ann")
    assert (evening.room.series.complete, still_in(evening)) == (True, {"bob"})
    evening.do("ann", c.Void(final, voided=False))
    assert (evening.room.series.complete, still_in(evening)) == (True, {"ann"})


def test_it_outlasts_a_change_of_game_but_not_a_change_of_form():
    evening = knockout(*FOUR)
    evening.play_round(*FOUR)
    evening.do("ann", c.Configure({"knockout": True, "variant": "eight_off"}))
    evening.play_round("ann", "bob", "cy")
    assert (evening.room.series.complete, still_in(evening)) == (False, {"ann", "bob"})
    evening.do("ann", c.Configure({"rounds": 5}))
    assert evening.room.series.complete
    evening.start()
    assert (racers(evening), evening.room.series.knockout) == (set(FOUR), False)
