import pytest

from freecell_race.race.commands import Context, Join, Ready, Rematch
from freecell_race.race.founding import quick_room, wants_stranger
from tests.support.evening import Evening, LoadedDice


def gathered(*names):
    evening = Evening(names[0])
    evening.room.kind = "quick"
    for name in names[1:]:
        evening.do(name, Join())
    return evening


@pytest.mark.parametrize(("upgrading", "ranking"), [(False, "progress"), (True, "home")])
def test_the_results_follow_the_running_order_once_every_hub_can(upgrading, ranking):
    room = quick_room("ABCDE", "ann", Context(0, LoadedDice(), upgrading=upgrading))
    assert room.settings.ranking == ranking


def test_one_stranger_cannot_hold_up_the_rest():
    evening = gathered("ann")
    evening.do("ann", Ready(ready=False))
    evening.do("bob", Join())
    evening.do("cy", Join())
    evening.wait(5)
    assert [racer.id for racer in evening.room.race.racers] == ["ann", "bob", "cy"]


def test_a_rematch_is_between_those_who_ask_for_it():
    evening = gathered("ann", "bob", "cy")
    evening.wait(1000)
    evening.do("ann", Rematch())
    assert evening.room.phase == "lobby"
    evening.do("cy", Rematch())
    evening.wait(5)
    assert [racer.id for racer in evening.room.race.racers] == ["ann", "cy"]


def test_a_countdown_stops_when_only_one_is_left():
    evening = gathered("ann", "bob")
    evening.drop("bob")
    evening.wait(3)
    assert (evening.room.phase, len(evening.room.players)) == ("lobby", 1)


def test_no_stranger_is_sent_to_a_race_that_will_start_before_they_arrive():
    evening = gathered("ann", "bob")
    assert wants_stranger(evening.room, "cy", evening.now)
    evening.wait(4)
    assert not wants_stranger(evening.room, "cy", evening.now)
    assert wants_stranger(evening.room, "bob", evening.now)
