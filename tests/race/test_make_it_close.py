"""Handicaps that follow from a room's results."""

from benchmarks.closeness import CASUAL, EXPERT, settled_races, wins
from freecell_race.race import commands as c
from freecell_race.race.handicaps.handicap import Handicap
from tests.support.evening import Evening


def race(evening, **seconds):
    """Each of these racers finishes that long after their own start. The rest never move."""
    evening.start()
    waits = {racer.id: racer.wait_ms / 1000 for racer in evening.room.race.racers}
    for at, name in sorted((waits[name] + took, name) for name, took in seconds.items()):
        evening.wait(at - evening.elapsed / 1000)
        evening.finish(name)
    evening.wait(3600)
    return evening.records[-1].id


def given(evening):
    room = evening.room
    return {each.id: help for each in room.players if (help := room.handicap_of(each))}


def close_evening(*names, **settings):
    evening = Evening(*names, **{"grace": 900, **settings})
    evening.do(names[0], c.MakeClose())
    return evening


def test_a_casual_and_an_expert_bot_each_win_three_rounds_in_ten():
    races = settled_races("freecell", evenings=4)
    assert min(wins(races)[bot] for bot in (CASUAL, EXPERT)) >= 0.3 * len(races)


def test_the_first_round_is_level_and_the_slower_get_more_after_it():
    evening = close_evening("ann", "bob", "cy", "di")
    assert (given(evening), evening.room.counts) == ({}, "all")
    race(evening, ann=100, bob=105, cy=140, di=300)
    assert given(evening) == {
        "cy": Handicap(head_start=40),
        "di": Handicap(cells=2, hints=3, head_start=145),
    }


def test_switching_on_uses_the_rounds_already_played_and_switching_off_clears_all():
    evening = Evening("ann", "bob")
    race(evening, ann=100, bob=140)
    evening.do("ann", c.MakeClose())
    assert given(evening) == {"bob": Handicap(head_start=40)}
    evening.do("ann", c.MakeClose(False))
    assert (given(evening), evening.room.counts) == ({}, "all")


def test_a_wait_is_not_mistaken_for_slowness_and_an_improver_loses_their_help():
    evening = close_evening("ann", "bob")
    for _ in range(3):
        race(evening, ann=100, bob=140)
        assert given(evening) == {"bob": Handicap(head_start=40)}
    race(evening, ann=100, bob=100)
    assert 0 < given(evening)["bob"].head_start < 30
    for _ in range(5):
        race(evening, ann=100, bob=100)
    assert given(evening) == {}


def test_a_voided_round_is_forgotten_until_it_is_restored():
    evening = close_evening("ann", "bob")
    first = race(evening, ann=100, bob=140)
    evening.do("ann", c.Void(first))
    assert given(evening) == {}
    evening.do("ann", c.Void(first, voided=False))
    assert given(evening) == {"bob": Handicap(head_start=40)}


def test_a_newcomer_is_taken_to_be_middling_and_a_hard_deal_is_not_held_against_them():
    evening = close_evening("ann", "bob")
    race(evening, ann=100, bob=140)
    evening.do("cy", c.Join())
    assert given(evening)["cy"] == Handicap(head_start=20)
    race(evening, ann=300, bob=420, cy=300)
    assert set(given(evening)) == {"bob"}


def test_someone_who_sits_down_in_the_countdown_gets_theirs_and_changes_no_other():
    evening = close_evening("ann", "bob")
    race(evening, ann=100, bob=140)
    evening.do("ann", c.Start())
    evening.do("cy", c.Join())
    evening.wait(5)
    assert [racer.wait_ms for racer in evening.room.race.racers] == [40_000, 0, 20_000]


def test_those_who_did_not_finish_are_judged_by_how_far_they_got():
    evening = close_evening("ann", "nearly", "halfway", "quitter", "idle", grace=20)
    evening.start()
    evening.wait(10)
    for name, home in {"nearly": 48, "halfway": 26, "quitter": 1}.items():
        evening.step(name, home)
    evening.do("quitter", c.Resign(evening.room.race.id))
    evening.wait(90)
    evening.finish("ann")
    evening.wait(20)
    seconds = {name: pace // 1000 for name, pace in evening.room.paces.items()}
    assert seconds == {"ann": 100, "nearly": 130, "halfway": 240, "quitter": 125}


def test_a_race_that_the_host_ended_says_nothing():
    evening = close_evening("ann", "bob")
    evening.start()
    evening.wait(10)
    evening.step("ann", 20)
    evening.step("bob", 1)
    evening.do("ann", c.EndRace())
    assert (evening.room.phase, evening.room.paces) == ("results", {})


def test_a_change_of_game_keeps_the_order_and_then_follows_the_new_game():
    evening = close_evening("ann", "bob")
    race(evening, ann=100, bob=160)
    assert given(evening) == {"bob": Handicap(cells=1, head_start=45)}
    evening.do("ann", c.Configure({"variant": "eight_off"}))
    assert given(evening) == {"bob": Handicap(head_start=60)}
    race(evening, ann=200, bob=100)
    assert set(given(evening)) == {"ann"}


def test_setting_one_by_hand_keeps_the_others_and_stops_the_adjusting():
    evening = close_evening("ann", "bob", "cy")
    race(evening, ann=100, bob=140, cy=120)
    evening.do("ann", c.SetHandicap("cy", Handicap(hints=1)))
    race(evening, ann=300, bob=100, cy=100)
    assert not evening.room.close
    assert given(evening) == {"bob": Handicap(head_start=40), "cy": Handicap(hints=1)}
