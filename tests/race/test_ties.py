import msgspec

from freecell_race.race.commands import Configure, ExtraRound, Rename, Tick, Void
from freecell_race.race.series import Line
from tests.support.evening import Evening


def race(evening, **seconds):
    evening.start()
    for name, time in sorted(seconds.items(), key=lambda each: each[1]):
        evening.wait(time - evening.elapsed / 1000)
        evening.finish(name)
    evening.wait(evening.room.settings.time_limit)


def level(rounds=2):
    """Each wins a round, and Bob takes ten seconds less over the two."""
    evening = Evening("ann", "bob", rounds=rounds)
    race(evening, ann=60, bob=65)
    race(evening, bob=60, ann=75)
    return evening


def verdict(evening):
    series = evening.room.series
    return [(line.place, line.player) for line in series.table], series.settled_by


BOB_ON_TIME = ([(1, "bob"), (2, "ann")], "time")
SHARED = ([(1, "ann"), (1, "bob")], None)


def test_total_time_settles_a_tie_once_the_series_is_over():
    assert verdict(level(rounds=3)) == SHARED
    evening = level()
    assert [line.total_ms for line in evening.room.series.table] == [125_000, 135_000]
    evening.do(None, Rename("bob", "Robert", in_the_past=False))
    assert verdict(evening) == BOB_ON_TIME


def test_a_round_left_unfinished_saves_no_time():
    evening = Evening("ann", "bob", rounds=2)
    race(evening, ann=60, bob=65)
    race(evening, bob=60)
    assert verdict(evening) == ([(1, "bob"), (2, "ann")], "finishes")


def test_racers_who_never_finished_stay_tied():
    evening = Evening("ann", "bob", rounds=2)
    race(evening)
    race(evening)
    assert verdict(evening) == SHARED


def test_only_the_host_adds_a_round_and_only_to_a_tie():
    assert level(rounds=3).refusal("ann", ExtraRound()) == "not_allowed"
    evening = level()
    refusals = [evening.refusal(name, ExtraRound()) for name in ("bob", "ann", "ann")]
    assert refusals == ["not_host", None, "not_allowed"]


def test_an_extra_round_overrules_the_clock_until_it_is_voided():
    evening = level()
    evening.do("ann", ExtraRound())
    evening.do("ann", Configure({"rounds": 2, "undo": False}))
    assert [line.place for line in evening.room.series.table] == [1, 1]
    race(evening, ann=60, bob=61)
    assert verdict(evening) == ([(1, "ann"), (2, "bob")], "extra_round")
    assert evening.refusal("ann", ExtraRound()) == "not_allowed"
    evening.do("ann", Void(evening.records[-1].id))
    assert verdict(evening) == BOB_ON_TIME


def test_a_table_that_was_begun_without_totals_is_not_settled_by_half_of_them():
    evening = Evening("ann", "bob", rounds=2)
    race(evening, ann=60, bob=65)
    lines = msgspec.to_builtins(evening.room.series.table)
    for line in lines:
        del line["total_ms"]
    evening.room.series.table = msgspec.convert(lines, list[Line])
    race(evening, bob=60, ann=75)
    evening.do(None, Tick())
    assert verdict(evening) == SHARED
    assert evening.refusal("ann", ExtraRound()) is None
