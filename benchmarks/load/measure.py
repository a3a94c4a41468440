"""One run of one server, and its figures."""

import asyncio
import gc
import os
from collections.abc import Sequence
from dataclasses import dataclass, fields
from statistics import median
from typing import Self

from .machine import cpu_seconds, resident_kb
from .racers import MOVES_A_SECOND, Field, now
from .scenarios import BROWSER, SHORTEST_GAME, Scenario
from .servers import Colyseus, Ours, Server

MID_RACE_SECONDS = SHORTEST_GAME // MOVES_A_SECOND - 2
PATIENCE_SECONDS = 300
_WARM_UP_SECONDS = 4
"""Left out of the mid-race cost, so that Node's compiler has done its work."""
_BUSIEST_LOAD, _LATEST_SEND_MS = 0.85, 15


@dataclass(frozen=True)
class Figures:
    hub_us: float
    """CPU per move while everyone is racing, as is `redis_us`."""
    redis_us: float
    whole_us: float
    """CPU per move from the first move to the last result: finishes, scoring and recording too."""
    ack_p50_ms: float
    """In mid-race, as are the next three."""
    ack_p99_ms: float
    seen_p50_ms: float
    seen_p99_ms: float
    whole_ack_p99_ms: float
    kb_a_connection: float
    load_share: float
    """Of its core, that the load generator used in mid-race."""
    sent_p99_ms: float

    @property
    def total_us(self) -> float:
        return self.hub_us + self.redis_us

    @property
    def load_kept_up(self) -> bool:
        return self.load_share < _BUSIEST_LOAD and self.sent_p99_ms < _LATEST_SEND_MS

    @classmethod
    def median_of(cls, runs: Sequence[Self]) -> Self:
        return cls(*(median(getattr(run, each.name) for run in runs) for each in fields(cls)))


def percentile_ms(seconds: list[float], percent: int) -> float:
    return sorted(seconds)[len(seconds) * percent // 100] * 1000


async def measure(
    kind: type[Ours | Colyseus],
    racers: int,
    room_size: int = 8,
    *,
    to_the_end: bool = True,
    scenario: Scenario = BROWSER,
) -> Figures:
    async with kind.running(scenario=scenario) as server, asyncio.timeout(PATIENCE_SECONDS):
        idle_kb, field = resident_kb(server.pids["hub"]), Field(server, racers, room_size)
        try:
            await field.prepare()
            gc.collect()
            gc.disable()  # A pause here would be counted against the server.
            figures = await _race(server, field, idle_kb, to_the_end=to_the_end)
        finally:
            gc.enable()
        field.hang_up()
        return figures


async def _race(server: Server, field: Field, idle_kb: int, *, to_the_end: bool) -> Figures:
    timings = field.timings

    def reading() -> dict[str, float]:
        used = {
            name: cpu_seconds(pid) for name, pid in {**server.pids, "load": os.getpid()}.items()
        }
        return {"redis": 0, **used, "moves": len(timings.acknowledged), "time": now()}

    def since(before: dict[str, float]) -> dict[str, float]:
        return {name: value - before[name] for name, value in reading().items()}

    start = reading()
    racing = asyncio.create_task(field.race(None if to_the_end else MID_RACE_SECONDS))
    await asyncio.sleep(_WARM_UP_SECONDS)
    warm, seen_before = reading(), len(timings.seen)
    await asyncio.sleep(MID_RACE_SECONDS - _WARM_UP_SECONDS)
    middle, busy_kb = since(warm), resident_kb(server.pids["hub"])
    acknowledged, seen = timings.acknowledged[int(warm["moves"]) :], timings.seen[seen_before:]
    await racing
    whole = since(start)
    return Figures(
        hub_us=middle["hub"] / middle["moves"] * 1e6,
        redis_us=middle["redis"] / middle["moves"] * 1e6,
        whole_us=(whole["hub"] + whole["redis"]) / whole["moves"] * 1e6,
        ack_p50_ms=percentile_ms(acknowledged, 50),
        ack_p99_ms=percentile_ms(acknowledged, 99),
        seen_p50_ms=percentile_ms(seen, 50),
        seen_p99_ms=percentile_ms(seen, 99),
        whole_ack_p99_ms=percentile_ms(timings.acknowledged, 99),
        kb_a_connection=(busy_kb - idle_kb) / len(field.racers),
        load_share=middle["load"] / middle["time"],
        sent_p99_ms=percentile_ms(timings.sent, 99),
    )
