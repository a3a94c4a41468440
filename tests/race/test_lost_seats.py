"""Why someone has no seat, and who may speak."""

from freecell_race.protocol.views import RoomView
from freecell_race.race import chat
from freecell_race.race.commands import Bar, HandOver, Join, Leave, Mute, Remove, Rename, Tick
from freecell_race.race.room import MAX_LOST_SEATS, Person
from tests.support.evening import Evening

HOUR = 3600


def test_the_reason_is_the_latest_and_lasts_until_it_stops_being_true():
    evening = Evening("ann", "bob")
    for name, command, reason in [
        ("ann", Remove("bob"), "removed"),
        ("bob", Join(), None),
        ("bob", Leave(), None),
        ("bob", Join(), None),
        ("ann", Remove("bob"), "removed"),
        ("ann", Bar("bob"), "barred"),
        ("ann", Bar("bob", barred=False), None),
    ]:
        evening.do(name, command)
        assert evening.room.why_unseated("bob") == reason


def test_a_seat_freed_after_six_hours_is_not_blamed_on_the_host():
    evening = Evening("ann", "bob")
    evening.drop("bob")
    evening.wait(6 * HOUR + 1)
    evening.do(None, Tick())
    assert evening.room.why_unseated("bob") == "expired"


def test_a_quick_match_says_whom_it_dropped():
    evening = Evening("ann", "bob")
    evening.room.kind = "quick"
    evening.drop("bob")
    evening.wait(3)
    assert evening.room.why_unseated("bob") == "dropped"


def test_a_room_keeps_only_its_latest_reasons_and_none_for_the_deleted():
    evening = Evening("ann")
    for n in range(MAX_LOST_SEATS + 1):
        evening.do(f"guest {n}", Join())
        evening.do("ann", Remove(f"guest {n}"))
    evening.do(None, Rename("guest 1", None, in_the_past=True))
    assert list(evening.room.lost_seats) == [f"guest {n}" for n in range(2, MAX_LOST_SEATS + 1)]


def test_a_muted_player_who_is_made_host_is_muted_no_longer():
    evening = Evening("ann", "bob")
    evening.do("ann", Mute("bob"))
    evening.do("ann", HandOver("bob"))
    assert chat.speaker(evening.room, Person("bob", "bob")).id == "bob"
    evening.do("bob", HandOver("ann"))
    assert not evening.room.is_muted("bob")


def test_a_muted_stand_in_speaks_only_while_they_are_host():
    evening = Evening("ann", "bob")
    evening.do("ann", Mute("bob"))
    evening.drop("ann")
    evening.wait(60)
    assert chat.speaker(evening.room, Person("bob", "bob")).id == evening.room.host
    assert RoomView.of(evening.room).muted == []
    evening.do("ann", Join())
    assert RoomView.of(evening.room).muted == ["bob"]


def test_the_muted_are_the_last_to_stand_in():
    evening = Evening("ann", "bob", "cy")
    evening.do("ann", Mute("bob"))
    evening.drop("ann")
    evening.wait(60)
    assert evening.room.host == "cy"
