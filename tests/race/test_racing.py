import pytest

from freecell_race.race.commands import Leave, Resign
from tests.support.evening import Evening


def started(*names, **settings):
    evening = Evening(*names, **settings)
    evening.start()
    return evening


def test_finishers_rank_by_time_and_the_rest_by_cards_home_sharing_places():
    evening = started("ann", "bob", "cy", "di", "ed")
    for name, home in [("ann", 30), ("cy", 30), ("di", 10)]:
        evening.step(name, home)
    evening.do("cy", Resign(evening.room.race.id))
    evening.wait(100)
    evening.finish("ed")
    evening.wait(1)
    evening.finish("bob")
    evening.wait(300)
    assert evening.places == [
        (1, "ed", "finished"),
        (2, "bob", "finished"),
        (3, "ann", "timed_out"),
        (3, "cy", "resigned"),
        (5, "di", "timed_out"),
    ]


@pytest.mark.parametrize(("finish_at", "ends_after"), [(100, 400), (800, 900)])
def test_the_first_finish_leaves_the_rest_their_grace_but_never_more_time(finish_at, ends_after):
    evening = started("ann", "bob")
    evening.wait(finish_at)
    evening.finish("ann")
    evening.wait(ends_after - finish_at - 0.5)
    assert evening.room.phase == "racing"
    evening.wait(0.5)
    assert evening.room.phase == "results"


def test_a_race_ends_once_when_everyone_is_done_and_leaving_resigns():
    evening = started("ann", "bob")
    evening.finish("ann")
    evening.do("bob", Leave())
    assert evening.places == [(1, "ann", "finished"), (2, "bob", "resigned")]
    evening.wait(3600)
    assert len(evening.records) == 1


def test_moves_are_the_final_line_and_undos_are_counted_beside_it():
    evening = started("ann")
    for kind in ["move", "move", "restart", "move", "move", "undo", "move"]:
        evening.step("ann", 3, kind)
    evening.wait(900)
    (result,) = evening.room.latest.results
    assert (result.moves, result.undos, result.home, result.time_ms) == (2, 1, 3, None)


def test_resigning_needs_the_right_race_and_happens_once():
    evening = started("ann", "bob")
    race = evening.room.race.id
    assert evening.refusal("ann", Resign("another")) == "wrong_race"
    assert evening.refusal("cy", Resign(race)) == "not_racing"
    assert evening.refusal("ann", Resign(race)) is None
    assert evening.refusal("ann", Resign(race)) == "already_done"


@pytest.mark.parametrize(
    ("boards", "seeing"), [("open", {"ann", "bob", "stranger", None}), ("sealed", {"ann"})]
)
def test_who_sees_boards(boards, seeing):
    evening, everyone = started("ann", "bob", "cy", boards=boards), {"ann", "bob", "cy", "stranger"}
    evening.finish("ann")
    evening.do("bob", Resign(evening.room.race.id))
    assert set(filter(evening.room.shows_boards_to, {*everyone, None})) == seeing
    evening.wait(300)
    assert all(map(evening.room.shows_boards_to, everyone))
