"""Time in which nobody could move is given back."""

import pytest

from freecell_race.race import commands
from freecell_race.race.commands import Context
from freecell_race.race.decide import decide
from freecell_race.race.handicaps.handicap import Handicap
from freecell_race.race.race import Ending
from tests.support.evening import BOT_TIME_MS, Evening


def racing(**settings):
    evening = Evening("Ann", "Bob", **settings)
    evening.start()
    return evening


def come_back(evening, seconds, *, earlier=0, noticed_after=0):
    """The first decision after an outage. Steps come, as from the store, only past the end."""
    evening.now += (seconds + noticed_after) * 1000
    steps = evening.steps if evening.room.race.is_over(evening.now) else None
    downtime = (earlier + seconds) * 1000
    context = Context(evening.now, evening.dice, steps=steps, downtime=downtime)
    evening.room = decide(evening.room, commands.Tick(), context).room


def seconds_left(evening):
    assert evening.room.phase == "racing"
    return (evening.room.race.ends_at - evening.now) / 1000


def test_a_race_whose_end_fell_in_an_outage_has_the_time_that_it_had():
    evening = racing(time_limit=60)
    evening.wait(50)
    come_back(evening, 30)
    assert seconds_left(evening) == 10


def test_a_head_start_that_an_outage_took_is_given_back():
    evening = Evening("Ann", "Bob", time_limit=60)
    evening.do("Ann", commands.SetHandicap("Bob", Handicap(head_start=20)))
    evening.start()
    evening.wait(5)
    come_back(evening, 30)
    evening.wait(14.9)
    assert evening.room.race.racer("Ann").held
    evening.wait(0.1)
    assert not evening.room.race.racer("Ann").held
    assert seconds_left(evening) == 60


def test_each_outage_is_given_back_once():
    evening = racing(time_limit=60)
    come_back(evening, 30)
    come_back(evening, 0, earlier=30)
    come_back(evening, 7, earlier=30)
    assert seconds_left(evening) == 60


def test_the_grace_clock_is_extended_and_no_finishing_time_is():
    evening = racing(grace=20)
    evening.wait(40)
    evening.finish("Ann")
    evening.wait(5)
    come_back(evening, 100)
    assert seconds_left(evening) == 15
    evening.finish("Bob")
    assert [each.time_ms for each in evening.room.latest.results] == [40_000, 145_000]


@pytest.mark.parametrize("grace", [0, 20])
def test_a_finish_stored_just_before_an_outage_leaves_the_rest_their_grace(grace):
    evening = racing(grace=grace)
    evening.room.race.racer("Ann").ending = Ending("finished", evening.elapsed)
    come_back(evening, 100, noticed_after=1)
    assert seconds_left(evening) == grace - 1


def test_a_bot_that_finishes_in_an_outage_does_not_end_the_race():
    evening = Evening("Ann", grace=20)
    evening.do("Ann", commands.AddBot())
    evening.start()
    evening.wait(BOT_TIME_MS / 1000 - 10)
    come_back(evening, 100)
    assert seconds_left(evening) == 30


def test_a_countdown_that_ended_in_an_outage_starts_a_whole_race():
    evening = Evening("Ann", time_limit=60)
    evening.do("Ann", commands.Start())
    come_back(evening, 30)
    come_back(evening, 0, earlier=30)
    assert seconds_left(evening) == 60


def test_a_race_that_the_host_ended_is_not_reopened():
    evening = racing()
    host = commands.Actor(evening.room.players[0], "Ann")
    context = Context(evening.now, evening.dice, host)
    evening.room = decide(evening.room, commands.EndRace(), context).room
    come_back(evening, 30)
    assert evening.room.phase == "results"


def test_someone_cut_off_until_the_next_lobby_is_told_that_their_race_is_over():
    evening = racing()
    race = evening.room.race.id
    evening.do("Ann", commands.EndRace())
    evening.do("Ann", commands.Rematch())
    assert evening.refusal("Bob", commands.Resign(race)) == "race_over"
