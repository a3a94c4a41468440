"""The server with due work that a test can hold up, and that says in Redis who began it."""

import asyncio
import os
import sys
from pathlib import Path

from tests.support.server import Server

HELD = "test:held"
"""A set of the kinds of work that are to wait. A deadline's kind is its room's code."""
REAL_LEASE = "test:real-lease"
"""Names the one hub whose claims lapse in time. On a slow machine a live hub might lose those."""


def begun(kind):
    """Names a list of the process that began the work, each time."""
    return f"test:begun:{kind}"


def asked(claim):
    """Names a set of the processes that have asked for a claim."""
    return f"test:asked:{claim}"


class DawdlingHub(Server):
    def __init__(self, redis_url):
        super().__init__(
            *("--redis", redis_url, "--no-rate-limits"),
            command=[sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[2],
        )


def _run():
    import redis

    from freecell_race.cli import main
    from freecell_race.race.ghosts import uncast
    from freecell_race.services import expiry
    from freecell_race.services.rooms import referee
    from freecell_race.services.rooms.name_changes import NameChanges
    from freecell_race.store import claims, keys
    from freecell_race.store.races import Races
    from freecell_race.store.redis.database import Database

    notes, pid = redis.Redis.from_url(sys.argv[sys.argv.index("--redis") + 1]), os.getpid()

    def hold_up(owner, name, kind_of):
        work = getattr(owner, name)

        async def held_up(*arguments):
            if kind := kind_of(*arguments):
                notes.rpush(begun(kind), pid)
                while notes.sismember(HELD, kind):  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
            return await work(*arguments)

        setattr(owner, name, held_up)

    def until_it_races(_, code):
        return None if notes.hexists(keys.of_room(code).room, "race") else code

    hold_up(referee.Referee, "_tick", until_it_races)
    hold_up(referee, "cast_for", lambda room, *_: uncast(room) and "search")
    hold_up(Races, "record", lambda *_: "recording")
    hold_up(NameChanges, "_carry_out", lambda *_: "renaming")
    hold_up(expiry, "sweep", lambda *_: "expiry")

    run, real_ms = Database.run, claims.LEASE_MS
    claims.LEASE_MS = 60_000

    async def noting(database, script, touched, *arguments):
        if notes.sismember(REAL_LEASE, pid):
            claims.LEASE_MS = real_ms
        answer = await run(database, script, touched, *arguments)
        if script is claims._CLAIM:
            notes.sadd(asked(touched[0]), pid)
        return answer

    Database.run = noting
    main()


if __name__ == "__main__":
    _run()
