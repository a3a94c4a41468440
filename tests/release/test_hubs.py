"""Hubs of different releases on one Redis."""

import asyncio
import json

import httpx
import msgspec
import pytest

from freecell_race.protocol.to_client import Chat
from freecell_race.race.commands import Context
from freecell_race.race.refusal import Refusal
from freecell_race.race.upgrading import require_upgraded
from freecell_race.sdk import Client
from freecell_race.store import Store, keys
from freecell_race.store.deflating import deflate, inflate
from freecell_race.store.subscriber import Subscriber
from tests.release import future
from tests.release.additions import golden
from tests.support import redises
from tests.support.oracle import solution
from tests.support.races import KNOWN_DEAL, eventually, play, racing, refusal_of
from tests.support.raw import RawSocket
from tests.support.server import Server
from tests.support.shards import calls, master_of, passed_on, sees

LATER_ROOM = {**KNOWN_DEAL, "variant": future.VARIANT}
STORED = golden("stored.schema")["$defs"]


def unreleased_fields(value, schema):
    """Lists the fields of stored JSON that the first release's schema lacks."""
    schema = STORED[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    if "anyOf" in schema:
        return [name for each in schema["anyOf"] for name in unreleased_fields(value, each)]
    if isinstance(value, list) and "items" in schema:
        return [name for each in value for name in unreleased_fields(each, schema["items"])]
    if isinstance(value, dict) and (known := schema.get("properties")):
        inner = (unreleased_fields(value[name], known[name]) for name in value.keys() & known)
        return [*(value.keys() - known), *(name for each in inner for name in each)]
    return []


def stored_record(raw, race):
    return json.loads(inflate(raw.execute_command("GET", keys.race(race), NEVER_DECODE=True)))


async def test_a_race_runs_through_an_upgrade_one_hub_at_a_time(released, own_redis, raw):
    line = solution()
    with released.hub(own_redis) as old:
        async with Client(old.url) as on_old, racing(on_old, "Ann", "Bo", rounds=2) as race:
            ann, first_seat = race.seats
            await play(ann, line[:10])
            await play(first_seat, line[:20])
            with Server("--redis", own_redis, "--no-rate-limits") as new:
                async with (
                    Client(new.url) as on_new,
                    on_new.enter(race.code, race.players[1]) as bo,
                ):
                    await play(bo, line[20:40])
                    await bo.say("Hello from the new hub")
                    await ann.until(lambda: ann.chat)

                    await asyncio.to_thread(old.kill)
                    await asyncio.to_thread(old.start)
                    await play(ann, line[10:30])
                    await play(bo, line[40:])
                    # The new hub ends the race, and so writes its record, round and entry.
                    await bo.until(lambda: bo.racers[race.players[1].id].outcome)
                    async with on_new.enter(race.code, race.players[0]) as ann_again:
                        await ann_again.resign()
                    seen = [
                        [(each.name, each.outcome, each.moves) for each in await seat.finished()]
                        for seat in (ann, bo)
                    ]
                    assert seen == [[("Bo", "finished", len(line)), ("Ann", "resigned", 30)]] * 2
                    for client in on_new, on_old:
                        assert len((await client.race(race.race)).played) == len(line) + 30
                        assert [x.name for x in (await client.history(race.code)).table] == [
                            "Bo",
                            "Ann",
                        ]
                        assert (await client.profile(race.players[1].id)).total_races == 1

    room = keys.of_room(race.code)
    for name, stored in {
        "Room": raw.hget(room.room, "state"),
        "RaceRecord": raw.get(keys.race(race.race)),
        "Round": raw.lindex(room.history, 0),
        "Chat": raw.lindex(room.chat, 0),
        "Raced": raw.xrange(keys.LEDGER)[0][1]["entry"],
    }.items():
        assert unreleased_fields(json.loads(stored), STORED[name]) == [], name
    assert raw.get(keys.FORMAT) == "1"


async def test_a_later_variant_waits_for_the_released_hub_and_then_shuts_it_out(
    released, own_redis, raw
):
    with (
        released.hub(own_redis) as old,
        Server("--redis", own_redis, "--no-rate-limits", command=future.COMMAND) as new,
    ):
        heartbeats = {raw.get(key): key for key in raw.scan_iter(keys.hub("*"))}
        assert heartbeats.keys() == {"1", "2"}
        async with Client(new.url) as client:
            ann = await client.create_player("Ann")
            assert await refusal_of(client.create_room(ann, **LATER_ROOM)) == "upgrade_pending"
            async with client.enter(await client.create_room(ann), ann) as host:
                assert await refusal_of(host.configure(**LATER_ROOM)) == "upgrade_pending"
                assert raw.get(keys.FORMAT) == "1"
                old.kill()
                raw.delete(heartbeats["1"])  # As it would lapse.

                async def accepted():
                    return await refusal_of(host.configure(**LATER_ROOM)) is None

                await eventually(accepted)
    assert raw.get(keys.FORMAT) == "2"
    refused = released.python("-m", "freecell_race", "serve", "--redis", own_redis, "--port", 0)
    assert (refused.returncode, "Upgrade FreeCell Race" in refused.stderr) == (1, True)


async def test_a_cluster_shards_its_updates_only_once_the_released_hub_has_gone(released, tmp_path):
    line = solution()
    with (
        redises.cluster(tmp_path, "installed") as set_up,
        released.hub(set_up.url) as old,
        Server("--redis", set_up.url, "--no-rate-limits") as new,
    ):
        async with Client(old.url) as on_old, Client(new.url) as on_new:
            async with racing(on_old, "Bo") as race, on_new.enter(race.code) as spectator:
                await play(race.seats[0], line[:5])
                await sees(spectator, race, 5)
            async with racing(on_new, "Ann") as race, on_new.enter(race.code) as spectator:
                (ann,), master = race.seats, master_of(set_up.nodes, keys.channel(race.code))
                async with on_old.enter(race.code) as behind_the_times:
                    await play(ann, line[:5])
                    await sees(behind_the_times, race, 5)
                assert calls(master, "publish") >= 5
                others = [node for node in set_up.nodes if node is not master]
                redises.wait_for(lambda: all(passed_on(node, "publish") >= 5 for node in others))
                assert [calls(node, "spublish") for node in set_up.nodes] == [0, 0, 0]

                old.kill()
                for node in set_up.nodes:
                    for heartbeat in node.client.keys(keys.hub("*")):
                        if node.client.get(heartbeat) == b"1":
                            node.client.delete(heartbeat)  # As it would lapse.

                async def sharded():
                    await ann.say("Anyone there?")
                    return calls(master, "spublish")

                await eventually(sharded)
                plain = calls(master, "publish")
                await play(ann, line[5:10])
                await sees(spectator, race, 10)
                assert calls(master, "publish") == plain


def later_chat():
    fields = [("player", str), ("name", str), ("text", str), ("at", int), ("sticker", str)]
    return msgspec.defstruct("Chat", fields, tag="chat")("ann", "Ann", "Hi", 5, "cat")


@pytest.mark.parametrize("topology", [redises.single, redises.cluster])
async def test_new_fields_are_stored_only_while_no_older_hub_lives(topology, tmp_path):
    with topology(tmp_path, "installed") as set_up:
        async with Store.open(set_up.url) as store:
            formats, call = store.formats, store._database.call
            await store.check()
            await store.show_alive("new", 60_000)
            assert b"sticker" in await formats.encode(later_chat())

            await call("SET", keys.hub("old"), 1)
            assert await formats.upgrading(["old"])  # Met in a room, before any patrol.
            kept = await formats.encode(later_chat())
            assert b"sticker" not in kept
            assert msgspec.json.decode(kept, type=Chat).text == "Hi"

            await call("DEL", keys.hub("old"))
            await call("SET", keys.hub("restarted"), 1)
            await formats.review()
            assert await formats.upgrading()

            await call("DEL", keys.hub("restarted"))
            await formats.review()
            assert not await formats.upgrading()
            assert await store.format() == 1


async def test_the_patrol_finds_an_older_hub_that_starts_later(own_redis, raw):
    async with Store.open(own_redis) as store:
        assert not await store.formats.upgrading()
        raw.set(keys.hub("old"), 1)
        await store.formats.patrol()
        assert await store.formats.upgrading()


def test_a_feature_can_wait_for_the_upgrade():
    require_upgraded(Context(0, None), "Voting")
    with pytest.raises(Refusal, match="Voting has to wait") as refused:
        require_upgraded(Context(0, None, upgrading=True), "Voting")
    assert refused.value.code == "upgrade_pending"


@pytest.fixture
def hub(own_redis):
    with Server("--redis", own_redis, "--no-rate-limits") as running:
        yield running


async def test_unknown_updates_are_skipped_and_disturb_no_room(hub, raw):
    async with Client(hub.url) as client:
        ann = await client.create_player("Ann")
        codes = [await client.create_room(ann) for _ in range(3)]
    async with (
        RawSocket(hub, codes[0], ann) as skipping,
        RawSocket(hub, codes[1], ann) as garbled,
        RawSocket(hub, codes[2], ann) as other,
    ):
        room = keys.of_room(codes[0]).room
        update = ["fireworks", raw.hincrby(room, "seq"), raw.hget(room, "version"), {}]
        raw.publish(room, json.dumps(update))
        room = keys.of_room(codes[1]).room
        raw.publish(room, json.dumps(["room", raw.hincrby(room, "seq"), "", {"kind": "later"}]))
        raw.publish(room, "not JSON")
        for socket in skipping, garbled, other:
            assert await socket.ask("chat", text="Still here") == "ok"
        for socket in skipping, other:
            assert (len(socket.heard_of("snapshot")), len(socket.heard_of("chat"))) == (1, 1)


async def test_a_listener_that_fails_does_not_end_the_subscription(own_redis, raw, caplog):
    losses, heard = [], asyncio.Queue()
    async with Store.open(own_redis) as store:
        subscriber: Subscriber = store.subscriber(lambda: losses.append(True))
        await subscriber.follow("BAD", lambda _: 1 / 0)
        await subscriber.follow("GOOD", heard.put_nowait)
        for code in "BAD", "GOOD":
            raw.publish(keys.channel(code), '["spectators", 1, "", 7]')
        assert ((await heard.get()).count, losses) == (7, [])
        await subscriber.close()
    assert "ZeroDivisionError" in caplog.text


async def test_what_only_a_later_hub_can_read_is_answered_with_503(hub, raw):
    async with Client(hub.url) as client, racing(client, "Ann") as race:
        ann = race.players[0]
        later_room = await client.create_room(ann)
        room = keys.of_room(later_room).room
        raw.hset(room, "state", json.dumps(json.loads(raw.hget(room, "state")) | {"kind": "cup"}))
        raw.xadd(keys.LEDGER, {"entry": '{"type": "season", "name": "Winter"}'}, "1-0")
        async with httpx.AsyncClient(base_url=f"{hub.url}/api/v1") as http:
            for path in "leaderboards/wins", "daily", f"players/{ann.id}", f"rooms/{later_room}":
                assert (await http.get(path)).status_code == 503, path
        await play(race.seats[0])
        assert (await race.seats[0].finished())[0].outcome == "finished"


async def test_a_later_hubs_fields_outlive_this_hubs_writes(hub, raw):
    async with Client(hub.url) as client, racing(client, "Ann", "Bo") as race:
        (ann, bo), room = race.seats, keys.of_room(race.code)
        state = json.loads(raw.hget(room.room, "state"))
        state["event"], state["settings"]["theme"], state["race"]["heat"] = "cup", "night", 1
        state["players"][1]["mascot"] = "reds"
        raw.hset(room.room, "state", json.dumps(state))
        await ann.leave()
        await bo.resign()
        await bo.finished()
        await client.race(race.race)
        record = stored_record(raw, race.race)
        record["event"] = "cup"
        for result in record["results"]:
            result["mascot"] = result["name"]
        raw.set(keys.race(race.race), deflate(json.dumps(record).encode()))
        await ann.start() if ann.room.host == race.players[0].id else await bo.start()
        await bo.until(lambda: bo.race and bo.race.id != race.race)

        state = json.loads(raw.hget(room.room, "state"))
        assert (state["event"], state["settings"]["theme"]) == ("cup", "night")
        assert [(each["name"], each["mascot"]) for each in state["players"]] == [("Bo", "reds")]
        assert "heat" not in state["race"]

    headers = {"Authorization": f"Bearer {race.players[0].token}"}
    async with httpx.AsyncClient(headers=headers) as http:
        (await http.delete(f"{hub.url}/api/v1/me")).raise_for_status()
    record = stored_record(raw, race.race)
    assert record["event"] == "cup"
    assert {each["mascot"]: each["name"] == each["mascot"] for each in record["results"]} == {
        "Ann": False,
        "Bo": True,
    }
