"""One race of eight before a crowd, from the crowd's arrival until it has gone."""

import asyncio
import gc
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import httpx
import msgspec

from .machine import cpu_seconds, resident_kb, server_core_seconds
from .measure import percentile_ms
from .racers import Field, Room, now
from .servers import Ours
from .spectators import Heard, Plan, address_of, watch

RACERS = 8
NAMED_ONE_IN = 10
_BUSIEST_LOAD, _LATEST_LOAD_MS = 0.85, 100
_PROBE_SECONDS = 0.05
_NAMING_AT_ONCE = 4


class _Probe:
    """One more spectator. Its pings show how long the hub keeps anyone waiting, stage by stage."""

    def __init__(self, server: Ours) -> None:
        self.stage = "the crowd arrives"
        self.waits: defaultdict[str, list[float]] = defaultdict(list)
        self._server = server
        self._others = 0
        self._pongs: asyncio.Queue[float] = asyncio.Queue()

    async def run(self, code: str) -> None:
        line = await self._server.watch(code, self._receive)
        while True:
            stage, sent = self.stage, now()
            line.transport.write(self._server.pack("ping", {}))
            self.waits[stage].append(await self._pongs.get() - sent)
            await asyncio.sleep(_PROBE_SECONDS)

    async def until_there_are(self, spectators: int) -> None:
        while self._others != spectators:  # noqa: ASYNC110
            await asyncio.sleep(_PROBE_SECONDS)

    def _receive(self, payload: bytes) -> None:
        if (kind := self._server.kind_of(payload)) == "pong":
            self._pongs.put_nowait(now())
        elif kind == "spectators":
            self._others = self._server.unpack(payload)["count"] - 1


async def watched_race(spectators: int, latecomers: int) -> list[str]:
    """Runs it, and returns the lines of its report."""
    async with Ours.running(limits=True) as server:
        field, probe = Field(server, RACERS, RACERS), _Probe(server)
        (room,) = field.rooms
        await room.seat()
        plan = Plan(server.port, room.code, await _tokens(server, spectators), latecomers)
        idle_kb = resident_kb(server.pids["hub"])
        gc.disable()
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            async with asyncio.TaskGroup() as tasks:
                probing = tasks.create_task(probe.run(room.code))
                watching = tasks.create_task(_watch_in(process, plan))
                await probe.until_there_are(spectators - latecomers)

                probe.stage, began, used = "the race", now(), _cpu_seconds(server)
                all_used = server_core_seconds()
                await room.start()
                start_seconds = now() - began
                await field.race()
                share = (_cpu_seconds(server) - used) / (now() - began)
                others = max(0, (server_core_seconds() - all_used) / (now() - began) - share)
                kb = (resident_kb(server.pids["hub"]) - idle_kb) / spectators

                probe.stage = "the reports, and the crowd leaves"
                heard = await watching
                await probe.until_there_are(0)
                probing.cancel()
        gc.enable()
        field.hang_up()

    timings = field.timings
    assert heard.move_counts == {len(timings.sent)}, "A move was missed or doubled"
    last_move = max(racer.due(len(room.win.moves)) for racer in room.racers)
    late_ms = percentile_ms(heard.lateness, 99)
    is_limit = heard.load_share > _BUSIEST_LOAD or late_ms > _LATEST_LOAD_MS
    return [
        f"One race of {RACERS} with {spectators:,} spectators, one in {NAMED_ONE_IN} named",
        f"{spectators - latecomers:,} arrive in {heard.arrival_seconds:.1f} s, and "
        f"{latecomers:,} in mid-race",
        f"They see a move: {_spread(_delays(heard, room))}",
        f"The racers' acknowledgement: {_spread(timings.acknowledged)}",
        f"A rival sees a move: {_spread(timings.seen)}",
        f"All racers have the cards in {start_seconds * 1000:.0f} ms",
        f"Spectators have them: {_spread([at - began for at in heard.started])}",
        f"They have the results: {_spread([at - last_move for at in heard.results])}",
        f"They wait for the report: {_spread(heard.report_waits)}",
        *(f"A ping during {stage}: {_spread(waits)}" for stage, waits in probe.waits.items()),
        f"The hub and Redis use {share:.0%} of their core, and others take {others:.0%} of it",
        f"The hub holds {kb:.0f} KB a spectator",
        f"The spectators' generator uses {heard.load_share:.0%} of its core, and is "
        f"{late_ms:.0f} ms late at p99{': it is the limit' if is_limit else ''}",
        f"The racers' generator is {percentile_ms(timings.sent, 99):.0f} ms late at p99",
    ]


async def _watch_in(process: ProcessPoolExecutor, plan: Plan) -> Heard:
    return await asyncio.wrap_future(process.submit(watch, plan))


async def _tokens(server: Ours, spectators: int) -> list[str | None]:
    tokens: list[str | None] = [None] * spectators
    named = iter(range(0, spectators, NAMED_ONE_IN))

    async def name_some() -> None:
        async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{server.port}") as http:
            for n in named:
                body = {"name": f"Spectator {n}", "cookie": False}
                origin = {"X-Forwarded-For": address_of(n)}
                made = await http.post("/api/v1/players", json=body, headers=origin)
                tokens[n] = made.raise_for_status().json()["token"]

    await asyncio.gather(*(name_some() for _ in range(_NAMING_AT_ONCE)))
    return tokens


def _cpu_seconds(server: Ours) -> float:
    return sum(map(cpu_seconds, server.pids.values()))


def _delays(heard: Heard, room: Room) -> list[float]:
    """Lists, for each move and each spectator, the time from when it was due until they had it."""
    delays: list[float] = []
    for payload, times in heard.played.items():
        for move in msgspec.json.decode(payload)["moves"]:
            due = room.by_player[move["player"]].due(move["n"])
            delays += [at - due for at in times]
    return delays


def _spread(seconds: list[float]) -> str:
    seconds.sort()
    p50, p99 = percentile_ms(seconds, 50), percentile_ms(seconds, 99)
    return f"p50 {p50:.0f} ms, p99 {p99:.0f} ms, worst {seconds[-1] * 1000:.0f} ms"
