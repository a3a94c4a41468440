"""On a Cluster a room's updates stay at its own master, wherever that comes to be."""

import asyncio
from itertools import count

import pytest

from freecell_race.sdk import Client
from freecell_race.store import Store, keys
from tests.support import redises
from tests.support.oracle import solution
from tests.support.races import play, racing
from tests.support.redises import wait_for
from tests.support.server import Server
from tests.support.shards import calls, listeners, master_of, move_slot, passed_on, sees


@pytest.fixture(scope="module")
def programs():
    """Fetching runs an event loop of its own, so it cannot wait until a test's is running."""
    return [redises.program(version) for version in ("installed", "newest")]


pytestmark = pytest.mark.usefixtures("programs")


@pytest.mark.parametrize("version", ["installed", "newest"])
async def test_only_its_master_hears_a_race_through_a_move_of_its_slot_and_a_failover(
    tmp_path, version
):
    line = solution()
    with (
        redises.cluster(tmp_path, version, spare=True) as set_up,
        Server("--redis", set_up.url, "--no-rate-limits") as one,
        Server("--redis", set_up.url, "--no-rate-limits") as other,
    ):
        *masters, spare = set_up.nodes
        async with (
            Client(one.url) as client,
            Client(other.url) as elsewhere,
            racing(client, "Ann") as race,
            elsewhere.enter(race.code) as spectator,
        ):
            room, (seat,) = keys.of_room(race.code).room, race.seats

            async def ten_moves_are_heard_only_at(master, living):
                def subscribed():
                    expected = [2 * (node is master) for node in living]
                    return [listeners(node, room) for node in living] == expected

                await asyncio.to_thread(wait_for, subscribed)
                before, played = [calls(x, "spublish") for x in living], seat.game.moves
                await play(seat, line[played : played + 10])
                await sees(spectator, race, played + 10)
                for node, earlier in zip(living, before, strict=True):
                    published = calls(node, "spublish") - earlier
                    assert published >= 10 if node is master else published == 0
                    assert (calls(node, "publish"), passed_on(node, "publish")) == (0, 0)
                    if node is not spare:
                        assert passed_on(node, "publishshard") == 0

            source = master_of(masters, room)
            await ten_moves_are_heard_only_at(source, masters)

            target = next(node for node in masters if node is not source)
            move_slot(room, source, target, set_up.nodes)
            await ten_moves_are_heard_only_at(target, masters)

            wait_for(lambda: spare.ask("CLUSTER", "REPLICATE", target.ask("CLUSTER", "MYID")))
            await asyncio.to_thread(wait_for, spare.client.dbsize)
            target.kill()
            spare.ask("CLUSTER", "FAILOVER", "TAKEOVER")
            living = [node for node in set_up.nodes if node is not target]
            await ten_moves_are_heard_only_at(spare, living)

            await play(seat, line[30:])
            assert [(x.name, x.moves) for x in await spectator.finished()] == [("Ann", len(line))]


@pytest.mark.parametrize("version", ["installed", "newest"])
async def test_a_slot_that_moves_costs_a_subscriber_only_its_own_rooms(tmp_path, version):
    with redises.cluster(tmp_path, version) as set_up:
        source, target, _ = nodes = set_up.nodes
        codes = (f"R{n}" for n in count() if master_of(nodes, keys.channel(f"R{n}")) is source)
        moving = next(codes)
        staying = next(x for x in codes if keys.partition_of(x) != keys.partition_of(moving))
        async with Store.open(set_up.url) as store:
            lost, heard = asyncio.Event(), asyncio.Queue()
            subscriber = store.subscriber(lost.set)
            for code in moving, staying:
                await subscriber.follow(code, heard.put_nowait)
            move_slot(keys.channel(moving), source, target, nodes)
            await lost.wait()
            assert (subscriber.follows(moving), subscriber.follows(staying)) == (False, True)

            await subscriber.follow(moving, heard.put_nowait)
            await subscriber.check()
            for seq, (node, command, code) in enumerate(
                [
                    (target, "PUBLISH", moving),
                    (target, "SPUBLISH", moving),
                    (source, "SPUBLISH", staying),
                ]
            ):
                assert node.ask(command, keys.channel(code), f'["spectators",{seq},"",1]') == 1
                assert (await heard.get()).seq == seq
            assert source.client.pubsub_channels() == [keys.channel(staying).encode()]
            await subscriber.close()


@pytest.mark.parametrize("kind", [redises.single, redises.sentinel])
async def test_outside_a_cluster_nothing_is_sharded(tmp_path, kind):
    with (
        kind(tmp_path, "installed") as set_up,
        Server("--redis", set_up.url, "--no-rate-limits") as hub,
    ):
        async with Client(hub.url) as client, racing(client, "Ann") as race:
            await play(race.seats[0], solution()[:10])
        master = set_up.nodes[0]
        assert calls(master, "publish") >= 10
        assert (calls(master, "spublish"), calls(master, "ssubscribe")) == (0, 0)
