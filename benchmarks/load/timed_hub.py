"""The `freecell-race` command, with a probe that notes each long turn of its event loop."""

import asyncio
import os
import runpy
import time
from pathlib import Path

from freecell_race.services import metrics

LOG = "TURNS_LOG"
"""The environment variable that names the file. A line is: when, seconds, and seconds of CPU."""
_PROBE_SECONDS = 0.001
_WORTH_NOTING_SECONDS = 0.003


def longest_turn(log: Path, since: float) -> tuple[float, float]:
    """Returns the longest by the clock and the longest by the thread's CPU time, in ms."""
    rows = [[float(each) for each in line.split()] for line in log.read_text().splitlines()]
    turns = [row for row in rows if row[0] >= since] or [[since, 0, 0]]
    return 1000 * max(turn[1] for turn in turns), 1000 * max(turn[2] for turn in turns)


async def _probe() -> None:
    loop, log = asyncio.get_running_loop(), os.open(os.environ[LOG], os.O_WRONLY | os.O_APPEND)

    # A callback, since a task would be woken a turn later and so measure two.
    def look(then: float, used_then: float) -> None:
        now, used = time.monotonic(), time.thread_time()
        if now - then > _WORTH_NOTING_SECONDS:
            os.write(log, f"{now} {now - then} {used - used_then}\n".encode())
        loop.call_later(_PROBE_SECONDS, look, now, used)

    look(time.monotonic(), time.thread_time())
    await asyncio.Event().wait()


if __name__ == "__main__":
    metrics.measure_lag = _probe
    runpy.run_module("freecell_race", run_name="__main__")
