"""Leaderboards and profiles. These races have rules that no other test plays."""

import pytest

from freecell_race.sdk import Client, Refusal
from freecell_race.store import Store
from freecell_race.store.store import open_database
from tests.support.ledgers import ended_race, put
from tests.support.races import eventually, play, racing

RULES = {"variant": "bakers", "cells": 6}


@pytest.fixture(scope="module")
async def league(server, redis_url):
    """Player N finishes in 60 + N seconds, racing only N - 1 and N + 1; then 4 beats 3."""
    async with Client(server.url) as client, open_database(redis_url) as database:
        store = Store(database)
        players = [await client.create_player(f"P{n}") for n in range(8)]
        pairs = [{n: 60 + n, n + 1: 61 + n} for n in range(7)] + [{4: 100, 3: None}]
        races = []
        for pair in pairs:
            times = {players[n].id: seconds for n, seconds in pair.items()}
            races.append(await put(database, ended_race(times, at=await store.now(), **RULES)))
            await store.races.record(races[-1])
    return players, races


def names(entries):
    return [(entry.rank, entry.player.name) for entry in entries]


async def test_a_page_has_my_rank_my_neighbours_and_replays(client, league):
    players, races = league
    page = await client.leaderboard("time", players[6], offset=1, limit=2, **RULES)
    assert (names(page.entries), page.total) == ([(2, "P1"), (3, "P2")], 8)
    assert names(page.around) == [(5, "P4"), (6, "P5"), (7, "P6"), (8, "P7")]
    assert (page.me.rank, page.me.value, page.me.race) == (7, 66_000, races[5])


async def test_a_board_can_be_narrowed_to_the_people_i_have_raced(client, league):
    page = await client.leaderboard("time", league[0][5], among="rivals", **RULES)
    assert names(page.entries) == [(1, "P4"), (2, "P5"), (3, "P6")]
    assert page.me.rank == 2
    with pytest.raises(Refusal, match="name first"):
        await client.leaderboard("time", among="rivals")


@pytest.mark.usefixtures("league")
async def test_only_boards_with_entries_are_offered(http):
    offered = (await http.get("/api/v1/leaderboards")).json()
    ours = [each for each in offered["boards"] if RULES.items() <= each.items()]
    totals = {each["name"]: each["total"] for each in ours if each["period"] == "all"}
    assert totals == {"rating": 8, "wins": 7, "time": 8, "moves": 8, "streak": 7}
    assert offered["day_ends_at"] <= offered["week_ends_at"]


@pytest.mark.usefixtures("league")
@pytest.mark.parametrize(("deal", "boards"), [(1, {"time", "moves"}), (2, set())])
async def test_a_deal_offers_only_its_own_boards(http, deal, boards):
    offered = (await http.get("/api/v1/leaderboards", params={"deal": deal})).json()["boards"]
    assert {each["name"] for each in offered if RULES.items() <= each.items()} == boards


async def test_a_profile_has_the_chart_the_records_and_the_rivals(client, http, league):
    players, races = league
    profile = await client.profile(players[4].id)
    (form,) = profile.forms
    assert [point.race for point in form.chart] == [races[3], races[4], races[7]]
    assert (form.rating, form.provisional) == (form.chart[-1].rating, True)
    assert (form.wins, form.streak, form.best_time.value) == (2, 2, 64_000)
    assert [line.place for line in profile.races] == [1, 1, 2]
    rivals = [(each.player.name, each.races, each.ahead, each.behind) for each in profile.rivals]
    assert rivals == [("P3", 2, 1, 1), ("P5", 1, 1, 0)]

    path = f"/api/v1/players/{players[4].id}"
    meetings = (await http.get(f"{path}/rivals/{players[3].id}")).json()["meetings"]
    assert [(m["player"]["place"], m["rival"]["place"]) for m in meetings] == [(1, 2), (2, 1)]
    older = (await http.get(f"{path}/races?offset=2")).json()
    assert ([line["race"] for line in older["races"]], older["total"]) == ([races[3]], 3)
    assert (await http.get("/api/v1/players/nobody")).status_code == 404


async def test_results_say_at_once_how_ratings_changed_and_the_page_hears_of_it(client, http):
    async with racing(client, "Ann", "Bob", deal=None, cells=6) as race:
        version = (await client.leaderboard("rating")).version
        ann, bob = race.seats
        await ann.resign()
        await bob.resign()
        await ann.finished()
        counted = (await client.race(race.race)).counted
    assert counted.unrated is None
    assert [(each.rating.before, each.rating.after) for each in counted.players] == [
        (1500,) * 2
    ] * 2
    page = await http.get("/api/v1/leaderboards/rating", params={"cells": 6, "since": version})
    assert {entry["provisional"] for entry in page.json()["entries"]} == {True}

    async def unchanged():  # Races that other tests left behind may end at any moment.
        asked = {"since": (await client.leaderboard("rating")).version}
        return (await http.get("/api/v1/leaderboards/rating", params=asked)).status_code == 204

    await eventually(unchanged)


async def test_a_solo_run_starts_on_joining_and_counts_on_its_deals_boards(client):
    ann = await client.create_player("Ann")
    async with client.enter(
        await client.solo_run(ann, deal=1, cells=7, autoplay=False), ann
    ) as run:
        await run.join()
        race = await run.started()
        await play(run)
        await run.finished()
    assert (await client.race(race.id)).counted.unrated == "chosen_deal"
    assert (await client.leaderboard("moves", ann, deal=1, cells=7)).me.race == race.id
    assert (await client.leaderboard("moves", ann, cells=7)).me is None
