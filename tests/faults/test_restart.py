"""Processes die, and the race goes on."""

import os
import signal

import httpx
import pytest

from freecell_race.sdk import Client
from tests.faults.processes import local_redis_of
from tests.support.oracle import solution
from tests.support.races import eventually, play, racing
from tests.support.raw import RawSocket
from tests.support.server import Server


async def test_a_race_survives_sigkill_and_its_result_survives_a_restart(own_server):
    line = solution()
    async with Client(own_server.url) as client, racing(client, "Ann", "Bob") as race:
        ann, bob = race.seats
        await play(bob, line[:25])
        for move in line[:90]:
            ann.play(move)
        await ann.until(lambda: ann.hand.stored >= 40)
        acknowledged = ann.hand.stored
        own_server.kill()
        own_server.start()

        # Read before either racer has had a chance to send anything again.
        async with RawSocket(own_server, race.code) as witness:
            held = [move["player"] for move in witness.first["played"]]
        assert held.count(race.players[0].id) >= acknowledged
        assert held.count(race.players[1].id) == 25

        await play(ann, line[90:])
        await play(bob, line[25:])
        results = await bob.finished()
        assert [(each.name, each.moves) for each in results] == [
            ("Ann", len(line)),
            ("Bob", len(line)),
        ]

    own_server.stop()
    own_server.start()
    async with Client(own_server.url) as client:

        async def entries():
            return (await client.leaderboard("moves", deal=1)).entries

        assert [entry.player.name for entry in await eventually(entries)] == ["Ann", "Bob"]


async def test_a_killed_redis_is_restarted_with_every_acknowledged_move(own_server, tmp_path):
    async with Client(own_server.url) as client, racing(client, "Ann") as race:
        async with client.enter(race.code) as spectator:
            await play(race.seats[0], solution()[:30])
            with local_redis_of(tmp_path / "data") as store:
                os.kill(store.info()["process_id"], signal.SIGKILL)
            await play(race.seats[0], solution()[30:])
            assert (await spectator.finished())[0].outcome == "finished"
        assert len((await client.race(race.race)).played) == len(solution())


async def test_a_hub_that_loses_its_subscription_sends_what_was_missed(own_server, tmp_path):
    async with (
        Client(own_server.url) as client,
        racing(client, "Ann") as race,
        RawSocket(own_server, race.code) as spectator,
    ):
        with local_redis_of(tmp_path / "data") as store:
            store.client_kill_filter(_type="pubsub")
            store.script_flush()
        await spectator.next("snapshot")
        await play(race.seats[0])
        await spectator.next("results")


async def test_players_of_a_dead_hub_show_as_away_on_another(client, redis_url):
    ann, bob = await client.create_player("Ann"), await client.create_player("Bob")
    code = await client.create_room(ann)
    with Server("--redis", redis_url) as doomed:
        async with client.enter(code, ann) as here, RawSocket(doomed, code, bob) as there:
            await there.ask("join")
            await here.until(lambda: here.room.players)
            doomed.kill()
            await here.until(lambda: not here.room.players[0].present)


@pytest.mark.parametrize("workers", [1, 2])
async def test_a_killed_server_leaves_no_redis_and_no_worker_behind(tmp_path, workers):
    with Server("--data-dir", tmp_path, "--workers", workers) as server:
        socket = (tmp_path / "redis.lock").read_text()
        server.kill()

        async def all_gone():
            try:
                async with httpx.AsyncClient() as http:
                    await http.get(f"{server.url}/healthz")
            except httpx.TransportError as error:
                return isinstance(error, httpx.ConnectError) and not os.access(socket, os.F_OK)

        await eventually(all_gone)
