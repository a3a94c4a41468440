"""The first release's clients and hubs, beside games that they do not know."""

import asyncio
from contextlib import suppress

import pytest

from freecell_race.sdk import Client, Refusal
from freecell_race.store import keys
from tests.release.test_clients import run_program
from tests.support.races import eventually, racing
from tests.support.server import Server


async def test_the_released_client_reads_the_profile_of_a_spider_player(released, server, client):
    async with racing(client, "Ann", deal=None) as race:
        (seat,), (ann,) = race.seats, race.players
        await seat.resign()
        await seat.until(lambda: seat.room.phase == "results")
        await seat.configure(variant="spider_1", countdown=0)
        await seat.start()
        spider = await seat.started()
        await seat.resign()
        await seat.finished()
    for each in race.race, spider.id:
        await client.race(each)  # Which waits for the ledger.
    assert len((await client.profile(ann.id)).forms) == 2
    assert await run_program(released, server.url, "look", ann.id, race.code, spider.id) == {
        "refusals": ["upgrade_needed", "upgrade_needed"],
        "races": ["freecell"],
    }


async def test_klondike_waits_for_the_last_old_hub_and_then_raises_the_format(
    released, own_redis, raw
):
    with (
        released.hub(own_redis) as old,
        Server("--redis", own_redis, "--no-rate-limits") as new,
    ):
        async with Client(new.url) as client:
            ann = await client.create_player("Ann")
            for asking in (
                client.create_room(ann, variant="klondike_1", ranking="home"),
                client.solo_run(ann, variant="klondike_1"),
            ):
                with pytest.raises(Refusal, match="Playing Klondike") as refused:
                    await asking
                assert refused.value.code == "upgrade_pending"
            assert raw.get(keys.FORMAT) == "1"

            async def opened():
                with suppress(Refusal):
                    return await client.create_room(ann, variant="klondike_1")

            await asyncio.to_thread(old.stop)
            for heartbeat in raw.keys(keys.hub("*")):  # It would last another ten seconds.
                if raw.get(heartbeat) == "1":
                    raw.delete(heartbeat)
            await eventually(opened)
            assert raw.get(keys.FORMAT) == "2"
