"""Redis or a hub is out of action for a while, and all comes right by itself."""

import asyncio
import time
from itertools import count
from types import SimpleNamespace

import httpx
import pytest
from redis import Redis
from websockets.exceptions import ConnectionClosed

from freecell_race.hub import Hub
from freecell_race.race.racing import OUTAGE_MS
from freecell_race.race.room import Person
from freecell_race.sdk import Client, Refusal
from freecell_race.store import keys
from tests.faults.processes import frozen, full, killed_hub, killed_redis
from tests.faults.stalling import DeafSocket
from tests.support.oracle import solution
from tests.support.races import eventually, play, racing
from tests.support.raw import RawSocket
from tests.support.server import Server


async def status(hub, path):
    async with httpx.AsyncClient(timeout=60, verify=False) as http:
        return (await http.get(f"{hub.url}{path}")).status_code


async def until_ready(hub):
    async def ready():
        return await status(hub, "/readyz") == 200

    await eventually(ready)


@pytest.mark.parametrize("trouble", [killed_redis, frozen, full])
async def test_while_redis_is_in_trouble_clients_are_told_and_moves_queue(redis, hub, trouble):
    line = solution()
    async with (
        Client(hub.url) as client,
        racing(client, "Ann", "Bob") as race,
        RawSocket(hub, race.code, race.players[1]) as bob,
    ):
        ann = race.seats[0]
        await play(ann, line[:10])
        async with trouble(redis):
            for move in line[10:]:
                ann.play(move)
            await bob.send_move(race.race, 1, line[0])
            assert (await bob.next("error", "ack"))["code"] == "unavailable"
            with pytest.raises(ConnectionClosed) as closed:
                await bob.next("ack")
            assert closed.value.rcvd.code == 1013
            assert (await status(hub, "/readyz"), await status(hub, "/healthz")) == (503, 200)
            with pytest.raises(Refusal, match="cannot reach its storage"):
                await client.create_room(race.players[0])
            assert ann.hand.stored == 10

        await ann.stored()
        await ann.until(lambda: ann.racers[race.players[0].id].outcome == "finished")
        await until_ready(hub)


@pytest.mark.parametrize("down", ["redis", "every hub"])
async def test_an_outage_moves_the_end_of_a_race_and_no_finishing_time(redis, hub, down):
    async with (
        Client(hub.url) as client,
        racing(client, "Ann", time_limit=900) as long,
        racing(client, "Bob", time_limit=5) as short,
    ):
        ann, bob = long.seats[0], short.seats[0]
        ends_at, before = ann.room.ends_at, time.monotonic()
        async with killed_redis(redis) if down == "redis" else killed_hub(hub):
            outage_ms = OUTAGE_MS + 500
            await asyncio.sleep(outage_ms / 1000)

        await ann.until(lambda: ann.room.ends_at != ends_at)
        # The outage is counted from the last beat before it, which a busy machine may delay.
        at_most_ms = (time.monotonic() - before) * 1000 + OUTAGE_MS
        assert outage_ms <= ann.room.ends_at - ends_at <= at_most_ms
        await play(ann)
        assert (await ann.finished())[0].time_ms >= outage_ms

        await bob.finished()
        report = await client.race(short.race)
        assert report.ended_at - report.starts_at >= 5000 + outage_ms


async def test_a_quiet_spell_with_no_race_is_no_outage(redis, hub):
    for partition in range(keys.PARTITIONS):
        redis.client.hset(keys.pulse(partition), mapping={"at": 1, "downtime": 0})
    async with Client(hub.url) as client, racing(client, "Ann") as race:
        pulse = keys.of_room(race.code).pulse
        assert int(redis.client.hget(pulse, "downtime")) < 3_600_000


async def test_someone_who_leaves_the_last_socket_during_an_outage_shows_as_away(redis, hub):
    async with Client(hub.url) as client, httpx.AsyncClient(timeout=60, verify=False) as http:
        ann = await client.create_player("Ann")
        code = await client.create_room(ann)
        async with RawSocket(hub, code, ann) as socket:
            await socket.ask("join")
            async with killed_redis(redis):
                await socket.socket.close()
                assert await status(hub, "/readyz") == 503

        async def away():
            room = (await http.get(f"{hub.url}/api/v1/rooms/{code}")).json()
            return not room["players"][0]["present"]

        await eventually(away)


async def test_a_hub_that_was_taken_for_dead_gives_its_racers_their_seats_back(client, redis_url):
    with Server("--redis", redis_url, "--no-rate-limits") as sleeper:
        async with (
            racing(client, "Ann", "Bob") as race,
            RawSocket(sleeper, race.code, race.players[1], ping_interval=None) as bob,
        ):
            old_tab = race.seats[1]
            async with frozen(sleeper):
                await old_tab.until(lambda: old_tab.seat == "vacant")
                await bob.send_move(race.race, 1, solution()[0])
            assert await bob.verdict(1) == "ack"


async def test_a_connection_given_up_on_a_frozen_hub_takes_no_seat_at_the_thaw(
    client, second_server
):
    async with racing(client, "Ann") as race:
        async with frozen(second_server):
            DeafSocket(second_server, race.code, race.players[0]).close()
        # The hub takes a room's arrivals in turn, so this one comes after the other.
        async with RawSocket(second_server, race.code, race.players[0], query="?watch=1") as later:
            await later.catch_up()
            await play(race.seats[0], solution()[:5])
            assert race.seats[0].seat == "here"


async def test_a_connection_cut_while_it_arrives_takes_no_seat(client, redis_url):
    async with (
        racing(client, "Ann") as race,
        Hub.running(redis_url, rate_limits=False) as hub,
    ):
        ann, looks = race.players[0], count()

        def is_open():
            """Cut just after the first look, as another hub changes the room."""
            if next(looks):
                return False
            with Redis.from_url(redis_url) as store:
                store.hset(keys.of_room(race.code).room, "version", "another")
            return True

        wire = SimpleNamespace(send_text=lambda _: None)
        async with hub.enter(
            race.code, Person(ann.id, ann.name), wire, is_open=is_open, watch=False
        ):
            await play(race.seats[0], solution()[:5])
            assert race.seats[0].seat == "here"
