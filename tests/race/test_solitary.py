"""Rooms of one seat: the daily deal, a timed solo run and a solo streak."""

from datetime import date

from freecell_race.games import game_for
from freecell_race.race import commands, founding
from freecell_race.race.commands import Context
from freecell_race.race.daily import DAILY, Daily
from tests.support.evening import Evening


def daily(seconds_to_midnight):
    evening = Evening("ann")
    day = Daily(date(2027, 1, 1), evening.now + seconds_to_midnight * 1000)
    evening.room = founding.daily_room("ROOM", "ann", day, 617, Context(evening.now, evening.dice))
    return evening


def test_a_daily_starts_when_its_player_joins_and_is_played_once():
    evening = daily(3600)
    assert evening.refusal("bob", commands.Join()) == "room_full"
    assert evening.refusal("ann", commands.AddBot()) == "not_allowed"
    evening.do("ann", commands.Join())
    evening.wait(DAILY.countdown)
    assert evening.refusal("ann", commands.EndRace()) == "not_allowed"
    evening.do("ann", commands.Leave())
    evening.do("ann", commands.Join())
    assert evening.places == [(1, "ann", "resigned")]
    for again in commands.Rematch(), commands.Ready(), commands.Start():
        assert evening.refusal("ann", again) == "already_played"


def test_an_attempt_that_crosses_midnight_is_its_own_days_and_secret_to_its_end():
    evening = daily(1)
    evening.do("ann", commands.Join())
    evening.wait(DAILY.time_limit)
    assert not evening.room.admits("bob", evening.now)
    evening.finish("ann")
    assert (evening.records[0].day, evening.records[0].deal) == (date(2027, 1, 1), 617)
    assert evening.room.admits("bob", evening.now + 60_000)


def test_a_room_kept_from_yesterday_cannot_begin_an_attempt():
    evening = daily(1)
    evening.do("ann", commands.Join())
    evening.do("ann", commands.Leave())
    evening.wait(1)
    assert evening.refusal("ann", commands.Join()) == "day_over"


def test_a_solo_run_can_be_run_again():
    evening = Evening("ann")
    context = Context(evening.now, evening.dice)
    evening.room = founding.solo_room("ROOM", "ann", founding.SOLO, context)
    for begin in commands.Join(), commands.Rematch():
        evening.do("ann", begin)
        evening.wait(60)
        evening.finish("ann")
    assert len(evening.records) == 2


def test_leaving_in_the_countdown_keeps_the_attempt_and_the_whole_clock():
    evening = daily(3600)
    evening.do("ann", commands.Join())
    evening.wait(2.9)
    evening.drop("ann")
    evening.wait(DAILY.time_limit + 60)
    evening.do("ann", commands.Connect(take_seat=False), connection="watching tab")
    assert (evening.room.phase, evening.records) == ("lobby", [])
    evening.do("ann", commands.Connect(take_seat=True))
    evening.wait(DAILY.countdown)
    race = evening.room.started_race
    assert (race.deal, race.starts_at, race.length) == (617, evening.now, DAILY.time_limit * 1000)


def test_a_countdown_that_was_left_does_not_start_again_after_midnight():
    evening = daily(60)
    evening.do("ann", commands.Join())
    evening.drop("ann")
    evening.wait(60)
    evening.do("ann", commands.Connect(take_seat=True))
    assert evening.room.phase == "lobby"
    assert evening.refusal("ann", commands.Ready()) == "day_over"


def test_a_streaks_deal_waits_for_a_lost_connection_until_it_lapses():
    evening = Evening("ann")
    context = Context(evening.now, evening.dice)
    evening.room = founding.streak_room("ROOM", "ann", game_for("freecell"), context)
    evening.do("ann", commands.Join())
    evening.wait(founding.STREAK.countdown)
    evening.drop("ann")
    evening.wait(founding.STREAK.time_limit - 1)
    assert not evening.records
    evening.wait(1)
    (record,) = evening.records
    assert (record.for_streak, record.results[0].status) == (True, "timed_out")
