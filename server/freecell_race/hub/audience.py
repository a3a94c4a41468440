"""Telling one room's connections what happened, each only what it may know."""

import asyncio
from collections.abc import Iterable

from ..protocol.to_client import (
    Displaced,
    Played,
    Progress,
    Results,
    RoomChanged,
    Started,
    ToClient,
)
from ..protocol.views import RacerView, StepView
from ..race.room import Room
from ..race.steps import Step
from .clock import Clock
from .connection import Connection, encode
from .mirror import Mirror
from .snapshots import Snapshots, racer_views

TICK_SECONDS = 0.08
"""Steps wait this long for company, since each frame to each socket is a system call."""


class Audience:
    def __init__(self, mirror: Mirror, clock: Clock) -> None:
        self.mirror = mirror
        self.connections: set[Connection] = set()
        self._clock = clock
        self._untold: list[Step] = []
        self._told: dict[str, RacerView] = {view.player: view for view in racer_views(mirror)}
        self._tick: asyncio.TimerHandle | None = None

    def admit(self, connection: Connection) -> None:
        """A snapshot, then live messages, with nothing missed or doubled between them."""
        self._flush()
        self._place(connection)
        connection.wire.send_text(Snapshots(self.mirror, self._clock.now()).encoded_for(connection))
        self.connections.add(connection)

    def add_step(self, race: str, step: Step) -> None:
        if self.mirror.add_step(race, step):
            self._untold.append(step)
            if self._tick is None:
                self._tick = asyncio.get_running_loop().call_later(TICK_SECONDS, self._flush)

    def set_room(self, room: Room) -> None:
        self._flush()
        before = self.mirror.room
        self.mirror.set_room(room)
        if room != before:
            self._announce(before, briefly=_same_line_up(before, room))

    def replace(self, mirror: Mirror) -> None:
        """Start again from what Redis holds."""
        self._flush()
        before, self.mirror = self.mirror.room, mirror
        self._announce(before, briefly=False)

    def broadcast(self, message: ToClient, to: Iterable[Connection] | None = None) -> None:
        payload = encode(message)
        for connection in self.connections if to is None else to:
            connection.wire.send_text(payload)

    def _announce(self, before: Room, *, briefly: bool) -> None:
        room, snapshots = self.mirror.room, Snapshots(self.mirror, self._clock.now())
        if snapshots.race and snapshots.race.id != (before.started_race and before.started_race.id):
            self._told = {view.player: view for view in snapshots.racers}
            self.broadcast(Started(snapshots.race))
        self._tell_progress()
        if room.latest and room.latest != before.latest:
            self.broadcast(Results(room.latest.race, room.latest.results, room.latest.deal))
        in_brief = []
        for connection in self.connections:
            if self._place(connection) or not briefly:
                connection.wire.send_text(snapshots.encoded_for(connection))
            else:
                in_brief.append(connection)
        if in_brief:
            self.broadcast(RoomChanged(snapshots.room), in_brief)

    def _place(self, connection: Connection) -> bool:
        """Work out a connection's seat and what it may see. True if either changed."""
        room, was = self.mirror.room, (connection.seat, connection.sees_boards)
        connection.seat = connection.seat_in(room)
        connection.sees_boards = room.shows_boards_to(connection.player)
        if was[0] == "here" and connection.seat == "elsewhere":
            connection.send(Displaced())
        if connection.seat != "vacant":
            connection.wants_seat = connection.seat == "here"
        return was != (connection.seat, connection.sees_boards)

    def _flush(self) -> None:
        if self._tick:
            self._tick.cancel()
            self._tick = None
        steps, self._untold = self._untold, []
        race = self.mirror.room.race
        if steps and race:
            if watching := [each for each in self.connections if each.sees_boards]:
                self.broadcast(Played(race.id, [StepView.of(step) for step in steps]), watching)
            self._tell_progress()

    def _tell_progress(self) -> None:
        race = self.mirror.room.race
        changed = [view for view in racer_views(self.mirror) if view != self._told.get(view.player)]
        if changed and race:
            self._told.update((view.player, view) for view in changed)
            self.broadcast(Progress(race.id, changed))


def _same_line_up(before: Room, after: Room) -> bool:
    """Whether a change can go without snapshots, which are large in the middle of a race."""
    return (
        before.phase == after.phase == "racing"
        and before.latest == after.latest
        and before.host == after.host
        and [player.id for player in before.players] == [player.id for player in after.players]
    )
