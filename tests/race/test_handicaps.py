"""Handicaps that the host sets, and what they do to a race."""

import pytest

from freecell_race.race import commands as c
from freecell_race.race.commands import Actor, Context
from freecell_race.race.decide import decide
from freecell_race.race.founding import ghosts_room
from freecell_race.race.ghosts import Rerun
from freecell_race.race.handicaps.handicap import Handicap
from freecell_race.race.refusal import Refusal
from freecell_race.race.room import Person
from freecell_race.race.visibility import ANYONE, Viewer, may_see
from tests.support.evening import Evening
from tests.support.tallies import Tallies


def evening_with(handicaps, **settings):
    evening = Evening("ann", "bob", "cy", **settings)
    for name, handicap in handicaps.items():
        evening.do("ann", c.SetHandicap(name, handicap))
    return evening


def held(evening):
    return [racer.id for racer in evening.room.race.racers if racer.held]


def result_of(evening, name):
    return next(each for each in evening.room.latest.results if each.player == name)


def test_each_racer_starts_when_the_others_head_starts_are_over():
    evening = evening_with({"bob": Handicap(head_start=20), "cy": Handicap(head_start=60)})
    evening.start()
    assert held(evening) == ["ann", "bob"]
    evening.wait(39.9)
    assert held(evening) == ["ann", "bob"]
    evening.wait(0.1)
    assert held(evening) == ["ann"]
    evening.wait(20)
    assert held(evening) == []
    assert evening.room.race.length == (60 + evening.room.settings.time_limit) * 1000


@pytest.mark.parametrize("boards", ["open", "sealed"])
def test_the_cards_are_withheld_from_whoever_waits_and_from_their_second_window(boards):
    evening = evening_with({"cy": Handicap(head_start=60)}, boards=boards)
    evening.start()

    def sights():
        viewers = Viewer("ann"), Viewer("cy"), ANYONE, Viewer("ann", by_link=True)
        return [may_see(each, evening.room, evening.now) for each in viewers]

    assert [sight.withheld for sight in sights()] == [True, False, True, True]
    assert not any(sight.boards for sight in sights())
    evening.wait(60)
    assert not any(sight.withheld for sight in sights())
    assert sights()[-1].boards == (boards == "open")


def test_grace_runs_from_the_last_start_if_someone_finishes_before_it():
    handicaps = {"bob": Handicap(head_start=200), "cy": Handicap(head_start=200)}
    evening = evening_with(handicaps, grace=30)
    evening.start()
    evening.wait(100)
    evening.finish("cy")
    assert (held(evening), evening.room.race.length) == (["ann"], 230_000)


def test_nobody_waits_once_those_with_a_head_start_have_stopped():
    evening = evening_with({"bob": Handicap(head_start=20), "cy": Handicap(head_start=200)})
    evening.start()
    evening.wait(10)
    evening.do("cy", c.Resign(evening.room.race.id))
    assert held(evening) == ["ann"]
    evening.wait(20)
    assert held(evening) == []


def test_someone_who_is_held_back_may_give_up_but_not_ask_for_a_hint():
    evening = evening_with({"cy": Handicap(head_start=60)}, hints=True)
    evening.start()
    assert evening.refusal("ann", c.AskHint(evening.room.race.id)) == "held_back"
    evening.do("ann", c.Resign(evening.room.race.id))
    assert held(evening) == ["bob"]


def test_a_wait_does_not_hide_a_finish_that_is_too_fast():
    evening = evening_with({"cy": Handicap(head_start=60)})
    evening.start()
    evening.wait(61)
    for name in ("ann", "cy"):
        for _ in range(50):
            evening.step(name, 0)
        evening.finish(name)
    evening.wait(300)
    assert [result_of(evening, name).too_fast for name in ("ann", "cy")] == [True, False]
    assert (result_of(evening, "ann").time_ms, result_of(evening, "ann").wait_ms) == (
        61_000,
        60_000,
    )


def test_hints_are_counted_down_for_the_one_who_has_them():
    evening = evening_with({"bob": Handicap(hints=2)})
    evening.start()
    ask = c.AskHint(evening.room.race.id)
    assert [evening.refusal("bob", ask) for _ in range(3)] == [None, None, "no_hints_left"]
    assert evening.refusal("ann", ask) == "hints_off"


def test_it_counts_in_the_series_and_on_no_public_board():
    evening = evening_with({"bob": Handicap(cells=1)}, rounds=2)
    evening.play_round("bob", "ann", "cy")
    tallies = Tallies()
    counted = tallies.add(evening.records[-1])
    assert evening.standing == [(1, "bob", 3), (2, "ann", 2), (3, "cy", 1)]
    assert counted.unrated == "handicaps"
    assert [(each.boards, each.rating) for each in counted.players] == [([], None)] * 3
    evening.do("ann", c.SetHandicap("bob"))
    assert evening.room.counts == "all"


def test_cells_follow_the_room_from_game_to_game():
    evening = evening_with({"bob": Handicap(cells=3)})

    def cells_in(**settings):
        evening.do("ann", c.Configure(settings))
        handicap = evening.room.handicap_of(evening.room.player("bob"))
        return handicap and handicap.cells

    assert [cells_in(cells=6), cells_in(variant="eight_off"), cells_in()] == [2, None, 3]
    assert cells_in(variant="klondike_1") is None
    assert evening.room.counts == "all"


def test_refusals():
    evening = Evening("ann", "bob", cells=7)
    evening.do("ann", c.AddBot())
    for who, command, code in [
        ("bob", c.SetHandicap("bob", Handicap(hints=1)), "not_host"),
        ("bob", c.MakeClose(), "not_host"),
        ("ann", c.SetHandicap("nobody", Handicap(hints=1)), "no_such_player"),
        ("ann", c.SetHandicap("bob", Handicap(cells=2)), "bad_handicap"),
        ("ann", c.SetHandicap("bot-steady-1", Handicap(hints=1)), "bad_handicap"),
    ]:
        assert evening.refusal(who, command) == code
    host = Actor(Person("ann", "ann"), "ann")
    for command in c.MakeClose(), c.SetHandicap("bob", Handicap(hints=1)):
        with pytest.raises(Refusal) as refused:
            decide(evening.room, command, Context(evening.now, evening.dice, host, upgrading=True))
        assert refused.value.code == "upgrade_pending"
    evening.start()
    assert evening.refusal("ann", c.SetHandicap("bob", Handicap(hints=1))) == "race_running"
    assert evening.refusal("ann", c.MakeClose()) == "race_running"


def test_ghosts_keep_their_handicaps_and_nobody_waits_for_a_ghost():
    evening = evening_with({"bob": Handicap(cells=2, head_start=30)})
    evening.play_round("bob", "ann")
    record = evening.records[-1]
    rerun = Evening("di")
    rerun.room = ghosts_room("ROOM", "di", record, Context(rerun.now, rerun.dice))
    rerun.run_of = lambda ghost: Rerun(record).ghost(ghost.id)
    rerun.do("di", c.Join())
    assert rerun.refusal("di", c.SetHandicap("ghost-bob")) == "fixed_settings"
    rerun.start()
    race = rerun.room.race
    assert (race.counts, held(rerun)) == ("handicapped", ["ghost-ann"])
    assert [race.game_of(each).cells for each in ("ghost-bob", "ghost-ann", "di")] == [6, 4, 4]


def test_a_bot_that_races_ghosts_starts_with_the_first():
    evening = evening_with({"bob": Handicap(head_start=30)})
    evening.play_round("bob", "ann")
    rerun = Evening("di")
    rerun.room = ghosts_room("ROOM", "di", evening.records[-1], Context(rerun.now, rerun.dice))
    rerun.do("di", c.Join())
    rerun.do("di", c.AddBot("steady"))
    assert rerun.room.handicap_of(rerun.room.player("bot-steady-1")) == Handicap(head_start=30)
