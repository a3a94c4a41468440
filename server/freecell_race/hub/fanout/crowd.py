"""A room's spectators, of whom there may be thousands.

All whom the room does not know are told the same, so the `Audience` tells one stand-in for each
kind of them, and its work does not grow with their number. Their sockets are written here, in
slices between which the racers' moves get through.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ..connection import Connection
from .shared_wire import Branch, SharedWire

SLICE_SECONDS = 0.0005
"""A move takes several turns of the event loop, and may wait this long in each."""
WRITES_A_SECOND = 40_000
"""At most, so a larger crowd hears more at a time: one of 10,000 four times a second."""


@dataclass(eq=False, slots=True)
class _Section:
    """The spectators who came by the same link and speak the same protocol."""

    stand_in: Connection
    wire: SharedWire


class Crowd:
    def __init__(self) -> None:
        self._members: dict[Connection, tuple[_Section, Branch]] = {}
        self._named: defaultdict[str, set[Connection]] = defaultdict(set)
        self._sections: list[_Section] = []
        self._has_news = False
        self._serving: asyncio.Task[None] | None = None

    def __contains__(self, connection: Connection) -> bool:
        return connection in self._members

    @property
    def has_names(self) -> bool:
        return bool(self._named)

    def add(self, connection: Connection) -> Connection:
        """Takes in a connection that is up to date, and returns its stand-in."""
        section = self._section_for(connection)
        connection.wire = branch = Branch(section.wire, connection.wire)
        self._members[connection] = section, branch
        if player := connection.player:
            self._named[player].add(connection)
        section.stand_in.sockets += 1
        return section.stand_in

    def remove(self, connection: Connection) -> None:
        """Gives a connection its own wire back, with all that its stand-in has been sent."""
        section, branch = self._members.pop(connection)
        connection.wire = branch.cut()
        if player := connection.player:
            self._named[player].remove(connection)
            if not self._named[player]:
                del self._named[player]
        section.stand_in.sockets -= 1
        if not section.stand_in.sockets:
            self._sections.remove(section)

    def stand_in_for(self, connection: Connection) -> Connection:
        return self._members[connection][0].stand_in

    def connections_of(self, people: Iterable[str]) -> list[Connection]:
        return [each for person in people for each in self._named.get(person, ())]

    def _section_for(self, connection: Connection) -> _Section:
        kind = connection.watch_key, connection.protocol
        for each in self._sections:
            if (each.stand_in.watch_key, each.stand_in.protocol) == kind and not each.wire.closing:
                return each
        wire = SharedWire(self._serve_soon)
        stand_in = Connection(
            id="",
            person=None,
            wire=wire,
            wants_seat=False,
            watch_key=connection.watch_key,
            protocol=connection.protocol,
            sockets=0,
        )
        self._sections.append(_Section(stand_in, wire))
        return self._sections[-1]

    def _serve_soon(self) -> None:
        self._has_news = True
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        while self._has_news:
            self._has_news = False
            next_sweep = time.perf_counter() + len(self._members) / WRITES_A_SECOND
            await self._sweep()
            await asyncio.sleep(next_sweep - time.perf_counter())

    async def _sweep(self) -> None:
        slice_ends = time.perf_counter() + SLICE_SECONDS
        for section in list(self._sections):
            for _ in section.wire.sweep():
                if time.perf_counter() > slice_ends:
                    await asyncio.sleep(0)
                    slice_ends = time.perf_counter() + SLICE_SECONDS
