"""How reading and recording grow with the store. Prints the table in docs/ledger.md.

Each size gets a Redis and a hub of its own, with as many players as races. The sizes take turns,
so that whatever else the machine does falls on both alike.
"""

import asyncio
import platform
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import median

import click
import msgspec

from freecell_race.durations import DAY_MS
from freecell_race.protocol.accounts import Credentials
from freecell_race.race.race import Result
from freecell_race.race.record import RaceRecord
from freecell_race.race.settings import Settings
from freecell_race.ranking.entries import Raced
from freecell_race.sdk import Client
from freecell_race.store import Store, keys
from freecell_race.store.local import local_redis
from freecell_race.store.redis.database import Database
from freecell_race.store.store import open_database

RACERS = 4
AT_ONCE = 500
HISTORY_MS = 365 * DAY_MS


class League:
    def __init__(self, database: Database, client: Client) -> None:
        self.database, self.store, self.client = database, Store(database), client
        self.players: list[Credentials] = []
        self.chance = random.Random(1)

    async def fill(self, size: int) -> float:
        """Returns the seconds that it took to build the leaderboards from the ledger."""
        store, now = self.store, await self.store.now()
        calendar = await store.days.calendar()
        batches = [range(first, min(size, first + AT_ONCE)) for first in range(0, size, AT_ONCE)]
        for batch in batches:
            made = await asyncio.gather(*(store.players.create(f"Player {n}") for n in batch))
            self.players += [Credentials(person.id, person.name, token) for person, token in made]
        for batch in batches:
            races = [self.race(n, now - HISTORY_MS * (size - n) // size) for n in batch]
            entries = [Raced.of(race, calendar.day_of(race.ended_at)) for race in races]
            await asyncio.gather(*map(self.put, races), *map(store.ledger.add_race, entries))
        began = time.perf_counter()
        await store.books.rebuild()
        return time.perf_counter() - began

    def race(self, first: int, at: int) -> RaceRecord:
        racers = {first, *self.chance.sample(range(len(self.players)), RACERS - 1)}
        people = self.chance.sample([self.players[n] for n in racers], len(racers))
        times = sorted(self.chance.sample(range(60_000, 600_000), len(people)))
        results = [
            Result(each.id, each.name, place, "finished", 52, 60 + ms % 80, 0, ms)
            for place, (each, ms) in enumerate(zip(people, times, strict=True), 1)
        ]
        return RaceRecord(
            id=keys.new_id("ROOM"),
            room="ROOM",
            deal=self.chance.randint(1, 1_000_000),
            settings=Settings(),
            counts="all",
            starts_at=at,
            ended_at=at,
            cut_short=False,
            results=results,
            day=None,
            steps={},
        )

    async def put(self, race: RaceRecord) -> None:
        await self.database.call("SET", keys.race(race.id), msgspec.json.encode(race))

    async def sample(self) -> dict[str, float]:
        """Milliseconds for one of each."""
        client, player = self.client, self.chance.choice(self.players)
        offset = self.chance.randrange(len(self.players) - 50)
        race = self.race(self.chance.randrange(len(self.players)), await self.store.now())
        await self.put(race)
        work = {
            "A page of 50, at any depth": lambda: client.leaderboard("time", offset=offset),
            "My rank and neighbours": lambda: client.leaderboard("rating", player, limit=1),
            "A profile": lambda: client.profile(player.id),
            f"Recording a race of {RACERS}": lambda: self.store.races.record(race.id),
        }
        taken = {}
        for name, do in work.items():
            began = time.perf_counter()
            await do()
            taken[name] = (time.perf_counter() - began) * 1000
        return taken


@asynccontextmanager
async def league() -> AsyncIterator[League]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(local_redis(folder, print))
        command = [sys.executable, "-m", "freecell_race", "serve", "--redis", url, "--port", "0"]
        hub = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE)
        stack.push_async_callback(hub.wait)
        stack.callback(hub.terminate)
        address = (await hub.stdout.readline()).split()[-1].decode()
        database = await stack.enter_async_context(open_database(url))
        yield League(database, await stack.enter_async_context(Client(address)))


async def measure(small: int, large: int, samples: int) -> None:
    async with league() as few, league() as many:
        rebuilds = await few.fill(small), await many.fill(large)
        memory = [
            (await each.database.call("INFO", "memory"))["used_memory"] for each in (few, many)
        ]
        rounds = [(await few.sample(), await many.sample()) for _ in range(samples)]
    print(f"Python {platform.python_version()} on {platform.machine()}; medians of {samples}\n")
    print(f"| | {small:,} | {large:,} | Ratio |\n|---|---|---|---|")
    for name in rounds[0][0]:
        before, after = (median(each[side][name] for each in rounds) for side in (0, 1))
        print(f"| {name} | {before:.1f} ms | {after:.1f} ms | {after / before:.2f} |")
    print(f"| A rebuild | {rebuilds[0]:.1f} s | {rebuilds[1]:.1f} s | |")
    print(f"| Redis's memory, without replays | {memory[0] >> 20} MiB | {memory[1] >> 20} MiB | |")


@click.command()
@click.option("--small", default=1000, type=click.IntRange(100), show_default=True)
@click.option("--large", default=100_000, type=click.IntRange(100), show_default=True)
@click.option("--samples", default=200, type=click.IntRange(1), show_default=True)
def main(small: int, large: int, samples: int) -> None:
    asyncio.run(measure(small, large, samples))


if __name__ == "__main__":
    main()
