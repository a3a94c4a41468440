from itertools import permutations
from statistics import mean
from types import SimpleNamespace

import pytest

from freecell_race.race import commands as c
from freecell_race.race.decide import decide
from freecell_race.race.forms.teams import TEAMS, score_teams
from freecell_race.race.refusal import Refusal
from freecell_race.race.room import Person
from tests.support.evening import Evening

FOUR = ("ann", "bob", "cy", "di")


def sides(evening):
    return [player.team for player in evening.room.players]


def points(lines):
    return [(line.place, line.team, line.points) for line in lines]


@pytest.mark.parametrize("sizes", [(1, 4), (2, 3), (1, 1, 3), (1, 1, 1, 2)])
def test_among_equals_every_team_expects_the_same_whatever_its_size(sizes):
    teams = [team for team, size in zip(TEAMS, sizes, strict=False) for _ in range(size)]
    tables = [
        score_teams([SimpleNamespace(player="", place=n, team=t) for n, t in enumerate(order)])
        for order in permutations(teams)
    ]
    for team in set(teams):
        assert mean(line.points for lines in tables for line in lines if line.team == team) == 50


def test_a_team_scores_the_share_of_duels_that_it_won_and_a_draw_is_half():
    evening = Evening(*FOUR, "eve", teams=2)
    evening.play_round("bob", "ann", "cy")
    # Hearts: Bob beats all three, and Di draws with Eve.
    assert points(evening.room.latest.teams) == [(1, "hearts", 58), (2, "spades", 42)]


def test_the_away_cost_their_team_nothing_and_one_team_alone_has_no_table():
    evening = Evening(*FOUR, teams=2)
    evening.drop("cy")
    evening.play_round("ann", "bob", "di")
    assert points(evening.room.latest.teams) == [(1, "spades", 100), (2, "hearts", 0)]
    evening.do("ann", c.SetTeam("hearts"))
    evening.play_round("ann", "bob", "di")
    assert evening.room.latest.teams == []


def test_a_series_adds_up_what_each_round_gave_and_follows_a_void():
    evening = Evening(*FOUR, teams=2, rounds=3)
    evening.play_round(*FOUR)
    evening.do("ann", c.SetTeam("hearts"))
    evening.play_round(*FOUR)
    assert points(evening.room.series.teams) == [(1, "spades", 108), (2, "hearts", 92)]
    assert evening.room.series.teams[1].members == ["bob", "di", "ann"]
    evening.do("ann", c.Void(evening.records[0].id))
    assert points(evening.room.series.teams) == [(1, "hearts", 67), (2, "spades", 33)]


def test_a_newcomer_joins_the_smallest_team_and_someone_who_returns_their_own():
    evening = Evening("ann", "bob", "cy", teams=2)
    evening.play_round("ann")
    evening.do("cy", c.Leave())
    evening.do("di", c.Join())
    evening.do("cy", c.Join())
    assert sides(evening) == ["spades", "hearts", "spades", "spades"]
    evening.do("ann", c.Configure({"teams": 3}))
    assert sides(evening) == ["spades", "hearts", "diamonds", "spades"]
    evening.do("ann", c.Configure({}))
    assert sides(evening) == [None] * 4


def test_who_may_change_sides_and_when():
    assert Evening("ann").refusal("ann", c.SetTeam("hearts")) == "no_teams"
    evening = Evening("ann", "bob", teams=2)
    assert evening.refusal("bob", c.SetTeam("hearts", "ann")) == "not_host"
    assert evening.refusal("bob", c.BalanceTeams()) == "not_host"
    assert evening.refusal("bob", c.SetTeam("clubs")) == "no_such_team"
    assert evening.refusal("eve", c.SetTeam("hearts")) == "not_seated"
    assert evening.refusal("ann", c.SetTeam("hearts", "eve")) == "no_such_player"
    assert evening.refusal("ann", c.Configure({"teams": 2, "knockout": True})) == "bad_settings"
    assert evening.refusal("ann", c.SetTeam("spades", "bob")) is None
    evening.start()
    assert evening.refusal("bob", c.SetTeam("hearts")) == "race_running"


@pytest.mark.parametrize(
    ("finishers", "together"),
    [(("cy", "bob", "ann"), {"cy", "ann"}), (("ann", "cy", "bob", "di"), {"ann", "di"})],
)
def test_balancing_puts_the_quickest_with_the_slowest(finishers, together):
    evening = Evening(*sorted(finishers), teams=2)
    evening.play_round(*finishers)
    evening.do("ann", c.BalanceTeams())
    team = evening.room.player("ann").team
    assert {each.id for each in evening.room.players if each.team == team} == together


@pytest.mark.parametrize("form", [{"teams": 2}, {"knockout": True}])
def test_neither_form_begins_while_an_older_hub_would_drop_it(form):
    evening = Evening("ann")
    context = c.Context(
        evening.now, evening.dice, c.Actor(Person("ann", "ann"), "ann"), upgrading=True
    )
    with pytest.raises(Refusal) as refused:
        decide(evening.room, c.Configure(form), context)
    assert refused.value.code == "upgrade_pending"
