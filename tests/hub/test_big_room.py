"""A change is sent as a change, so a full room can live through its results screen."""

import asyncio
import json

import pytest
import redis

from benchmarks.load.full_room import RACERS, STEPS, FullRoom, until
from freecell_race.store import keys
from tests.support.oracle import solution
from tests.support.races import play, racing
from tests.support.raw import RawSocket

BUDGET_BYTES = 1_500_000
SEEN = ("room", "race", "racers", "results", "results_race", "seat", "played")


@pytest.mark.parametrize("protocol", [1, 2])
async def test_reloading_and_leaving_cost_a_full_results_screen_little(server, protocol):
    room = await FullRoom.seated(server.port, [protocol] * RACERS, deal=1)
    await room.play()
    await room.finish()

    before = [tab.bytes for tab in room.tabs]
    await room.tabs[-1].reload(server.port)
    assert len(json.loads(room.tabs[-1].latest["snapshot"])["played"]) == RACERS * STEPS
    await room.settle()
    assert room.bytes - sum(before) < BUDGET_BYTES

    before, watcher = room.bytes, room.tabs[0]
    snapshots = watcher.counts["snapshot"]
    for tab in room.tabs[-10:]:
        tab.close()
    await room.until_away(10)
    if protocol == 1:  # It comes unasked.
        await until(lambda: watcher.latest["room"].count(b'"present":false') == 10)
    await room.settle()
    assert room.bytes - before < BUDGET_BYTES
    assert watcher.counts["snapshot"] == snapshots

    if protocol == 2:
        before = room.bytes
        for tab in room.tabs[1:11]:
            await tab.ask("leave")
        await watcher.ask("ping", "pong")
        assert room.bytes - before < BUDGET_BYTES / 10
    else:
        rooms = watcher.counts["room"]
        await asyncio.gather(*(tab.ask("leave") for tab in room.tabs[1:11]))
        await watcher.ask("ping", "pong")
        assert watcher.counts["room"] - rooms < 10
    room.close()


async def test_patches_keep_a_client_where_a_new_snapshot_would_put_it(client, server):
    room = await FullRoom.seated(server.port, [2] * 45, deal=1)
    host, ann = room.tabs[0], await client.create_player("Ann")

    async def check():
        await seat.say("Are we level?")
        async with client.enter(room.code, ann, watch=True) as fresh:
            assert fresh.seat == {"here": "elsewhere", None: None}[seat.seat]
            for name in set(SEEN) - {"seat", "played"}:
                assert getattr(seat, name) == getattr(fresh, name), name
            assert len(seat.played) == len(fresh.played)

    async with client.enter(room.code, ann) as seat:
        await room.play()
        await seat.join()
        assert seat.seat == "here"
        await check()
        await room.finish()
        await check()
        await room.tabs[3].ask("leave")
        await room.tabs[3].ask("join")
        await room.tabs[4].ask("leave")
        await host.ask("hand_over", player=ann.id)
        await check()
        assert seat.room.hosting
        await seat.leave()
        assert seat.seat is None
        await check()
        await host.ask("rematch")
        await room.tabs[1].ask("ready")
        await check()
    assert host.counts["patch"]
    room.close()


async def test_a_hub_that_missed_an_update_sends_no_steps_that_it_has_sent(
    client, server, redis_url
):
    async with racing(client, "Ann") as race:
        await play(race.seats[0], solution()[:3])
        await race.seats[0].resign()
        await race.seats[0].finished()
        async with RawSocket(server, race.code, race.players[0]) as ann:
            with redis.Redis.from_url(redis_url) as store:
                store.hincrby(keys.of_room(race.code).room, "seq")
            await ann.ask("lock")
            assert ann.heard_of("room")[-1]["room"]["locked"]
            assert ann.heard_of("snapshot") == [ann.first]


async def test_an_ok_follows_its_effect_although_a_large_room_holds_changes_back(client, server):
    room = await FullRoom.seated(server.port, [2] * 50)
    ann = await client.create_player("Ann")
    async with RawSocket(server, room.code, ann) as first_release:
        await first_release.ask("join")
        await first_release.ask("ready")
        assert first_release.heard[-2]["room"]["players"][-1] == {
            "id": ann.id,
            "name": "Ann",
            "ready": True,
            "present": True,
            "bot": None,
            "emblem": 50,
        }
        assert not first_release.heard_of("patch")
    room.close()


async def test_a_spectator_who_came_in_between_hears_that_a_change_was_taken_back(server):
    room = await FullRoom.seated(server.port, [2] * 50)

    def ready(message):
        return sum(player["ready"] for player in message["room"]["players"])

    async with RawSocket(server, room.code):
        await room.tabs[1].ask("ready")
        async with RawSocket(server, room.code) as latecomer:
            assert ready(latecomer.first) == 1
            await room.tabs[1].ask("ready", ready=False)
            await latecomer.next("room", where=lambda message: not ready(message))
    room.close()
