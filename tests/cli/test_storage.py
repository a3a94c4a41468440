"""What the operator decides about storage, on a server that is running."""

import asyncio

import pytest
import redis

from freecell_race.sdk import Client
from freecell_race.store.local import local_redis
from tests.support.challenges import in_an_hour
from tests.support.cli import one_line, run
from tests.support.clubs import in_utc
from tests.support.oracle import solution
from tests.support.races import eventually, play, racing, refusal_of
from tests.support.server import Server


@pytest.fixture(scope="module")
def own_redis(tmp_path_factory):
    with local_redis(tmp_path_factory.mktemp("storage"), print) as url:
        yield url


@pytest.fixture(scope="module")
def hub(own_redis):
    with Server("--redis", own_redis, "--memory-budget", "20MB", "--no-rate-limits") as running:
        yield running


@pytest.fixture
async def client(hub):
    async with Client(hub.url) as opened:
        yield opened


async def test_a_deleted_race_leaves_every_page_and_its_ghosts_run_on(client, own_redis):
    async def operate(*arguments):
        done = await asyncio.to_thread(run, *arguments, "--redis", own_redis)
        assert done.returncode == 0, done.stderr
        return done.stdout

    async def resign_against_ghosts():
        async with client.enter(ghosts, bob) as seat:
            await seat.join()
            await seat.start()
            await seat.until(lambda: seat.room.phase == "racing")
            await seat.resign()
            await seat.finished()
            return await client.race(seat.race.id)

    async with racing(client, "Ann") as race:
        await play(race.seats[0])
        await race.seats[0].finished()
    (ann,), bob = race.players, await client.create_player("Bob")
    ghosts = await client.race_ghosts(bob, race.race)
    rerun = await resign_against_ghosts()
    assert len(rerun.played) == len(solution())

    assert "deleted" in await operate("delete-race", race.race)
    assert await refusal_of(client.race(race.race)) == "no_such_race"
    assert (await client.profile(ann.id)).races == []
    assert (await client.history(race.code)).evenings == []
    assert (await client.leaderboard("moves", deal=1)).entries == []
    assert await client.race(rerun.id) == rerun
    assert (await resign_against_ghosts()).played == []
    async with client.enter(race.code, ann) as seat:
        await seat.start()
        await seat.until(lambda: seat.room.phase == "racing")
    assert "Packed replays: 3" in await operate("storage")
    assert "guests who never raced, 0" in await operate("prune", "--dry-run")


async def test_near_its_budget_the_server_opens_no_room_and_a_race_finishes(client, hub, own_redis):
    async def refused():
        return await refusal_of(client.create_room(ann)) == "storage_full"

    async with racing(client, "Ann", name="Club") as race:
        (ann,), (seat,) = race.players, race.seats
        with redis.Redis.from_url(own_redis) as store:
            store.setrange("ballast", 20_000_000, "x")
            await eventually(refused)
            assert await refusal_of(client.solo_run(ann)) == "storage_full"
            assert await refusal_of(client.create_challenge(ann, in_an_hour())) == "storage_full"
            planning = client.club(race.code, ann).plan(in_utc(in_an_hour()), "UTC")
            assert await refusal_of(planning) == "storage_full"
            await play(seat)
            assert (await seat.finished())[0].outcome == "finished"
            assert len((await client.race(race.race)).played) == len(solution())
            store.delete("ballast")
    assert "New rooms are refused" in hub.log


def test_a_budget_that_is_no_size_is_one_line():
    assert "such as 500MB" in one_line(run("serve", "--memory-budget", "lots"), 2)
