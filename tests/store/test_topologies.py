"""Whole races on each kind of Redis, and what happens when its masters change."""

import asyncio
import signal
from contextlib import suppress
from types import SimpleNamespace

import pytest
from redis.crc import key_slot

from freecell_race.sdk import Client
from freecell_race.store import Store, StoreError
from freecell_race.store.store import open_database
from tests.support import redises
from tests.support.oracle import solution
from tests.support.races import eventually, play, racing
from tests.support.redises import PASSWORD, SERVICE, wait_for
from tests.support.server import Server


@pytest.fixture(scope="module")
def programs():
    """Fetching runs an event loop of its own, so it cannot wait until a test's is running."""
    return [redises.program(version) for version in ("installed", "newest")]


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    return redises.certificates(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with redises.cluster(tmp_path_factory.mktemp("cluster"), "installed") as running:
        yield running


pytestmark = pytest.mark.usefixtures("programs")


async def finish(client, race, spectator, start=0):
    """Ann and then Bob win, and the spectator, the replay and the leaderboard all say so."""
    line = solution()
    for seat in race.seats:
        await play(seat, line[start:])
    results = await spectator.finished()
    assert [(each.name, each.moves) for each in results] == [("Ann", len(line)), ("Bob", len(line))]
    assert len((await client.race(race.race)).played) == 2 * len(line)

    async def entries():
        return (await client.leaderboard("moves", deal=1)).entries

    assert [entry.player.name for entry in await eventually(entries)] == ["Ann", "Bob"]


@pytest.mark.parametrize("kind", [redises.single, redises.sentinel, redises.cluster])
@pytest.mark.parametrize(("version", "secure"), [("installed", False), ("newest", True)])
async def test_a_race_is_played_from_start_to_leaderboard(request, tmp_path, kind, version, secure):
    security = {"tls": request.getfixturevalue("tls")} if secure else {}
    with (
        kind(tmp_path, version, password=PASSWORD, **security) as set_up,
        Server("--redis", set_up.url, "--no-rate-limits") as server,
    ):
        async with (
            Client(server.url) as client,
            racing(client, "Ann", "Bob") as race,
            client.enter(race.code) as spectator,
        ):
            await finish(client, race, spectator)
        assert "hunter2" not in server.banner + server.log


@pytest.mark.parametrize(("version", "dies"), [("installed", True), ("newest", False)])
async def test_a_race_outlasts_a_sentinel_failover_that_loses_moves(tmp_path, version, dies):
    with (
        redises.sentinel(tmp_path, version) as set_up,
        Server("--redis", set_up.url, "--no-rate-limits") as server,
    ):
        master, replica = set_up.nodes
        async with (
            Client(server.url) as client,
            racing(client, "Ann", "Bob") as race,
            client.enter(race.code) as spectator,
        ):
            for seat in race.seats:
                await play(seat, solution()[:20])
            master.client.set("replicated", 1)
            wait_for(lambda: replica.client.get("replicated"))
            master.ask("ACL", "SETUSER", "default", "-psync", "-sync")
            master.client.client_kill_filter(_type="replica")
            for seat in race.seats:
                await play(seat, solution()[20:40])
            (steps,) = master.client.keys("*:steps")
            assert (master.client.llen(steps), replica.client.llen(steps)) == (80, 40)

            if dies:
                master.kill()
            wait_for(lambda: set_up.sentinel.ask("SENTINEL", "FAILOVER", SERVICE))

            async def repaired():
                with suppress(StoreError):  # A Sentinel cuts off the clients of a new master.
                    return replica.client.llen(steps) == 80

            await eventually(repaired)
            await finish(client, race, spectator, start=40)
        assert wait_for(lambda: replica.client.xlen("freecell:{results}:ledger")) == 1


async def test_commands_reach_the_replica_that_takes_over_from_a_dead_cluster_node(tmp_path):
    with redises.cluster(tmp_path, "newest", spare=True) as set_up:
        first, *_, spare = set_up.nodes
        async with open_database(set_up.url) as database:
            assert await database.call("INCR", "b") == 1
            wait_for(lambda: spare.ask("CLUSTER", "REPLICATE", first.ask("CLUSTER", "MYID")))
            wait_for(spare.client.dbsize)
            first.kill()
            spare.ask("CLUSTER", "FAILOVER", "TAKEOVER")

            async def count():
                with suppress(StoreError):
                    return await database.call("INCR", "b")

            assert await eventually(count) == 2


async def test_a_write_whose_reply_is_lost_is_not_sent_again(tmp_path):
    with redises.single(tmp_path, "installed") as set_up:
        (node,) = set_up.nodes
        async with open_database(set_up.url) as database:
            await database.call("PING")
            node.process.send_signal(signal.SIGSTOP)
            with pytest.raises(StoreError, match="did not answer"):
                await database.call("INCR", "writes")
            node.process.send_signal(signal.SIGCONT)
            wait_for(lambda: node.client.get("writes"))
            assert await database.call("INCR", "writes") == 2


async def test_commands_of_one_moment_reach_redis_in_one_write(tmp_path):
    with redises.single(tmp_path, "installed") as set_up:
        async with open_database(set_up.url) as database:

            async def reads():
                return (await database.call("INFO", "stats"))["total_reads_processed"]

            before = await reads()
            counts = await asyncio.gather(*(database.call("INCR", "n") for _ in range(100)))
            assert counts == list(range(1, 101))
            assert await reads() - before == 2


async def test_a_connection_that_redis_closed_while_idle_costs_no_command(tmp_path):
    with redises.single(tmp_path, "installed") as set_up:
        async with open_database(set_up.url) as database:
            await database.call("INCR", "n")
            await asyncio.to_thread(set_up.nodes[0].client.client_kill_filter, _type="normal")
            await asyncio.to_thread(set_up.nodes[0].client.ping)
            assert await database.call("INCR", "n") == 2


async def test_a_refused_channel_costs_the_subscription_none_of_its_others(tmp_path):
    with redises.single(tmp_path, "installed") as set_up:
        set_up.nodes[0].ask("ACL", "SETUSER", "default", "resetchannels", "&*:OPEN")
        async with Store.open(set_up.url) as store:
            losses = []
            subscriber = store.subscriber(lambda: losses.append(1))
            await subscriber.follow("OPEN", print)
            with pytest.raises(StoreError):
                await subscriber.follow("SHUT", print)
            await subscriber.check()
            assert (losses, len(set_up.nodes[0].client.pubsub_channels())) == ([], 1)
            await subscriber.close()


async def test_scripts_still_run_after_every_node_has_forgotten_them(cluster):
    async with open_database(cluster.url) as database:
        source = "return redis.call('INCR', KEYS[1])"
        script = SimpleNamespace(source=source, sha=cluster.nodes[0].client.script_load(source))
        for runs in 1, 2:
            counts = (database.run(script, [f"forgotten{n}"]) for n in range(30))
            assert await asyncio.gather(*counts) == [runs] * 30
            for node in cluster.nodes:
                node.client.script_flush()


async def test_a_key_keeps_its_order_while_its_slot_moves_to_another_node(cluster):
    slot, (source, target, _) = key_slot(b"b"), cluster.nodes
    source_id, target_id = (node.ask("CLUSTER", "MYID") for node in (source, target))
    steps = [
        (target, "CLUSTER", "SETSLOT", slot, "IMPORTING", source_id),
        (source, "CLUSTER", "SETSLOT", slot, "MIGRATING", target_id),
        (source, "MIGRATE", "127.0.0.1", target.port, "b", 0, 5000),
        (target, "CLUSTER", "SETSLOT", slot, "NODE", target_id),
        (source, "CLUSTER", "SETSLOT", slot, "NODE", target_id),
        (source, "PING"),
    ]
    async with open_database(cluster.url) as database:
        replies = []
        for node, *command in steps:
            for _ in range(50):
                replies.append(database.call("RPUSH", "b", len(replies)))
                await asyncio.sleep(0)
            await replies[-25]
            node.ask(*command)
        assert await asyncio.gather(*replies) == list(range(1, 301))
        source.client.config_resetstat()
        assert await database.call("LRANGE", "b", 0, -1) == [b"%d" % n for n in range(300)]
        assert "errorstat_MOVED" not in source.client.info("errorstats")


async def test_a_frozen_node_does_not_hold_up_the_others(cluster):
    async with open_database(cluster.url) as database:
        await asyncio.gather(database.call("GET", "a"), database.call("GET", "c"))
        cluster.nodes[2].process.send_signal(signal.SIGSTOP)
        try:
            held_up = database.call("GET", "a")
            assert await database.call("INCR", "c") == 1
            assert not held_up.done()
            held_up.cancel()
        finally:
            cluster.nodes[2].process.send_signal(signal.SIGCONT)
