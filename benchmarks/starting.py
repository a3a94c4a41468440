"""How long beyond its countdown a race of Klondike or Spider waits for its deal and its bots.

Run from the repository's root: python -m benchmarks.starting
"""

import asyncio
import tempfile
import time
from statistics import median

import click

from freecell_race.sdk import Client
from tests.support.hidden_play import HIDDEN
from tests.support.server import Server


async def seconds_late(client, variant, countdown, bots):
    """Opens a room and starts at once, so the reserve gets no time in the lobby."""
    host = await client.create_player("Ann")
    code = await client.create_room(host, variant=variant, countdown=countdown)
    async with client.enter(code, host) as seat:
        await seat.join()
        for _ in range(bots):
            await seat.add_bot()
        began = time.monotonic()
        await seat.start()
        await seat.started()
        return time.monotonic() - began - countdown


async def measure(url, variant, runs, countdown, bots):
    async with Client(url) as client:
        return [await seconds_late(client, variant, countdown, bots) for _ in range(1 + runs)]


@click.command()
@click.argument("variants", nargs=-1, type=click.Choice(HIDDEN))
@click.option("--runs", default=10, show_default=True, help="Races after the first, back to back.")
@click.option("--countdown", default=5, show_default=True)
@click.option("--bots", default=0, show_default=True)
def main(variants, runs, countdown, bots):
    for variant in variants or HIDDEN:
        with (
            tempfile.TemporaryDirectory() as folder,
            Server("--data-dir", folder, "--no-rate-limits") as server,
        ):
            cold, *warm = asyncio.run(measure(server.url, variant, runs, countdown, bots))
        click.echo(
            f"{variant}: {cold:.2f} s on a new server; "
            f"then median {median(warm):.2f} s, worst {max(warm):.2f} s"
        )


if __name__ == "__main__":
    main()
