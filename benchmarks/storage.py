"""What races cost to keep, and what grows with their number. Prints docs/retention.md's tables.

    python -m benchmarks.storage [bytes] [corrections] [growth]

It needs Linux, for the peak memory of a process.
"""

import asyncio
import os
import random
import re
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import click
import httpx

from benchmarks.load.machine import describe, resident_kb
from benchmarks.made_up_races import MOVES, RACERS, Filler
from freecell_race.games import VARIANTS
from freecell_race.ranking.entries import Banned
from freecell_race.services.operator import corrections
from freecell_race.store.local import local_redis
from freecell_race.store.store import open_database
from tests.support.server import COMMAND, Server

KINDS = {
    "Replay": r":replay|:lent",
    "Record": r":race:",
    "Ledger": r":(ledger|recorded|raced)",
    "Boards": r":(board|placed|dealt):",
    "Profiles": r":books:",
    "History": r":history",
    "Rooms and players": "",
}
"""A key is of the first kind whose pattern it holds."""
PARTS = ("bytes", "corrections", "growth")


@asynccontextmanager
async def filling(folder: Path | None = None) -> AsyncIterator[Filler]:
    """An empty store that does not wait for its disk."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        local_redis(folder or Path(scratch), print) as url,
    ):
        async with open_database(url) as database:
            filler = Filler(database)
            await filler.store.check()
            await filler.store.formats.raise_format()
            await database.call("CONFIG", "SET", "appendfsync", "no")
            yield filler


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    print_row("", *columns)
    print("|---|" + "--:|" * len(columns))


async def used_memory(filler: Filler) -> int:
    """Leaves out clients' buffers and the log's."""
    info = await filler.database.call("INFO", "memory")
    return info["used_memory"] - info["mem_clients_normal"] - info["mem_aof_buffer"]


async def bytes_by_kind(filler: Filler) -> Counter[str]:
    call, sizes = filler.database.call, Counter[str]()
    keys = [key.decode() for key in await call("KEYS", "*")]
    usages = await asyncio.gather(*(call("MEMORY", "USAGE", key, "SAMPLES", 0) for key in keys))
    for key, usage in zip(keys, usages, strict=True):
        sizes[next(kind for kind, mark in KINDS.items() if re.search(mark, key))] += usage or 0
    return sizes


async def measure_bytes(races: int) -> None:
    print_heading(
        f"Bytes for each racer, over {races} races of {RACERS} with {MOVES} moves each",
        *KINDS,
        "Redis's growth",
    )
    cases = {
        **{f"`{variant}`, one club": (variant, races, races) for variant in VARIANTS},
        "A new room for every 5 races, new players for every 25": ("freecell", 5, 25),
        "A new room for every race": ("freecell", 1, races),
        "A new room and new players for every race": ("freecell", 1, 1),
    }
    for name, (variant, races_a_room, races_a_player) in cases.items():
        async with filling() as filler:
            await filler.play_in_a_room(await filler.enrol(RACERS), variant, 1)  # Warms Redis up.
            before, kinds_before = await used_memory(filler), await bytes_by_kind(filler)
            for first in range(0, races, races_a_room):
                if first % races_a_player == 0:
                    people = await filler.enrol(RACERS)
                await filler.play_in_a_room(people, variant, min(races_a_room, races - first))
            grown = await used_memory(filler) - before
            kinds = await bytes_by_kind(filler) - kinds_before
        sizes = [*(kinds[kind] for kind in KINDS), grown]
        print_row(name, *(f"{size / (races * RACERS):,.0f}" for size in sizes))


async def seconds(work: Awaitable[object]) -> str:
    began = time.perf_counter()
    await work
    return f"{time.perf_counter() - began:.2f} s"


async def measure_corrections(races: int, races_a_day: int) -> None:
    async with filling() as filler:
        store, people = filler.store, await filler.enrol(max(4, races // 100))
        chance = random.Random(1)
        fields = [chance.sample(people, 4) for _ in range(races)]
        ids = await filler.fill(fields, races_a_day, records=races_a_day)
        print_heading(
            f"{races:,} races of 4 among {len(people):,} players, {races_a_day:,} a day", "Time"
        )
        print_row("Posting the whole ledger", await seconds(store.books.catch_up()))
        await filler.database.call("CONFIG", "SET", "appendfsync", "always")
        print_row("Voiding the latest race", await seconds(corrections.void_race(store, ids[-1])))
        day_old = ids[-min(races, races_a_day)]
        print_row(
            "Voiding a race of a day ago", await seconds(corrections.void_race(store, day_old))
        )
        player = fields[-2][0].id
        await store.players.set_banned(player, banned=True)
        await store.ledger.add_removal(Banned(player, await store.now()))
        await store.books.catch_up()
        account = await store.players.get(player)
        print_row("Lifting a ban", await seconds(corrections.lift_ban(store, account)))


def ask(server: Server, method: str, path: str, token: str) -> str:
    """Gives the time, how far the hub's memory rose at its peak, and the answer's size."""
    process = Path(f"/proc/{server.process.pid}")
    (process / "clear_refs").write_text("5")  # Starts the peak again.
    with httpx.Client(headers={"authorization": f"Bearer {token}"}, timeout=None) as http:
        before, began = resident_kb(server.process.pid), time.perf_counter()
        with http.stream(method, f"{server.url}/api/v1/{path}") as answer:
            size = sum(map(len, answer.raise_for_status().iter_bytes()))
        taken = time.perf_counter() - began
    rise = max(0, peak_kb(process) - before)
    return f"{taken:.2f} s, +{rise / 1024:.0f} MiB" + (f", {size / 1000:,.0f} kB" if size else "")


def peak_kb(process: Path) -> int:
    return int(re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())[1])


def back_up(folder: Path) -> str:
    file, began = folder.with_name("backup"), time.perf_counter()
    command = [*COMMAND, "backup", file, "--data-dir", folder]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as backup:
        peak, process = 0, Path(f"/proc/{backup.pid}")
        while not os.waitid(os.P_PID, backup.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
            with suppress(TypeError):  # It has just ended.
                peak = peak_kb(process)
            time.sleep(0.02)
    taken = time.perf_counter() - began
    return f"{taken:.2f} s, {peak / 1024:.0f} MiB, {file.stat().st_size / 1000:,.0f} kB"


async def grow(races: int, races_a_day: int) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "data")
        async with filling(folder) as filler:
            people = await filler.enrol(RACERS)
            code = await filler.play_in_a_room(people, "freecell", 1)
            await filler.fill([people] * (races - 1), races_a_day, records=races, room=code)
            await filler.store.books.catch_up()
            await filler.store.migration.advance()
            token, memory = filler.tokens[people[1].id], await used_memory(filler)
        began = time.perf_counter()
        with Server("--data-dir", folder) as server:
            started = time.perf_counter() - began
            return {
                "Redis's memory": f"{memory / 2**20:.0f} MiB",
                "Start-up, Redis included": (
                    f"{started:.2f} s, {resident_kb(server.process.pid) / 1024:.0f} MiB"
                ),
                "A page of the history": ask(
                    server, "GET", f"rooms/{code}/history?protocol=2", token
                ),
                "A player's export": ask(server, "GET", "me/data?protocol=2", token),
                "A backup": back_up(folder),
                "A player's deletion": ask(server, "DELETE", "me", token),
            }


async def measure_growth(sizes: Iterable[int], races_a_day: int) -> None:
    columns = {f"{size:,} races": await grow(size, races_a_day) for size in sizes}
    print_heading(f"One club of {RACERS}, who were all in every race: time, memory, size", *columns)
    for name in next(iter(columns.values())):
        print_row(name, *(column[name] for column in columns.values()))


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option(
    "--scale", default=1.0, type=click.FloatRange(0.01, 10), help="Of every store's size."
)
def main(parts: tuple[str, ...], scale: float) -> None:
    print(describe())
    races_a_day = round(1000 * scale)
    if "bytes" in (parts or PARTS):
        asyncio.run(measure_bytes(round(200 * scale)))
    if "corrections" in (parts or PARTS):
        asyncio.run(measure_corrections(round(100_000 * scale), races_a_day))
    if "growth" in (parts or PARTS):
        asyncio.run(measure_growth([round(2000 * scale), round(20_000 * scale)], races_a_day))


if __name__ == "__main__":
    main()
