from freecell_race.protocol.views import RoomView
from freecell_race.race.commands import Join, Leave, Resign
from freecell_race.race.emblems import SHAPES
from tests.support.evening import Evening


def worn(evening):
    return {player.id: player.emblem for player in RoomView.of(evening.room).players}


def visit(evening, name):
    evening.do(name, Join())
    evening.do(name, Leave())


def test_an_emblem_waits_for_whoever_left_and_nobody_elses_changes():
    evening = Evening("ann", "bob", "cy")
    evening.do("bob", Leave())
    evening.do("dee", Join())
    assert worn(evening) == {"ann": 0, "cy": 2, "dee": 3}
    assert RoomView.of(evening.room).kept_emblems == {"bob": 1}
    evening.do("bob", Join())
    assert worn(evening) == {"ann": 0, "cy": 2, "dee": 3, "bob": 1}


def test_once_the_shapes_run_out_the_first_to_leave_hands_theirs_on():
    evening = Evening("ann", "bob")
    for n in range(SHAPES - 2):
        visit(evening, f"guest{n}")
    evening.do("bob", Leave())
    evening.do("cy", Join())
    assert worn(evening) == {"ann": 0, "cy": 2}
    assert len(evening.room.emblems) == SHAPES


def test_results_keep_the_emblem_of_a_racer_who_left_however_many_came_since():
    evening = Evening("ann", "bob")
    evening.start()
    evening.do("bob", Leave())
    for n in range(2 * SHAPES):
        visit(evening, f"guest{n}")
    evening.do("ann", Resign(evening.room.race.id))
    evening.wait(5)
    assert {each.player: each.emblem for each in evening.room.latest.results} == {
        "ann": 0,
        "bob": 1,
    }


def test_a_room_stored_without_emblems_has_them_and_keeps_them():
    evening = Evening("ann", "bob", "cy")
    evening.room.emblems = {}
    assert worn(evening) == {"ann": 0, "bob": 1, "cy": 2}
    evening.do("ann", Leave())
    assert worn(evening) == {"bob": 1, "cy": 2}
