"""Who may see what, as tables."""

from datetime import date

import pytest

from freecell_race.race import commands, founding
from freecell_race.race.commands import Context
from freecell_race.race.daily import DAILY, Daily
from freecell_race.race.visibility import NOTHING, EndedRace, Viewer, may_see
from tests.support.evening import Evening

EVERYONE = {"racer", "quitter", "finisher", "guest", None}
OPENS_AT = 5_000_000
BEFORE, AFTER = OPENS_AT - 1, OPENS_AT


def evening_at(phase, **settings):
    """The host, "racer", is the last who is still racing. "guest" has no seat."""
    evening = Evening("racer", "quitter", "finisher", **settings)
    if phase == "countdown":
        evening.do("racer", commands.Start())
    if phase in ("racing", "results"):
        evening.start()
        evening.wait(60)
        evening.do("quitter", commands.Resign(evening.room.race.id))
        evening.finish("finisher")
    if phase == "results":
        evening.finish("racer")
    assert evening.room.phase == phase
    return evening


def granted(sight):
    return {name for name, value in sight._asdict().items() if value is True}


ROOMS = [
    # phase, settings, who sees boards, whether the deal's number is shown
    ("lobby", {}, set(), False),
    ("lobby", {"deal": 617}, set(), True),
    ("countdown", {}, set(), False),
    ("racing", {}, EVERYONE - {"racer"}, False),
    ("racing", {"deal": 617}, EVERYONE - {"racer"}, True),
    ("racing", {"boards": "sealed"}, {"finisher"}, False),
    ("results", {}, EVERYONE, True),
    ("results", {"boards": "sealed"}, EVERYONE, True),
]


@pytest.mark.parametrize(("phase", "settings", "boards", "deal"), ROOMS)
def test_a_room(phase, settings, boards, deal):
    evening = evening_at(phase, **settings)
    for player in EVERYONE:
        sight = may_see(Viewer(player), evening.room, evening.now)
        assert (sight.admitted, sight.boards, sight.deal) == (True, player in boards, deal), player
        assert sight.insight == ("host" if player == "racer" else "code")


@pytest.mark.parametrize(("phase", "settings"), [row[:2] for row in ROOMS])
def test_a_watch_link_shows_everyone_what_a_nameless_visitor_sees_but_the_code(phase, settings):
    evening = evening_at(phase, **settings)
    sights = {may_see(Viewer(each, by_link=True), evening.room, evening.now) for each in EVERYONE}
    assert sights == {may_see(Viewer(), evening.room, evening.now)._replace(insight="link")}


@pytest.mark.parametrize(
    ("viewer", "now", "overrun", "admitted"),
    [
        (Viewer("ann"), BEFORE, False, True),
        (Viewer("ann"), AFTER, True, True),
        (Viewer("ann", by_link=True), BEFORE, False, False),
        (Viewer("bob"), BEFORE, False, False),
        (Viewer(), BEFORE, False, False),
        (Viewer("bob"), AFTER, True, False),
        (Viewer("bob"), AFTER, False, True),
        (Viewer(by_link=True), AFTER, False, True),
    ],
)
def test_a_room_with_a_secret_deal(viewer, now, overrun, admitted):
    evening = Evening("ann")
    daily = Daily(date(2027, 1, 1), OPENS_AT - (DAILY.countdown + DAILY.time_limit) * 1000)
    context = Context(evening.now, evening.dice)
    evening.room = founding.daily_room("ROOM", "ann", daily, 617, context)
    evening.do("ann", commands.Join())
    evening.wait(60)
    assert not may_see(viewer, evening.room, now, overrun=overrun).deal
    evening.finish("ann")
    sight = may_see(viewer, evening.room, now, overrun=overrun)
    assert granted(sight) == {"admitted", "boards", "deal"} if admitted else sight == NOTHING


REPLAY = {"admitted", "boards", "deal"}


@pytest.mark.parametrize(
    ("player", "opens_at", "now", "overrun", "expected"),
    [
        (None, None, BEFORE, False, REPLAY | {"ghosts"}),
        (None, OPENS_AT, BEFORE, False, set()),
        ("bob", OPENS_AT, BEFORE, False, set()),
        ("ann", OPENS_AT, BEFORE, False, REPLAY),
        ("bob", OPENS_AT, AFTER, True, set()),
        ("ann", OPENS_AT, AFTER, True, REPLAY),
        (None, OPENS_AT, AFTER, False, REPLAY | {"ghosts"}),
    ],
)
def test_a_race_that_ann_has_ended(player, opens_at, now, overrun, expected):
    race = EndedRace(played_by={"ann"}, opens_at=opens_at)
    assert granted(may_see(Viewer(player), race, now, overrun=overrun)) == expected
