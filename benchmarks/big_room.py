"""The end of a race of 60, and what reloading and leaving cost on its results screen.

.venv/bin/python -m benchmarks.big_room [--endings N]
"""

import argparse
import asyncio
import os
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path

import uvloop

from .load import machine, timed_hub
from .load.full_room import RACERS, STEPS, FullRoom, Tab, until
from .load.narrow_link import narrow_link
from .load.servers import Ours

LINK_BITS_A_SECOND = 50e6
FEW = 10
RACE_SECONDS = 15
"""Long enough for the win to be rated."""
WATCH_SECONDS = 25
"""Longer than it takes the hub to drop a socket that is stalled or silent."""


async def results_screen(protocol: int, *, ending_only: bool) -> None:
    print("Protocol 2" if protocol == 2 else "Clients that declare no protocol", flush=True)
    with tempfile.NamedTemporaryFile() as log:
        os.environ[timed_hub.LOG] = log.name
        async with Ours.running(timed_hub.__name__) as server:
            room = await FullRoom.seated(server.port, [protocol] * RACERS)
            await room.play(RACE_SECONDS / STEPS)
            await _ending(room, protocol, Path(log.name))
            if not ending_only:
                await _cost("One reloads", room, room.tabs[-1].reload(room.port))
                await _behind_a_narrow_link(room)
                await _cost("Ten close their tabs, a second apart", room, _close_tabs(room))
                await _cost("Ten more give up their seats", room, _give_up_seats(room))
            room.close()


async def _ending(room: FullRoom, protocol: int, log: Path) -> None:
    async def ask_for_report(tab: Tab) -> bytes:
        query = f"?protocol=2&player={tab.player}" if protocol == 2 else ""
        path = f"/api/v1/races/{room.race}{query}"
        reader, writer = await asyncio.open_connection("127.0.0.1", room.port)
        await until(lambda: tab.counts["results"])
        writer.write(f"GET {path} HTTP/1.1\r\nHost: hub\r\nConnection: close\r\n\r\n".encode())
        report = await reader.read()
        writer.close()
        return report

    began, before = time.monotonic(), room.bytes
    _, reports = await asyncio.gather(
        room.finish(), asyncio.gather(*map(ask_for_report, room.tabs))
    )
    assert all(b'"unrated":null' in report for report in reports), reports[0][:2000]
    by_clock, by_cpu = timed_hub.longest_turn(log, began)
    print(
        f"  The race ends: {_size(room.bytes - before)} on sockets, and "
        f"{_size(sum(map(len, reports)))} of reports. The loop's longest turn: "
        f"{by_clock:.0f} ms, and {by_cpu:.0f} ms of CPU",
        flush=True,
    )


async def _behind_a_narrow_link(room: FullRoom) -> None:
    waits: list[float] = []

    async def keep_pinging(tab: Tab) -> None:
        ends = time.monotonic() + WATCH_SECONDS
        while (asked := time.monotonic()) < ends:
            await tab.ask("ping", "pong")
            waits.append(time.monotonic() - asked)
            await asyncio.sleep(0.25)

    async def reload(tab: Tab, port: int) -> float:
        began = time.monotonic()
        await tab.reload(port)
        took = time.monotonic() - began
        await keep_pinging(tab)
        return took

    async with narrow_link(room.port, LINK_BITS_A_SECOND) as port:
        for tab in room.tabs:
            await tab.reload(port)
        await room.settle()
        before = room.bytes
        took, _ = await asyncio.gather(
            asyncio.gather(*(reload(tab, port) for tab in room.tabs[:FEW])),
            asyncio.gather(*map(keep_pinging, room.tabs[FEW:])),
        )
        print(
            f"  Ten reload at once behind 50 Mbit/s: {_size(room.bytes - before)}, all back in "
            f"{max(took):.1f} s; {sum(not tab.line.lost for tab in room.tabs)} of {RACERS} are "
            f"connected, and the slowest pong took {max(waits):.2f} s",
            flush=True,
        )
        for tab in room.tabs:
            await tab.reload(room.port)
    await room.settle()


async def _close_tabs(room: FullRoom) -> None:
    for tab in room.tabs[-FEW:]:
        tab.close()
        await asyncio.sleep(1)
    await room.until_away(FEW)


async def _give_up_seats(room: FullRoom) -> None:
    for tab in room.tabs[-2 * FEW : -FEW]:
        await tab.ask("leave")
        tab.close()
    await until(lambda: all(tab.line.lost for tab in room.tabs[-2 * FEW :]))


async def _cost(title: str, room: FullRoom, action: Awaitable[None]) -> None:
    before = room.bytes
    await action
    await room.settle()
    print(f"  {title}: {_size(room.bytes - before)}", flush=True)


def _size(count: int) -> str:
    return f"{count / 1e6:.2f} MB"


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--endings", type=int, help="only end the race, this many times each")
    endings = parser.parse_args().endings
    machine.prepare()
    print(machine.describe())
    for each in (2, 1) * (endings or 1):
        uvloop.run(results_screen(each, ending_only=bool(endings)))
