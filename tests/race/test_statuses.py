"""How each racer's race ended."""

import msgspec

from freecell_race.protocol import first_release
from freecell_race.race.commands import (
    Bar,
    Connect,
    Context,
    Delivered,
    EndRace,
    Join,
    Remove,
    Rename,
    Resign,
    Start,
    Undelivered,
)
from freecell_race.race.founding import ghosts_room
from freecell_race.race.ghosts import Rerun
from freecell_race.race.race import Ending
from freecell_race.race.record import RaceRecord
from freecell_race.race.room import Room
from tests.support.evening import Evening


def started(*names, **settings):
    evening = Evening(*names, **settings)
    evening.start()
    evening.wait(60)
    return evening


def resign(evening, name):
    evening.do(name, Resign(evening.room.race.id))


def test_the_removed_have_no_place_whether_or_not_they_moved():
    evening = started("ann", "bob", "cy", "di", rounds=2)
    evening.step("ann", 4)
    evening.step("bob", 3)
    resign(evening, "ann")
    evening.do("ann", Remove("bob"))
    evening.do("ann", Bar("di"))
    resign(evening, "cy")
    assert evening.statuses == [
        (1, "ann", "resigned"),
        (2, "cy", "resigned"),
        (3, "bob", "removed"),
        (3, "di", "removed"),
    ]
    assert [(each.player, each.status) for each in evening.history[0].excused] == [
        ("bob", "removed"),
        ("di", "removed"),
    ]
    assert evening.standing == [(1, "ann", 2), (2, "cy", 1)]


def forfeit():
    evening = started("ann", "bob", "cy", rounds=2)
    evening.step("cy", 30)
    evening.do("ann", Remove("cy"))
    evening.wait(10)
    evening.finish("ann")
    evening.wait(10)
    evening.finish("bob")
    return evening


def test_a_host_who_removes_the_leader_and_finishes_first_has_not_won():
    evening = forfeit()
    assert evening.statuses == [
        (1, "bob", "finished"),
        (2, "ann", "forfeited"),
        (3, "cy", "removed"),
    ]
    assert [(line.player, line.wins) for line in evening.room.series.table] == [
        ("bob", 1),
        ("ann", 0),
    ]


def test_results_stored_in_the_first_format_are_judged_as_they_are_read():
    (record,) = forfeit().records
    old = msgspec.to_builtins(record)
    for result in old["results"]:
        result["place"] = ["ann", "bob", "cy"].index(result["player"]) + 1
        del result["status"], result["ended_ms"]
    old["results"].sort(key=lambda result: result["place"])
    read = msgspec.convert(old, RaceRecord).results
    assert [(each.place, each.status) for each in read] == [
        (each.place, each.status) for each in record.results
    ]
    assert [each.ended_ms for each in read] == [80_000, 70_000, 80_000]


def test_someone_removed_after_a_finish_keeps_their_place():
    evening = started("ann", "bob")
    evening.finish("ann")
    evening.do("ann", Remove("bob"))
    assert evening.statuses == [(1, "ann", "finished"), (2, "bob", "removed")]
    assert not evening.room.latest.results[1].excused


def test_a_race_that_the_host_ends_stops_those_still_racing():
    evening = started("ann", "bob")
    evening.finish("ann")
    evening.do("ann", EndRace())
    assert evening.statuses == [(1, "ann", "finished"), (2, "bob", "stopped")]


def test_someone_who_leaves_in_the_countdowns_last_seconds_is_away():
    evening = Evening("ann", "bob")
    evening.do("ann", Start())
    evening.wait(3)
    evening.drop("bob")
    evening.wait(60)
    evening.finish("ann")
    assert evening.statuses == [(1, "ann", "finished"), (2, "bob", "away")]


def test_cards_that_miss_one_connection_may_arrive_by_another_or_late():
    evening = Evening("ann", "bob", "cy", "di")
    evening.do("bob", Connect(take_seat=False), connection="bob's phone")
    evening.start()
    race, silent = evening.room.race.id, frozenset(["bob", "cy", "di"])
    evening.do(None, Undelivered(race, silent, silent))
    evening.do(None, Delivered(race, "cy"))
    racers = evening.room.race.racers
    assert [each.id for each in racers if each.absent] == ["di"]
    assert [each.id for each in racers if each.late] == ["cy"]


def unreached(name, *others):
    evening = started(*others, name)
    evening.do(None, Undelivered(evening.room.race.id, frozenset([name]), frozenset([name])))
    return evening


def test_playing_without_ever_acknowledging_the_cards_is_late_too():
    evening = unreached("bob", "ann")
    evening.wait(60)
    evening.finish("bob")
    resign(evening, "ann")
    assert [(each.player, each.late) for each in evening.room.latest.results] == [
        ("bob", True),
        ("ann", False),
    ]


def test_the_host_is_not_blamed_when_someone_who_is_away_loses_their_seat():
    evening = unreached("bob", "ann")
    evening.do(None, Rename("bob", None, in_the_past=True))
    resign(evening, "ann")
    assert evening.statuses == [(1, "ann", "resigned"), (2, "bob", "away")]


def test_a_room_that_was_stored_without_statuses_knows_that_its_race_was_stopped():
    evening = started("ann", "bob")
    evening.wait(60)
    evening.do("ann", EndRace())
    stored = first_release.rewritten("Room", msgspec.json.encode(evening.room))
    room = msgspec.json.decode(msgspec.json.encode(stored), type=Room)
    assert [each.status for each in room.latest.results] == ["stopped", "stopped"]


def test_a_ghost_gives_up_when_its_racer_did_and_runs_out_of_time_with_the_clock():
    evening = Evening("ann", "bob")
    evening.start()
    evening.step("ann", 1)
    evening.step("bob", 1)
    evening.wait(60)
    resign(evening, "ann")
    evening.wait(900)
    (record,) = evening.records
    assert [each.ended_ms for each in record.results] == [60_000, 900_000]
    endings = [Rerun(record).ghost(f"ghost-{name}").ending for name in ("ann", "bob")]
    assert endings == [Ending("resigned", 60_000), Ending("timed_out", 900_000)]


def test_nobody_is_numbered_beside_their_own_ghost():
    evening = started("ann")
    evening.finish("ann")
    context = Context(evening.now, evening.dice)
    evening.room = ghosts_room("ROOM", "ann", evening.records[0], context)
    evening.do("ann", Join())
    evening.do("Ann", Join())
    assert [player.name for player in evening.room.players] == ["ann", "ann", "Ann (2)"]
