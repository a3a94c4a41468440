"""Small and large rooms, a crowd of spectators, everyone reconnecting at once, and start-up.

.venv/bin/python -m benchmarks.crowds [--only spectators]

The spectators alone take about a minute.
"""

import argparse
import asyncio
import re
from statistics import median

import httpx
import uvloop

from .load import machine
from .load.measure import MID_RACE_SECONDS, measure
from .load.racers import Field, now
from .load.servers import Ours
from .load.watched_race import watched_race

CROWD = 2000
STARTS, RECONNECTIONS = 5, 3


async def room_sizes() -> None:
    for racers, size in ((200, 8), (2000, 8), (64, 8), (64, 64), (1984, 64)):
        run = await measure(Ours, racers, size, to_the_end=False)
        print(
            f"{racers:,} racers in rooms of {size}: {run.total_us:.0f} µs a move, acknowledgement "
            f"p99 {run.ack_p99_ms:.0f} ms, a rival sees it p99 {run.seen_p99_ms:.0f} ms",
            flush=True,
        )


async def spectators(count: int, latecomers: int) -> None:
    print(*await watched_race(count, latecomers), sep="\n  ", flush=True)


async def reconnection() -> None:
    times = sorted([await _seconds_to_reconnect() for _ in range(RECONNECTIONS)])
    listed = ", ".join(f"{each:.1f}" for each in times)
    print(f"{CROWD:,} racers reconnect at once: all back in {listed} s", flush=True)


async def _seconds_to_reconnect() -> float:
    async with Ours.running() as server:
        field = Field(server, CROWD, 8)
        await field.prepare()
        await field.race(MID_RACE_SECONDS / 2)
        field.hang_up()
        began = now()
        for racer in field.racers:
            racer.has_snapshot.clear()
        lines = await asyncio.gather(*(racer.reconnect() for racer in field.racers))
        for racer, line in zip(field.racers, lines, strict=True):
            racer.line = line
            await racer.has_snapshot.wait()
        took = now() - began
        field.hang_up()
        return took


async def start_up() -> None:
    times = []
    async with httpx.AsyncClient() as http:
        for _ in range(STARTS):
            began = now()
            async with Ours.running() as server:
                root = f"http://127.0.0.1:{server.port}/"
                page = await http.get(f"{root}?deal=617")
                for file in set(re.findall(r'"(static/[^"]+)"', page.text)):
                    (await http.get(root + file)).raise_for_status()
                times.append(now() - began)
    print(f"From the command to the last file of a playable page: {median(times):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spectators", type=int, default=10_000)
    parser.add_argument("--latecomers", type=int, default=0, help="of them, who come in mid-race")
    benchmarks = {
        "start-up": start_up,
        "spectators": lambda: spectators(asked.spectators, asked.latecomers),
        "reconnection": reconnection,
        "room-sizes": room_sizes,
    }
    parser.add_argument("--only", choices=benchmarks)
    asked = parser.parse_args()
    machine.prepare()
    print(machine.describe())
    for name in [asked.only] if asked.only else benchmarks:
        uvloop.run(benchmarks[name]())


if __name__ == "__main__":
    main()
