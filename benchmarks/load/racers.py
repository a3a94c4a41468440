"""Racers who play real winning games at a fixed pace, and time what comes back."""

import asyncio
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .line import Line
from .scenarios import Win, wins
from .servers import Server

MOVES_A_SECOND = 2
_MOVES_A_PING = 9 * MOVES_A_SECOND
_SEATING_AT_ONCE = 8

now = time.perf_counter


@dataclass
class Timings:
    """In seconds, each from when its move was due, so a stalled sender cannot flatter a server."""

    sent: list[float] = field(default_factory=list)
    acknowledged: list[float] = field(default_factory=list)
    seen: list[float] = field(default_factory=list)


class Racer:
    player: str
    line: Line
    reconnect: Callable[[], Any]

    def __init__(self, room: "Room") -> None:
        self.seated, self.started = asyncio.Event(), asyncio.Event()
        self.has_results = False
        self.has_snapshot = asyncio.Event()
        self.first_due = 0.0
        self._room = room
        self._acknowledged = 0
        self._known: dict[Racer, int] = {}
        """How many of each rival's moves this racer has heard the effect of."""

    def due(self, n: int) -> float:
        return self.first_due + (n - 1) / MOVES_A_SECOND

    def receive(self, payload: bytes) -> None:
        room = self._room
        kind = room.server.kind_of(payload)
        if kind == "ack":
            n, at = room.server.unpack(payload)["n"], now()
            for each in range(self._acknowledged + 1, n + 1):
                room.timings.acknowledged.append(at - self.due(each))
            self._acknowledged = max(n, self._acknowledged)
        elif kind == "progress":
            for view in room.server.unpack(payload)["racers"]:
                if (rival := room.by_player[view["player"]]) is not self:
                    self._hear_of(rival, (view["home"], view.get("progress")))
        elif kind == "started":
            room.race = room.server.unpack(payload)["race"]["id"]
            self.started.set()
        elif kind == "results":
            assert all(each["home"] == 52 for each in room.server.unpack(payload)["results"])
            self.has_results = True
        elif kind == "ok":
            self.seated.set()
        elif kind == "snapshot":
            self.has_snapshot.set()
        else:
            assert kind not in ("rejected", "error"), payload

    def _hear_of(self, rival: "Racer", standing: tuple[int, int | None]) -> None:
        standings, n = self._room.win.standings, self._known.get(rival, 0)
        if standing == standings[n]:  # A finish is told twice: the last card, then the outcome.
            return
        while standings[n + 1] == standings[n]:
            n += 1
        # From the first move not yet heard of, if the tick has merged several.
        self._room.timings.seen.append(now() - rival.due(n + 1))
        self._known[rival] = standings.index(standing, n)


class Room:
    def __init__(self, server: Server, win: Win, size: int, timings: Timings) -> None:
        self.server, self.win, self.timings = server, win, timings
        self.racers = [Racer(self) for _ in range(size)]
        self.by_player: dict[str, Racer] = {}
        self.code = self.race = ""

    async def seat(self) -> None:
        self.code = await self.server.seat(self.win.deal, self.racers)
        self.by_player = {racer.player: racer for racer in self.racers}

    async def start(self) -> None:
        self.racers[0].line.transport.write(self.server.pack("start", {}))
        for racer in self.racers:
            await racer.started.wait()

    def frames(self) -> list[bytes]:
        return [
            self.server.pack(
                "move",
                {"race": self.race, "n": n, "from": each.source, "to": each.target}
                | {"count": each.count},
            )
            for n, each in enumerate(self.win.moves, 1)
        ]


class Field:
    """Rooms of racers on one server."""

    def __init__(self, server: Server, racers: int, room_size: int) -> None:
        self.timings = Timings()
        self._ping = server.pack("ping", {}) if server.scenario.protocol >= 2 else None
        games = wins(server.scenario)
        self.rooms = [
            Room(server, games[index % len(games)], room_size, self.timings)
            for index in range(racers // room_size)
        ]
        self.racers = [racer for room in self.rooms for racer in room.racers]

    async def prepare(self) -> None:
        gate = asyncio.Semaphore(_SEATING_AT_ONCE)

        async def prepare(room: Room) -> None:
            async with gate:
                await room.seat()
                await room.start()

        await asyncio.gather(*map(prepare, self.rooms))

    async def race(self, seconds: float | None = None) -> None:
        """Play for so long, or else every game to its results."""
        frames = {room: room.frames() for room in self.rooms}
        chance, began = random.Random(1), now() + 1
        for racer in self.racers:
            racer.first_due = began + chance.random() / MOVES_A_SECOND
        turns = [(racer, frames[room]) for room in self.rooms for racer in room.racers]
        turns.sort(key=lambda turn: turn[0].first_due)
        rounds = seconds * MOVES_A_SECOND if seconds else max(map(len, frames.values()))
        for n in range(1, int(rounds) + 1):
            for index, (racer, its_frames) in enumerate(turns):
                if n <= len(its_frames):
                    while (wait := racer.due(n) - now()) > 0:  # noqa: ASYNC110
                        await asyncio.sleep(max(wait, 0.001))
                    racer.line.transport.write(its_frames[n - 1])
                    self.timings.sent.append(now() - racer.due(n))
                    if self._ping and not (n + index) % _MOVES_A_PING:
                        # From someone who is between two moves.
                        turns[index - len(turns) // 2][0].line.transport.write(self._ping)
        await self._until(lambda: len(self.timings.acknowledged) == len(self.timings.sent))
        if not seconds:
            await self._until(lambda: all(racer.has_results for racer in self.racers))

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            assert not any(racer.line.lost for racer in self.racers), "The server hung up"
            await asyncio.sleep(0.1)

    def hang_up(self) -> None:
        for racer in self.racers:
            racer.line.transport.abort()
