"""The checker finds fault with hubs that deserve it."""

import asyncio
import sys
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from pathlib import Path

from freecell_race.sdk import Client
from freecell_race.store import keys
from tests.faults.checker import check
from tests.faults.crowd import Crowd, winning_line
from tests.faults.processes import killed_hub, url_of
from tests.support.server import COMMAND, Server

ROOT = Path(__file__).parents[2]


@asynccontextmanager
async def after_a_win(redis, flaw=None, *, meanwhile=nullcontext):
    """The host makes ten moves, something may happen to the hub, and the host goes on to win."""
    command = [sys.executable, "-m", "tests.faults.broken_hub", flaw] if flaw else COMMAND
    with Server("--redis", url_of(redis), command=command, cwd=ROOT) as hub:
        async with Client(hub.url) as client, Crowd(client, hub, seed=1) as crowd:
            await crowd.gather(parties=1)
            (party,) = crowd.parties
            await party.host.start()
            race = await party.host.started()
            party.races.append(race.id)
            line, at_once = await winning_line(race), partial(asyncio.sleep, 0)
            await party.host.run(race.id, line[:10], at_once)
            await party.host.stored()
            async with meanwhile(hub):
                await party.host.run(race.id, line, at_once)
            assert (await party.host.finished())[0].moves == len(line)

            async def findings():
                return {finding.kind for finding in await check([party], client, redis)}

            yield party, findings


async def test_it_sees_moves_that_a_killed_hub_lost_although_the_client_sent_them_again(redis):
    async with after_a_win(redis, "acknowledge_early", meanwhile=killed_hub) as (_, findings):
        assert "lost" in await findings()


async def test_it_sees_a_doubled_move(redis):
    async with after_a_win(redis, "double_a_move") as (_, findings):
        assert await findings() == {"doubled or altered"}


async def test_it_sees_a_race_ended_or_counted_twice_and_a_wrong_leaderboard(redis):
    store = redis.client
    async with after_a_win(redis) as (party, findings):
        assert await findings() == set()
        history = keys.of_room(party.code).history
        store.rpush(history, store.lindex(history, 0))
        store.xadd(keys.LEDGER, store.xrange(keys.LEDGER)[0][1], "2-0")
        assert await findings() == {"not ended once", "not counted once", "wrong leaderboard"}
