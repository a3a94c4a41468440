from freecell_race.protocol.views import RoomView
from freecell_race.race.commands import Configure, EndRace, Join, Leave, Rename, Start
from freecell_race.race.series import evenings, table
from tests.support.evening import Evening


def test_a_point_for_racing_and_one_for_each_rival_beaten():
    evening = Evening("ann", "bob", "cy", rounds=2)
    evening.play_round("bob")
    assert evening.standing == [(1, "bob", 3), (2, "ann", 1), (2, "cy", 1)]
    evening.play_round("ann", "cy", "bob")
    assert evening.standing == [(1, "bob", 4), (2, "ann", 4), (3, "cy", 3)]
    assert evening.room.series.complete


def test_the_race_after_the_last_round_begins_a_new_series():
    evening = Evening("ann", "bob", rounds=2)
    for winner in ("ann", "ann", "bob"):
        evening.play_round(winner)
    assert evening.standing == [(1, "bob", 2), (2, "ann", 1)]


def test_a_series_can_be_made_longer_or_cut_short():
    evening = Evening("ann", "bob", rounds=2)
    evening.play_round("ann")
    evening.do("ann", Configure({"rounds": 5}))
    assert evening.room.series.rounds == 5
    evening.do("ann", Configure({"rounds": 1}))
    assert evening.room.series.complete


def test_a_long_pause_starts_a_new_evening():
    evening = Evening("ann")
    for pause_hours in (0, 5, 7 * 24):
        evening.wait(pause_hours * 3600)
        evening.play_round("ann")
    assert [len(rounds) for rounds in evenings(evening.history)] == [2, 1]


def test_a_countdown_that_is_called_off_leaves_the_final_table_standing():
    evening = Evening("ann", "bob", rounds=2)
    evening.play_round("ann")
    evening.play_round("ann")
    final = evening.room.series
    evening.do("ann", Start())
    assert RoomView.of(evening.room).series.races == []
    evening.do("ann", EndRace())
    assert RoomView.of(evening.room).series == evening.room.series == final


def test_one_race_after_a_first_round_that_was_called_off_is_no_series():
    evening = Evening("ann", "bob", rounds=3)
    evening.do("ann", Start())
    evening.do("ann", EndRace())
    evening.do("ann", Configure({}))
    evening.play_round("ann")
    assert evening.room.series is None


def test_a_newcomer_does_not_take_the_name_of_someone_in_the_table():
    evening = Evening("Tom", "bob", rounds=3)
    evening.play_round("Tom")
    evening.do("Tom", Leave())
    evening.do("tom", Join())
    evening.play_round("tom")
    assert sorted(line.name for line in evening.room.series.table) == ["Tom", "bob", "tom (2)"]


def test_namesakes_who_never_sat_together_are_told_apart_in_the_rooms_table():
    evening = Evening("ann", "Tom")
    evening.play_round("Tom")
    evening.do("Tom", Leave())
    evening.do("tom", Join())
    evening.play_round("ann")
    assert [line.name for line in table(evening.history)] == ["ann", "Tom", "tom (2)"]


def test_a_new_name_reaches_the_series_table():
    evening = Evening("ann", "bob", rounds=3)
    evening.play_round("ann")
    evening.do(None, Rename("bob", "Robert", in_the_past=False))
    assert [line.name for line in evening.room.series.table] == ["ann", "Robert"]
