from freecell_race.race.commands import Configure, Void
from freecell_race.race.series import evenings
from tests.support.evening import Evening


def play_round(evening, *finishers):
    evening.start()
    for name in finishers:
        evening.wait(60)
        evening.finish(name)
    evening.wait(300)


def standing(evening):
    return [(line.place, line.player, line.points) for line in evening.room.series.table]


def test_a_point_for_racing_and_one_for_each_rival_beaten():
    evening = Evening("ann", "bob", "cy", rounds=2)
    play_round(evening, "bob")
    assert standing(evening) == [(1, "bob", 3), (2, "ann", 1), (2, "cy", 1)]
    play_round(evening, "ann", "cy", "bob")
    assert standing(evening) == [(1, "bob", 4), (1, "ann", 4), (3, "cy", 3)]
    assert evening.room.series.complete


def test_the_race_after_the_last_round_begins_a_new_series():
    evening = Evening("ann", "bob", rounds=2)
    for winner in ("ann", "ann", "bob"):
        play_round(evening, winner)
    assert standing(evening) == [(1, "bob", 2), (2, "ann", 1)]


def test_a_voided_round_is_played_again():
    evening = Evening("ann", "bob", rounds=2)
    play_round(evening, "ann")
    play_round(evening, "bob")
    assert evening.refusal("ann", Void("unknown")) == "no_such_race"
    evening.do("ann", Void(evening.records[0].id))
    assert standing(evening) == [(1, "bob", 2), (2, "ann", 1)]
    play_round(evening, "bob")
    assert (standing(evening)[0], evening.room.series.complete) == ((1, "bob", 4), True)


def test_a_series_can_be_made_longer_or_cut_short():
    evening = Evening("ann", "bob", rounds=2)
    play_round(evening, "ann")
    evening.do("ann", Configure({"rounds": 5}))
    assert evening.room.series.rounds == 5
    evening.do("ann", Configure({"rounds": 1}))
    assert evening.room.series.complete


def test_a_long_pause_starts_a_new_evening():
    evening = Evening("ann")
    for pause_hours in (0, 5, 7 * 24):
        evening.wait(pause_hours * 3600)
        play_round(evening, "ann")
    assert [len(rounds) for rounds in evenings(evening.history)] == [2, 1]
