"""What a hub tells Prometheus."""

import asyncio
import time

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_LAG_PROBE_SECONDS = 0.25

SOCKETS = Gauge("freecell_race_sockets", "Open sockets.", multiprocess_mode="livesum")
ROOMS = Gauge("freecell_race_rooms", "Rooms with a socket here.", multiprocess_mode="livesum")
MOVES = Counter("freecell_race_moves", "Moves, undos and restarts stored.")
REJECTED = Counter("freecell_race_rejected_moves", "Moves, undos and restarts rejected.")
REDIS_ERRORS = Counter("freecell_race_redis_errors", "Work that failed for want of Redis.")
ACKNOWLEDGEMENT = Histogram(
    "freecell_race_acknowledgement_seconds", "From reading a move to its ack.", buckets=_SECONDS
)
LOOP_LAG = Histogram(
    "freecell_race_loop_lag_seconds", "How late the event loop runs a timer.", buckets=_SECONDS
)


async def measure_lag() -> None:
    due = time.perf_counter() + _LAG_PROBE_SECONDS
    await asyncio.sleep(_LAG_PROBE_SECONDS)
    LOOP_LAG.observe(max(0, time.perf_counter() - due))
