import asyncio
from datetime import UTC, datetime

import httpx
import pytest

from freecell_race.sdk import Client, Refusal
from freecell_race.store import Store
from freecell_race.store.local import local_redis
from freecell_race.store.store import open_database
from tests.support.ledgers import ended_race, put
from tests.support.raw import RawSocket
from tests.support.server import Server


@pytest.fixture
async def noon(redis_url, server, second_server):
    """A time zone in which no test will cross midnight. Each hub sets its own as it starts."""
    async with Store.open(redis_url) as store:
        await store.days.set_zone(f"Etc/GMT{datetime.now(UTC).hour - 12:+}")


async def refusal(request):
    with pytest.raises(Refusal) as raised:
        await request
    return raised.value.code


async def give_up(client, player):
    async with client.enter(await client.attempt_daily(player), player) as seat:
        await seat.join()
        race = await seat.started()
        await seat.resign()
        await seat.finished()
    return race


@pytest.mark.usefixtures("noon")
async def test_two_tabs_get_one_attempt(client, second_server):
    ann = await client.create_player("Ann")
    async with Client(second_server.url) as other:
        codes = await asyncio.gather(*(hub.attempt_daily(ann) for hub in [client, other] * 3))
    assert len(set(codes)) == 1
    assert (await client.daily(ann)).state == "new"
    race = await give_up(client, ann)
    today = await client.daily(ann)
    assert (today.state, today.today.result.race) == ("done", race.id)
    assert await client.attempt_daily(ann) == today.code == codes[0]


@pytest.mark.usefixtures("noon")
async def test_the_deal_is_kept_from_those_who_have_not_played(client, http, server):
    ann, bob = await client.create_player("Ann"), await client.create_player("Bob")
    race = await give_up(client, ann)
    code, deal = await client.attempt_daily(ann), (await client.daily(ann)).today.deal
    assert (await client.race(race.id, ann)).deal == deal

    async with RawSocket(server, code, ann) as own:
        key = own.first["room"]["hosting"]["watch_key"]
    for door in RawSocket(server, code, bob), RawSocket(server, key, through="watch"):
        async with door:
            assert (door.first["type"], door.first["code"]) == ("error", "private_room")
    for path in "", "/history", "/table.csv", "/table.json":
        assert (await http.get(f"/api/v1/rooms/{code}{path}")).status_code == 403
    assert await refusal(client.race(race.id)) == "daily_secret"
    assert await refusal(client.race_ghosts(ann, race.id)) == "daily_secret"
    assert (await client.profile(ann.id)).races[0].deal is None

    async with client.enter(await client.attempt_daily(bob), bob) as seat:
        await seat.join()
        assert (await seat.started()).columns == race.columns
        today = await client.daily(bob)
        assert (today.state, today.today.deal) == ("racing", None)
        assert await refusal(client.race(race.id, bob)) == "daily_secret"
        await seat.resign()
        await seat.finished()
    assert (await client.daily(bob)).today.deal == (await client.race(race.id, bob)).deal == deal


async def test_a_day_that_is_over_is_in_the_archive_for_anyone(tmp_path):
    """The server's zone is the last to reach midnight, so moving it east ends the day."""
    with (
        local_redis(tmp_path, print) as url,
        Server("--redis", url, "--timezone", "Etc/GMT+12") as server,
    ):
        async with Client(server.url) as client, open_database(url) as database:
            store, ann = Store(database), await client.create_player("Ann")
            today = await client.daily()
            day, deal = today.today.day, await store.days.settle_deal(today.today.day, 617)
            run = ended_race({ann.id: 90}, at=today.now, deal=deal, counts="daily", day=day)
            await store.races.record(await put(database, run))
            assert today.timezone == "Etc/GMT+12"
            assert (await client.daily(ann)).streak.current == 1
            assert (await client.leaderboard("daily", day=str(day))).entries[0].value == 90_000
            assert (await client.leaderboard("time", deal=deal)).total == 0
            assert await refusal(client.attempt_daily(ann)) == "already_played"

            await store.days.set_zone("Etc/GMT-14")
            assert (await client.race(run.id)).deal == deal
            assert await client.race_ghosts(ann, run.id)
            assert (await client.daily(ann)).state == "new"
        async with httpx.AsyncClient(timeout=30) as http:
            (past,) = (await http.get(f"{server.url}/api/v1/daily/archive")).json()["days"]
        assert (past["day"], past["deal"], past["best"]["race"]) == (str(day), deal, run.id)


async def test_an_attempt_that_outlasts_its_day_can_be_resumed_and_keeps_the_deal_secret(tmp_path):
    """Moving the zone east by 24 hours ends the day, and leaves an attempt past `opens_at`."""
    near_its_midnight = datetime.now(UTC).hour in (9, 10)
    west, east = ("Etc/GMT+12", "Etc/GMT-12") if near_its_midnight else ("Etc/GMT+10", "Etc/GMT-14")
    with local_redis(tmp_path, print) as url, Server("--redis", url, "--timezone", west) as server:
        async with (
            Client(server.url) as client,
            Store.open(url) as store,
            httpx.AsyncClient(base_url=f"{server.url}/api/v1/", timeout=30) as http,
        ):
            ann, bob, cy = [await client.create_player(name) for name in ("Ann", "Bob", "Cy")]
            await client.attempt_daily(cy)  # He never begins, and so holds nothing up.
            code = await client.attempt_daily(bob)
            async with client.enter(code, bob) as seat:
                await seat.join()
                anns = await give_up(client, ann)
                await seat.started()
                await store.days.set_zone(east)

                today = await client.daily(bob)
                assert (today.state, today.yesterday.code) == ("new", code)
                assert (today.yesterday.day.result, today.yesterday.day.deal) == (None, None)
                assert today.now > today.yesterday.day.opens_at
                assert (await http.get("daily/archive")).json()["days"][0]["deal"] is None
                assert await refusal(client.race(anns.id, bob)) == "daily_secret"
                assert await refusal(client.race_ghosts(ann, anns.id)) == "daily_secret"
                await seat.resign()
                await seat.finished()
            deal = (await client.race(anns.id)).deal
            assert (await http.get("daily/archive")).json()["days"][0]["deal"] == deal
            assert (await client.daily(cy)).yesterday is None
