"""How long a class of 60 waits, alone and while one client takes all that the limits allow.

Run from the repository's root: python -m benchmarks.classroom
"""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

import click

from freecell_race.store.local import local_redis
from tests.support.classroom import SCHOOL, Class, Greedy
from tests.support.server import Server
from tests.support.visitors import Visitor

GREEDY_AT = {"absent": None, "outside": "198.51.100.2", "inside": SCHOOL}
"""The server is on this machine, and takes these addresses from a header."""


async def evening(hub, redis_url, greedy_at, moves):
    async with Visitor([hub], SCHOOL) as school, AsyncExitStack() as stack:
        pupils = Class(school, moves)
        await stack.enter_async_context(pupils.room())
        if greedy_at:
            visitor = await stack.enter_async_context(Visitor([hub], greedy_at))
            await stack.enter_async_context(Greedy(visitor, redis_url))
        await pupils.play()
        return pupils.waits


@click.command()
@click.argument("cases", nargs=-1, type=click.Choice(list(GREEDY_AT)))
@click.option("--moves", default=40, show_default=True, help="Of each pupil, before their hint.")
def main(cases, moves):
    click.echo("| Greedy client | Waiting for | Count | Median, ms | Slowest, ms |")
    click.echo("|---|---|--:|--:|--:|")
    for case in cases or GREEDY_AT:
        with (
            tempfile.TemporaryDirectory() as folder,
            local_redis(Path(folder), click.echo) as redis_url,
            Server("--redis", redis_url) as hub,
        ):
            waits = asyncio.run(evening(hub, redis_url, GREEDY_AT[case], moves))
        for what, seconds in waits.items():
            figures = f"{len(seconds)} | {1000 * median(seconds):,.0f} | {1000 * max(seconds):,.0f}"
            click.echo(f"| {case} | {what} | {figures} |")


if __name__ == "__main__":
    main()
