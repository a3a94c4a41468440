"""Small and large rooms, a crowd of spectators, everyone reconnecting at once, and start-up.

.venv/bin/python -m benchmarks.crowds
"""

import asyncio
import gc
import re
from collections.abc import Callable
from statistics import median

import httpx
import uvloop

from .load import machine
from .load.measure import MID_RACE_SECONDS, measure, percentile_ms
from .load.racers import Field, Room, now
from .load.servers import Ours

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


async def spectators() -> None:
    async with Ours.running() as server:
        field, seen = Field(server, 8, 8), list[float]()
        await field.prepare()
        (room,) = field.rooms
        lines = [await server.watch(room.code, _spectator(room, seen)) for _ in range(CROWD)]
        gc.disable()
        await field.race(MID_RACE_SECONDS)
        gc.enable()
        print(
            f"One race, {CROWD:,} spectators: they see a move at p99 {percentile_ms(seen, 99):.0f} "
            f"ms; its racers' acknowledgement p99 "
            f"{percentile_ms(field.timings.acknowledged, 99):.0f} ms",
            flush=True,
        )
        for line in lines:
            line.transport.abort()
        field.hang_up()


def _spectator(room: Room, seen: list[float]) -> Callable[[bytes], None]:
    def receive(payload: bytes) -> None:
        if room.server.kind_of(payload) == "played":
            at, moves = now(), room.server.unpack(payload)["moves"]
            seen.extend(at - room.by_player[move["player"]].due(move["n"]) for move in moves)

    return receive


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


if __name__ == "__main__":
    machine.prepare()
    print(machine.describe())
    for benchmark in (start_up, spectators, reconnection, room_sizes):
        uvloop.run(benchmark())
