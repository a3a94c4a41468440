"""Thousands of spectators who do what a page does, in a process of their own.

They note only when each message came. What it said is worked out afterwards, once for them all.
"""

import asyncio
import gc
import os
import random
import time
from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from itertools import cycle

import msgspec
import uvloop

from .line import TEXT, Line, frame

PING_SECONDS = 9
REACTIONS_A_SECOND = 10
"""From all the named spectators together."""
REPORT_SPREAD_SECONDS = 0.001
"""For each spectator, as in the page's results.js."""
_AT_ONCE = 1000
"""Handshakes, or requests for the report. The server's listen queue holds about twice that."""
_LATECOMERS_AFTER_SECONDS = 10
_TICK_SECONDS = 0.01
_PATIENCE_SECONDS = 180

_PING = frame(TEXT, b'{"type":"ping"}')
_REACTION = frame(TEXT, '{"type":"react","reaction":"👏"}'.encode())

now = time.perf_counter
"""On Linux, one clock for all processes."""


@dataclass(frozen=True)
class Plan:
    port: int
    code: str
    tokens: list[str | None]
    """One for each spectator."""
    latecomers: int
    """So many of them arrive together in mid-race."""


@dataclass
class Heard:
    played: defaultdict[bytes, "array[float]"] = field(
        default_factory=lambda: defaultdict(lambda: array("d"))
    )
    """Each `played` message, and when each spectator had it."""
    started: list[float] = field(default_factory=list)
    results: list[float] = field(default_factory=list)
    report_waits: list[float] = field(default_factory=list)
    move_counts: set[int] = field(default_factory=set)
    """How many moves they knew of at the end, which should be one number."""
    arrival_seconds: float = 0
    load_share: float = 0
    """Of a core, that this process used during the race."""
    lateness: list[float] = field(default_factory=list)
    """Of its own timer, during the race."""


def address_of(spectator: int) -> str:
    """Returns the address that a proxy would give for them, of those set aside for benchmarks."""
    return str(IPv4Address("198.18.0.0") + spectator)


class _Spectator:
    def __init__(self, plan: Plan, number: int, heard: Heard) -> None:
        self.token = plan.tokens[number]
        self._address = address_of(number)
        self.moves = 0
        self.line: Line | None = None
        self._plan = plan
        self._heard = heard
        self._admitted = asyncio.Event()

    async def arrive(self) -> None:
        path = f"/api/v1/rooms/{self._plan.code}/socket?protocol=2"
        self.line = await Line.open(self._plan.port, path, self._receive, self.token, self._address)
        await self._admitted.wait()

    def _receive(self, payload: bytes) -> None:
        kind = payload[9:13]  # After {"type":"
        if kind == b"play":
            self._heard.played[payload].append(now())
            self.moves += payload.count(b'"n":')
        elif kind == b"snap":
            self.moves = payload.count(b'"n":')
            self._admitted.set()
        elif kind == b"star":
            self._heard.started.append(now())
        elif kind == b"resu":
            self._heard.results.append(now())
        else:
            assert kind != b"erro", payload


def watch(plan: Plan) -> Heard:
    """Follows one race from its lobby to its report, and leaves all at once."""
    os.nice(5)  # The racers share this core.
    gc.disable()
    heard = uvloop.run(asyncio.wait_for(_watch(plan), _PATIENCE_SECONDS))
    heard.played.default_factory = None
    return heard


async def _watch(plan: Plan) -> Heard:
    heard, began = Heard(), now()
    crowd = [_Spectator(plan, number, heard) for number in range(len(plan.tokens))]
    pinging = asyncio.create_task(_in_turn(crowd, _PING, len(crowd) / PING_SECONDS))
    await _arrive(crowd[plan.latecomers :])
    heard.arrival_seconds = now() - began

    await _until(lambda: bool(heard.started), crowd)
    began, used = now(), time.process_time()
    named = [each for each in crowd if each.token]
    reacting = asyncio.create_task(_in_turn(named, _REACTION, REACTIONS_A_SECOND))
    timing = asyncio.create_task(_note_lateness(heard.lateness))
    await asyncio.sleep(_LATECOMERS_AFTER_SECONDS)
    await _arrive(crowd[: plan.latecomers])
    assert not heard.results, "The race ended before the latecomers were in"
    await _until(lambda: len(heard.results) == len(crowd), crowd)
    heard.load_share = (time.process_time() - used) / (now() - began)
    timing.cancel()

    race = msgspec.json.decode(next(iter(heard.played)))["race"]
    await _ask_for_reports(plan, race, heard.report_waits)
    heard.move_counts = {each.moves for each in crowd}
    pinging.cancel()
    reacting.cancel()
    for line in _lines(crowd):
        line.transport.abort()
    return heard


def _lines(crowd: Sequence[_Spectator]) -> list[Line]:
    return [each.line for each in crowd if each.line]


async def _arrive(crowd: Sequence[_Spectator]) -> None:
    coming = iter(crowd)

    async def door() -> None:
        for each in coming:
            await each.arrive()

    await asyncio.gather(*(door() for _ in range(_AT_ONCE)))


async def _in_turn(crowd: Sequence[_Spectator], message: bytes, a_second: float) -> None:
    began = now()
    for n, each in enumerate(cycle(crowd)):
        if (wait := began + n / a_second - now()) > 0:
            await asyncio.sleep(max(wait, _TICK_SECONDS))
        if each.line:
            each.line.transport.write(message)


async def _note_lateness(lateness: list[float]) -> None:
    while True:
        due = now() + _TICK_SECONDS
        await asyncio.sleep(_TICK_SECONDS)
        lateness.append(max(0, now() - due))


async def _until(condition: Callable[[], bool], crowd: Sequence[_Spectator]) -> None:
    while not condition():
        assert not any(line.lost for line in _lines(crowd)), "The server hung up"
        await asyncio.sleep(0.25)


async def _ask_for_reports(plan: Plan, race: str, waits: list[float]) -> None:
    gate, target = asyncio.Semaphore(_AT_ONCE), f"/api/v1/races/{race}?protocol=2&played=0"
    request = f"GET {target} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n"

    async def ask(due: float) -> None:
        async with gate:
            reader, writer = await asyncio.open_connection("127.0.0.1", plan.port)
            writer.write(request.encode())
            answer = await reader.read()
            writer.close()
        assert answer.startswith(b"HTTP/1.1 200"), answer
        waits.append(now() - due)

    began, spread, chance = now(), len(plan.tokens) * REPORT_SPREAD_SECONDS, random.Random(1)
    async with asyncio.TaskGroup() as asking:
        for due in sorted(began + chance.random() * spread for _ in plan.tokens):
            if due > now():
                await asyncio.sleep(max(due - now(), 0.001))
            asking.create_task(ask(due))
