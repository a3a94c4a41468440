"""Ten minutes of people coming and going: does the hub's memory grow, and what does Redis keep?

Each party makes players and a room, races with a spectator, chats, and leaves. In every party
someone reconnects, someone's connection is cut, and someone tries a wrong code. Linux only.
Run from the repository's root: python -m benchmarks.soak
"""

import asyncio
import random
import re
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import linear_regression

import click

from freecell_race.sdk import Client, Refusal
from tests.faults.processes import local_redis_of
from tests.faults.retention import kept_without_reason
from tests.support.oracle import solution
from tests.support.races import racing
from tests.support.raw import RawSocket
from tests.support.server import Server

PARTIES_AT_ONCE = 6
SECONDS_A_MOVE = 0.05
SAMPLES = 20
FLAT_MIB = 1
"""The most that memory may grow in the second half, once caches and arenas have filled."""


async def party(server, client, done):
    async with racing(client, "Ann", "Bob", "Cy", listed=True, grace=1) as race:
        ann, bob, cy = race.seats
        async with client.enter(race.code), RawSocket(server, race.code, race.players[2]) as phone:
            await bob.say("Good luck")
            phone.socket.transport.abort()
            await cy.join()
            with suppress(Refusal):
                await client.enter("BBBBBB").__aenter__()
            for move in solution():
                ann.play(move)
                if random.random() < 0.5:
                    cy.restart()
                await asyncio.sleep(SECONDS_A_MOVE)
            results = await ann.finished()
        done.update(races=1, sockets=6, moves=len(ann.hand.actions) + len(cy.hand.actions))
        assert results[0].outcome == "finished"


async def churn(server, until, done):
    async with Client(server.url) as client:
        while time.monotonic() < until:
            await party(server, client, done)


def resident_mib(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024


async def soak(server, seconds):
    done, memory = Counter(), []
    until = time.monotonic() + seconds
    async with asyncio.TaskGroup() as parties:
        for _ in range(PARTIES_AT_ONCE):
            parties.create_task(churn(server, until, done))
        for sample in range(1, SAMPLES + 1):
            await asyncio.sleep(seconds / SAMPLES)
            memory.append(resident_mib(server.process))
            click.echo(f"{sample * seconds / SAMPLES:4.0f} s {memory[-1]:6.1f} MiB {dict(done)}")
    late = memory[SAMPLES // 2 :]
    return linear_regression(range(len(late)), late).slope * len(late)


def kind_of(key):
    return re.sub(r"\{p\d+\}|\b[0-9a-f]{8,}\b|\b[A-Z2-9]{6}\b", "*", key.decode())


@click.command()
@click.option("--minutes", default=10.0, show_default=True)
def main(minutes):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server("--data-dir", folder, "--no-rate-limits") as server,
        local_redis_of(Path(folder)) as store,
    ):
        growth = asyncio.run(soak(server, minutes * 60))
        time.sleep(10)  # The last parties have yet to show as away.
        for kind, count in sorted(Counter(map(kind_of, store.scan_iter(count=1000))).items()):
            click.echo(f"{count:6} {kind}")
        left = kept_without_reason(store) + store.keys("*:deadlines") + store.keys("*:unrecorded")
        left += store.pubsub_channels()
        click.echo(
            f"Redis uses {store.info()['used_memory_human']}. Left behind: {left or 'nothing'}"
        )
        click.echo(f"The hub grew by {growth:.2f} MiB in the second half.")
    if left or growth > FLAT_MIB:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
