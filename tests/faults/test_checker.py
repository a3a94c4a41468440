"""The checker finds fault with hubs that deserve it."""

import asyncio
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from freecell_race.sdk import Client
from freecell_race.store import keys
from tests.faults.checker import check
from tests.faults.crowd import Crowd
from tests.faults.processes import killed_hub, url_of
from tests.support.races import eventually
from tests.support.server import COMMAND, Server

ROOT = Path(__file__).parents[2]


@asynccontextmanager
async def one_race(redis, flaw=None):
    command = [sys.executable, "-m", "tests.faults.broken_hub", flaw] if flaw else COMMAND
    enough = asyncio.Event()
    enough.set()
    with Server("--redis", url_of(redis), command=command, cwd=ROOT) as hub:
        async with Client(hub.url) as client, Crowd(client, hub, seed=1) as crowd:
            await crowd.gather(parties=1)
            (party,) = crowd.parties
            race = asyncio.create_task(party.race_until(enough))

            async def findings():
                await race
                return await check([party], client, redis)

            yield hub, party, findings


def kinds(findings):
    return {finding.kind for finding in findings}


async def test_it_sees_moves_that_a_killed_hub_lost_although_the_client_sent_them_again(redis):
    async with one_race(redis, "acknowledge_before_storing") as (hub, party, findings):

        async def under_way():
            return party.winner and party.winner.acks >= 5 and party.winner

        winner = await eventually(under_way)
        async with killed_hub(hub):
            pass
        found = await findings()
        assert winner.results[0].outcome == "finished"
        assert "lost" in kinds(each for each in found if winner.id in each.detail)


async def test_it_sees_a_doubled_move(redis):
    async with one_race(redis, "double_a_move") as (_, _, findings):
        assert kinds(await findings()) == {"doubled or altered"}


async def test_it_sees_a_race_ended_or_counted_twice_and_a_wrong_leaderboard(redis):
    store = redis.client
    async with one_race(redis) as (_, party, findings):
        assert await findings() == []
        history = keys.of_room(party.code).history
        store.rpush(history, store.lindex(history, 0))
        store.xadd(keys.LEDGER, store.xrange(keys.LEDGER)[0][1], "2-0")
        assert kinds(await findings()) == {
            "not ended once",
            "not counted once",
            "wrong leaderboard",
        }
