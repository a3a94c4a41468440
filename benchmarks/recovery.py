"""How soon racers move again when a hub dies, and how long a hub takes to stop.

Run from the repository's root: python -m benchmarks.recovery
"""

import asyncio
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

import click

from freecell_race.sdk import Client
from tests.faults.crowd import Crowd
from tests.faults.processes import durable_redis, killed_hub, url_of
from tests.faults.proxy import Proxy
from tests.faults.stalling import stalled_clients
from tests.support.server import Server

PARTIES = 25


async def seconds_until_moving(crowd, hub):
    """Until the last racer has an ack for a move made as the hub died."""
    began = time.monotonic()
    async with killed_hub(hub):
        for racer in crowd.racers:
            racer.restart()
        await asyncio.gather(*(racer.stored() for racer in crowd.racers))
        return time.monotonic() - began


async def seconds_to_stop(crowd, hub):
    with stalled_clients(hub, crowd.parties[0].code):
        began = time.monotonic()
        await asyncio.to_thread(hub.stop)
        took = time.monotonic() - began
    await asyncio.to_thread(hub.start)
    return took


async def measure(folder, runs):
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(durable_redis(folder))
        options = "--redis", url_of(redis), "--no-rate-limits"
        hubs = [stack.enter_context(Server(*options)) for _ in range(2)]
        balancer = await stack.enter_async_context(Proxy(*hubs))
        client = await stack.enter_async_context(Client(balancer.url))
        crowd = await stack.enter_async_context(Crowd(client, balancer, seed=1))
        await crowd.gather(PARTIES)
        for party in crowd.parties:
            await party.host.start()
        for racer in crowd.racers:
            await racer.started()
        # The hubs take turns, so each time the victim has every racer, or at first half of them.
        for name, trial in ("Moving again", seconds_until_moving), ("Stopping", seconds_to_stop):
            times = [await trial(crowd, hubs[run % 2]) for run in range(runs)]
            click.echo(f"{name}: median {median(times):.2f} s, worst {max(times):.2f} s")


@click.command()
@click.option("--runs", default=6, show_default=True)
def main(runs):
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), runs))


if __name__ == "__main__":
    main()
