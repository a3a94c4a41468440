from freecell_race.race.commands import AddBot, AskHint, EndRace, Leave, Ready, Resign
from tests.support.evening import BOT_TIME_MS, Evening

BOT = "bot-steady-1"


def against_a_bot(**settings):
    evening = Evening("ann", **settings)
    evening.do("ann", AddBot())
    evening.do("ann", Ready())
    evening.wait(5)
    return evening


def test_a_bot_finishes_at_its_time_and_starts_the_grace_clock():
    evening = against_a_bot(grace=30)
    evening.wait(BOT_TIME_MS / 1000 - 1)
    assert evening.room.race.racer(BOT).ending is None
    evening.wait(31)
    assert evening.places == [(1, BOT, "finished"), (2, "ann", "timed_out")]


def test_nobody_waits_for_a_bot():
    evening = against_a_bot()
    evening.do("ann", Resign(evening.room.race.id))
    assert evening.room.latest.results[0].time_ms == BOT_TIME_MS


def test_a_bot_gets_only_as_far_as_the_clock_allows():
    evening = against_a_bot(grace=60)
    evening.wait(60)
    evening.finish("ann")
    bot = evening.room.latest.results[1]
    assert (bot.outcome, bot.home, bot.bot) == ("timed_out", 26, True)
    assert len(evening.records[0].steps[BOT]) == 1


def test_ending_a_race_stops_its_bots_too():
    evening = against_a_bot()
    evening.do("ann", EndRace())
    assert [result.home for result in evening.room.latest.results] == [0, 0]


def test_bots_alone_race_in_real_time():
    evening = Evening("ann")
    evening.do("ann", Leave())
    evening.do("ann", AddBot())
    evening.start()
    evening.wait(BOT_TIME_MS / 1000 - 1)
    assert evening.room.phase == "racing"
    evening.wait(1)
    assert evening.places == [(1, BOT, "finished")]


def test_a_hint_needs_the_hosts_leave_and_such_a_race_counts_nowhere():
    strict = against_a_bot()
    assert strict.refusal("ann", AskHint(strict.room.race.id)) == "hints_off"
    evening = against_a_bot(hints=True)
    evening.do("ann", AskHint(evening.room.race.id))
    evening.wait(60)
    evening.finish("ann")
    assert evening.room.latest.results[0].hints == 1
    assert evening.records[0].counts == "none"
