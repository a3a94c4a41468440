"""Results that depend on what the network and Redis's clock did."""

from contextlib import asynccontextmanager

import msgspec
import redis

from freecell_race.sdk import Client
from freecell_race.store import keys
from tests.faults.proxy import Proxy
from tests.support.oracle import solution
from tests.support.races import KNOWN_DEAL, eventually, play, racing
from tests.support.raw import RawSocket


@asynccontextmanager
async def started_on_a_dead_line(server, client):
    """Bob's packets stop just before the start, and the hub is told nothing."""
    ann, bob = [await client.create_player(name) for name in ("Ann", "Bob")]
    code = await client.create_room(ann, **KNOWN_DEAL)
    async with (
        Proxy(server) as proxy,
        client.enter(code, ann) as host,
        RawSocket(server, code) as onlooker,
        RawSocket(proxy, code, bob) as guest,
    ):
        await host.join()
        await guest.ask("join")
        (line,) = proxy.lines
        line.stall()
        await host.start()
        await host.started()
        await onlooker.next("progress", where=lambda said: said["racers"][-1].get("absent"))
        try:
            yield host, guest, line, onlooker
        finally:
            line.resume()


async def test_a_racer_whom_the_cards_never_reach_is_away_and_not_waited_for(server, client):
    async with started_on_a_dead_line(server, client) as (host, _, _, onlooker):
        await play(host)
        results = (await onlooker.next("results"))["results"]
    assert [(each["name"], each["excused"]) for each in results] == [("Ann", False), ("Bob", True)]
    assert results[1]["status"] == "away"


async def test_a_racer_whom_the_cards_reach_slowly_is_in_the_race(server, client):
    async with started_on_a_dead_line(server, client) as (host, guest, line, onlooker):
        line.resume()
        await onlooker.next("progress", where=lambda said: "absent" not in said["racers"][-1])
        await play(host)
        await guest.ask("resign", race=(await guest.next("started"))["race"]["id"])
        bob = (await onlooker.next("results"))["results"][1]
    assert (bob["place"], bob["status"], bob["late"]) == (2, "resigned", True)


def set_clock_back(store, code, ms):
    """Redis's clock cannot be set from here, so the race's start moves forward instead."""
    room = keys.of_room(code).room
    state = msgspec.json.decode(store.hget(room, "state"))
    for field in "starts_at", "ends_at":
        state["race"][field] += ms
        store.hincrby(room, field, ms)
    store.hset(room, "state", msgspec.json.encode(state))


async def test_times_in_a_race_never_go_back(server, redis_url):
    async with Client(server.url) as client, racing(client, "Ann", "Bob", "Cy") as race:
        ann, bob, cy = race.seats
        await play(bob, solution()[:-1])
        await play(ann)
        with redis.Redis.from_url(redis_url) as store:

            async def finish_is_noted():
                return not store.hexists(keys.of_room(race.code).room, f"end:{race.players[0].id}")

            await eventually(finish_is_noted)
            set_clock_back(store, race.code, 10_000)
        await play(bob, solution()[-1:])
        await cy.resign()
        await cy.finished()
        report = await client.race(race.race)
    assert [(each.place, each.name) for each in report.results] == [
        (1, "Ann"),
        (2, "Bob"),
        (3, "Cy"),
    ]
    endings = [each.ended_ms for each in report.results]
    assert endings == sorted(endings)
