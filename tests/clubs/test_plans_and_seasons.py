"""Local hours, what a plan may be, and how a season adds up."""

from datetime import UTC, date, datetime

import pytest

from freecell_race.clubs.club import Club
from freecell_race.clubs.evenings import Entry, Evening
from freecell_race.clubs.local_time import read_local
from freecell_race.clubs.plans import MOST_UNATTENDED, Plan
from freecell_race.clubs.seasons import Season, standings
from freecell_race.race.refusal import Refusal

NOW = int(datetime(2027, 3, 1, tzinfo=UTC).timestamp() * 1000)


def plan(local="2027-03-21T19:30", zone="Europe/Paris", id="plan", **settings):
    return Plan.checked(id, read_local(local), zone, settings, NOW, weekly=True, late_hours=48)


def season(first="2027-03-01", last="2027-03-31", id="season", best=2, finalists=0):
    days = date.fromisoformat(first), date.fromisoformat(last)
    return Season.checked(id, "Spring", days, "UTC", NOW, best=best, finalists=finalists)


def starts_in_utc(plan, weeks):
    for _ in range(weeks):
        yield f"{datetime.fromtimestamp(plan.starts_at / 1000, UTC):%m-%d %H:%M}"
        plan = plan.a_week_on()


def play(club, table):
    (plan,) = club.plans
    club.begin(Evening(str(plan.starts_at), plan.id, "ROOM", plan.starts_at, plan.closes_at))
    club.close(str(plan.starts_at), table)


@pytest.mark.parametrize(
    ("local", "zone", "expected"),
    [
        ("2027-03-21T19:30", "Europe/Paris", ["03-21 18:30", "03-28 17:30", "04-04 17:30"]),
        ("2027-10-31 20:00", " america/new york", ["11-01 00:00", "11-08 01:00", "11-15 01:00"]),
        # An hour that is skipped once comes an hour later, and only that week.
        ("2027-03-21T02:30", "Europe/Paris", ["03-21 01:30", "03-28 01:30", "04-04 00:30"]),
        # Of one that comes twice, it is the first.
        ("2027-10-24T02:30", "Europe/Paris", ["10-24 00:30", "10-31 00:30", "11-07 01:30"]),
        ("2027-03-28T19:00", "Australia/Lord_Howe", ["03-28 08:00", "04-04 08:30", "04-11 08:30"]),
    ],
)
def test_a_weekly_evening_keeps_its_local_hour(local, zone, expected):
    assert list(starts_in_utc(plan(local, zone), 3)) == expected


@pytest.mark.parametrize(
    ("asked", "code", "words"),
    [
        ({"local": "2027-02-28T19:30"}, "bad_time", "has passed"),
        ({"local": "0001-01-01T00:00"}, "bad_time", "has passed"),
        ({"local": "2029-01-01T19:30"}, "bad_time", "within a year"),
        ({"local": "9999-12-31T23:59"}, "bad_time", "within a year"),
        ({"local": "2027-03-28T02:30"}, "bad_time", "clocks skip"),
        ({"local": "2027-03-21"}, "bad_time", "2027-03-21T19:30"),
        ({"local": "2027-02-30T19:30"}, "bad_time", "2027-03-21T19:30"),
        ({"local": "2027-03-21T19:30Z"}, "bad_time", "no offset"),
        ({"local": "03/04/2027 19:30"}, "bad_time", "2027-03-21T19:30"),
        ({"zone": "Mars/Olympus"}, "bad_zone", "Mars/Olympus"),
        ({"zone": "Europe"}, "bad_zone", "Europe/Paris"),
        ({"zone": "localtime"}, "bad_zone", "no time zone"),
        ({"deal": 1}, "bad_settings", "cannot be chosen"),
        ({"rounds": 11}, "bad_settings", "1 to 10"),
        ({"hints": True}, "bad_settings", "hints"),
    ],
)
def test_a_plan_that_cannot_be_kept_is_refused(asked, code, words):
    with pytest.raises(Refusal, match=words) as refused:
        plan(**asked)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"first": "2027-04-02"}, "before its first"),
        ({"first": "2027-01-01", "last": "2027-02-28"}, "has passed"),
        ({"last": "9999-12-31"}, "a year at most"),
        ({"first": "9999-12-30", "last": "9999-12-31"}, "within a year"),
        ({"first": "0001-01-01", "last": "0001-01-02"}, "has passed"),
        ({"finalists": 1}, "at least two"),
        ({"first": "2027-03-31", "last": "2027-04-30", "id": "next"}, "overlap with Spring"),
    ],
)
def test_so_is_a_season(asked, words):
    club = Club("ROOM", seasons=[season()])
    with pytest.raises(Refusal, match=words):
        club.put_season(season(**asked))


def test_a_season_counts_the_best_evenings_and_then_wins():
    tables = [
        [Entry("ann", 1, 3, False), Entry("bob", 2, 2, False), Entry("cy", 3, 1, True)],
        [Entry("bob", 1, 3, False), Entry("cy", 2, 2, False), Entry("ann", 3, 1, False)],
        [Entry("ann", 1, 2, False), Entry("di", 2, 1, False)],
        [Entry("di", 1, 2, False)],
    ]
    lines = [(x.place, x.player, x.points, x.wins, x.counted) for x in standings(tables, best=2)]
    assert lines == [
        (1, "ann", 5, 2, [0, 2]),
        (2, "bob", 5, 1, [0, 1]),
        (3, "cy", 3, 0, [0, 1]),
        (3, "di", 3, 0, [2, 3]),
    ]


def test_a_season_waits_for_its_last_evening_and_leaves_out_a_voided_one():
    club = Club("ROOM", plans=[plan("2027-03-24T19:30")], seasons=[season()])
    (spring,) = club.seasons
    play(club, [Entry("bob", 1, 9, False), Entry("ann", 2, 1, False)])
    club.void(club.evenings[0].id, voided=True)
    assert club.seasons_to_end(spring.ends_at) == []
    play(club, [Entry("ann", 1, 2, False), Entry("bob", 2, 1, False)])
    assert club.seasons_to_end(spring.ends_at - 1) == []
    assert club.seasons_to_end(spring.ends_at) == [spring]
    club.end(spring)
    assert spring.champions == ["ann"]
    with pytest.raises(Refusal, match="table is fixed"):
        club.void(club.evenings[0].id, voided=False)


def test_a_weekly_plan_that_nobody_comes_to_ends_by_itself():
    club = Club("ROOM", plans=[plan()])
    for table in [[]] * (MOST_UNATTENDED - 1) + [[Entry("ann", 1, 1, True)]]:
        play(club, table)
    for _ in range(MOST_UNATTENDED):
        play(club, [])
    assert (club.plans, len(club.evenings), club.next_deadline) == ([], 1, None)


def test_a_description_keeps_its_lines_and_refuses_too_much():
    club = Club("ROOM")
    club.describe("\ufeff Thursdays. \r\n\r\n\u200b\nBring  <b>cake</b>.")
    assert club.description == "Thursdays.\nBring <b>cake</b>."
    club.describe("\n".join("abcdefghijkl"))
    assert club.description.splitlines()[-2:] == ["i", "j k l"]
    with pytest.raises(Refusal, match="at most 500"):
        club.describe("x" * 501)
    club.describe(" \n")
    assert club.description == ""
