"""What scripts/make-backup-fixture runs."""

import asyncio
import tempfile
from pathlib import Path

import redis

from freecell_race.sdk import Client
from freecell_race.store.local import local_redis
from freecell_race.store.store import FORMAT
from tests.support.cli import run
from tests.support.oracle import DATA, solution
from tests.support.races import eventually, play, racing
from tests.support.server import Server

_CENTURY_MS = 100 * 365 * 86_400_000


async def _play(url):
    """Ann wins deal 1, and Zoë resigns after ten moves and an undo."""
    async with Client(url) as client, racing(client, "Ann", "Zoë") as race:
        ann, zoe = race.seats
        await zoe.say("Good luck ♣")
        await play(zoe, solution()[:10])
        zoe.undo()
        await play(ann)
        await zoe.resign()
        await ann.finished()

        async def recorded():
            return (await client.leaderboard("moves", deal=1)).entries

        await eventually(recorded)


def _put_off_expiries(url):
    """So that the fixture restores to the same store in any year."""
    with redis.Redis.from_url(url) as store:
        for key in set(store.scan_iter()):
            if (expires_at := store.pexpiretime(key)) > 0:
                store.pexpireat(key, expires_at + _CENTURY_MS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, local_redis(Path(folder), print) as redis_url:
        with Server("--redis", redis_url, "--no-rate-limits") as server:
            asyncio.run(_play(server.url))
        _put_off_expiries(redis_url)
        done = run("backup", DATA / f"format-{FORMAT}.backup", "--redis", redis_url, "--force")
        print(done.stdout + done.stderr, end="")
        raise SystemExit(done.returncode)
