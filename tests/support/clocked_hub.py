"""The `freecell-race` command, on a clock that a test can put forward.

All time is Redis's, so the scripts and the hubs add an offset that is kept there.
"""

import hashlib
import sys
from pathlib import Path

from tests.support.server import Server

OFFSET = "test:clock-offset"


class ClockedHub(Server):
    def __init__(self, redis_url, *arguments):
        super().__init__(
            *("--redis", redis_url, "--no-rate-limits", *arguments),
            command=[sys.executable, "-m", "tests.support.clocked_hub"],
            cwd=Path(__file__).parents[2],
        )


class Clock:
    def __init__(self, redis):
        self._redis = redis

    @property
    def now(self):
        seconds, microseconds = self._redis.time()
        return seconds * 1000 + microseconds // 1000 + int(self._redis.get(OFFSET) or 0)

    def advance_to(self, moment):
        self._redis.incrby(OFFSET, max(0, moment - self.now))


def _run():
    from freecell_race.cli import main
    from freecell_race.hub import loops
    from freecell_race.store.redis.database import Database
    from freecell_race.store.redis.scripts import Script

    reading = "math.floor(time[2] / 1000)"
    for script in Script.all:
        assert reading in script.source
        offset = f"(redis.call('GET', '{OFFSET}') or 0)"
        script.source = script.source.replace(reading, f"{reading} + {offset}")
        script.sha = hashlib.sha1(script.source.encode()).hexdigest()

    real_now = Database.now

    async def now(database):
        return await real_now(database) + int(await database.call("GET", OFFSET) or 0)

    Database.now = now
    # So that a jump is noticed at once.
    loops.HEARTBEAT_SECONDS = loops.JOB_SECONDS = loops.SWEEP_SECONDS = 0.08
    main()


if __name__ == "__main__":
    _run()
