from freecell_race.protocol.views import RoomView
from freecell_race.race.commands import Configure, Connect, Void
from tests.support.evening import Evening


def series(rounds, *winners):
    evening = Evening("ann", "bob", rounds=rounds)
    for winner in winners:
        evening.play_round(winner)
    return evening, [record.id for record in evening.records]


def test_a_voided_round_of_a_series_under_way_is_played_again():
    evening, races = series(3, "ann", "bob")
    assert evening.refusal("ann", Void("unknown")) == "no_such_race"
    evening.do("ann", Void(races[0]))
    assert evening.standing == [(1, "bob", 2), (2, "ann", 1)]
    evening.play_round("bob")
    assert not evening.room.series.complete


def test_a_series_that_has_ended_stays_ended_unless_a_replay_is_asked_for():
    evening, races = series(3, "ann", "ann", "bob")
    evening.do("ann", Void(races[0]))
    assert (evening.room.series.complete, evening.standing[1]) == (True, (1, "bob", 3))
    evening.do("ann", Void(races[1], replay=True))
    evening.play_round("bob")
    assert (evening.room.series.complete, evening.standing[0]) == (True, (1, "bob", 4))


def test_a_void_can_be_taken_back():
    evening, races = series(2, "ann", "bob")
    before = evening.room.series
    for race in races:
        evening.do("ann", Void(race))
    assert RoomView.of(evening.room).series is None
    for race in races:
        evening.do("ann", Void(race, voided=False))
    assert (evening.room.series, evening.room.voided) == (before, [])


def test_the_round_under_way_still_counts_when_a_void_is_taken_back():
    evening, races = series(2, "ann")
    evening.do("ann", Void(races[0]))
    evening.play_round("bob")
    evening.start()
    evening.do("ann", Void(races[0], voided=False))
    evening.finish("bob")
    evening.wait(300)
    assert evening.standing == [(1, "bob", 5), (2, "ann", 4)]


def test_one_race_after_a_voided_first_round_is_no_series():
    evening, races = series(3, "ann")
    evening.do("ann", Void(races[0]))
    evening.do("ann", Configure({}))
    evening.play_round("ann")
    assert evening.room.series is None


def test_whoever_opens_an_empty_room_later_cannot_rewrite_its_history():
    evening, races = series(2, "ann", "ann")
    evening.drop("ann")
    evening.drop("bob")
    evening.wait(600)
    evening.do("bob", Connect(take_seat=True))
    assert evening.room.host == "bob"
    assert [evening.refusal("bob", Void(race)) for race in races] == ["not_allowed"] * 2


def test_a_stand_in_can_void_the_race_that_they_ran_until_the_owner_is_back():
    evening, (first,) = series(3, "ann")
    evening.drop("ann")
    evening.wait(60)
    evening.play_round("bob")
    second = evening.records[-1].id
    assert [evening.refusal("bob", Void(race)) for race in (first, second)] == ["not_allowed", None]
    evening.do("ann", Connect(take_seat=True))
    evening.do("ann", Void(second, voided=False))
    evening.drop("ann")
    evening.wait(60)
    assert evening.refusal("bob", Void(second)) == "not_allowed"
