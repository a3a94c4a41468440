"""Telling one room's connections what happened, each only what it may know."""

import asyncio
from collections.abc import Collection, Iterable

from ...protocol import to_client
from ...protocol.to_client import Close, ToClient
from ...protocol.views import RaceView, StepView
from ...race.race import Race
from ...race.refusal import Refusal
from ...race.room import Room
from ...race.steps import Step
from ...race.visibility import may_see
from ...services.clock import Clock
from ...services.rooms.codes import dead_watch_link, private_room
from ..connection import Connection, encode
from .crowd import Crowd
from .faces import together
from .mirror import Mirror
from .progress_news import ProgressNews
from .snapshots import EncodedSteps, Snapshots
from .view_sync import ViewSync

TICK_SECONDS = 0.08
"""Steps wait this long for company, since each frame to each socket is a system call."""


class Audience:
    def __init__(self, mirror: Mirror, clock: Clock) -> None:
        self.mirror = mirror
        self.connections: set[Connection] = set()
        """Those whom the room knows, and the stand-ins for the crowd."""
        self._crowd = Crowd()
        self._clock = clock
        self._watching: set[Connection] = set()
        """Those who see boards."""
        self._untold: list[Step] = []
        self._news = ProgressNews(mirror)
        self._encoded_steps = EncodedSteps()
        self._views = ViewSync(self._present)
        self._tick: asyncio.TimerHandle | None = None
        self._ghost_tick: asyncio.TimerHandle | None = None

    @property
    def spectators(self) -> int:
        return sum(each.sockets for each in self.connections if each.seat is None)

    def connections_of(self, people: Collection[str]) -> list[Connection]:
        known = [each for each in self.connections if each.player in people]
        return known + self._crowd.connections_of(people)

    def admit(self, connection: Connection) -> None:
        """A snapshot, then live messages, with nothing missed or doubled between them."""
        if refusal := _why_unwelcome(connection, self.mirror.room, self._clock.now()):
            raise refusal
        snapshots = self._present()
        self._news.serve(connection.protocol, self.mirror)
        self._place(connection)
        self._views.send_snapshot(connection, snapshots)
        if connection.player in self.mirror.room.known_people:
            self.connections.add(connection)
        else:
            self._merge_into_crowd(connection)
        self._haunt()

    def forget(self, connection: Connection) -> None:
        if connection in self._crowd:
            self._take_from_crowd(connection)
        self.connections.discard(connection)
        self._watching.discard(connection)
        self._views.forget(connection)

    def catch_up(self, connection: Connection) -> None:
        """Sends what was held back from a connection, so that an `ok` follows its effect."""
        if connection in self._crowd:
            connection = self._crowd.stand_in_for(connection)
        self._views.catch_up(connection)

    def add_step(self, race: str, step: Step) -> None:
        if self.mirror.add_step(race, step):
            self._tell_soon(step)

    def set_room(self, room: Room, ghost_steps: Iterable[Step]) -> None:
        self._flush()
        before = self.mirror.room
        self.mirror.set_room(room, ghost_steps)
        if room != before:
            self._announce(before)

    def replace(self, mirror: Mirror) -> None:
        """Start again from what Redis holds."""
        self._flush()
        before, self.mirror = self.mirror, mirror
        # In a race the snapshot is also what makes a client send its moves again.
        if mirror.room.phase == "racing" or not mirror.has_same_streams(before):
            self._views.start_again(self.connections)
        elif mirror.spectators != before.spectators:
            self.broadcast(to_client.Spectators(mirror.spectators))
        self._announce(before.room)

    def broadcast(self, message: ToClient) -> None:
        payload = encode(message)
        for connection in self.connections:
            connection.wire.send_text(payload)

    def _merge_into_crowd(self, connection: Connection) -> None:
        stand_in = self._crowd.add(connection)
        if stand_in not in self.connections:
            self._tell_like(connection, stand_in)
        self._watching.discard(connection)
        self._views.forget(connection)

    def _single_out(self, connection: Connection) -> None:
        """Takes a connection out of the crowd, to be told on its own from here on."""
        stand_in = self._crowd.stand_in_for(connection)
        if stand_in in self.connections:  # Otherwise it has been dismissed.
            self._tell_like(stand_in, connection)
        self._take_from_crowd(connection)

    def _take_from_crowd(self, connection: Connection) -> None:
        stand_in = self._crowd.stand_in_for(connection)
        self._crowd.remove(connection)
        if not stand_in.sockets:
            self.forget(stand_in)

    def _tell_like(self, source: Connection, target: Connection) -> None:
        """Starts to tell one connection from the point that another has reached."""
        self.connections.add(target)
        self._views.copy(source, target)
        target.sight = source.sight
        if target.sees_boards:
            self._watching.add(target)

    def _present(self) -> Snapshots:
        self._flush()
        return Snapshots(self.mirror, self._clock.now(), self._encoded_steps)

    def _announce(self, before: Room) -> None:
        room, now = self.mirror.room, self._clock.now()
        if self._crowd.has_names:
            for connection in self._crowd.connections_of(room.known_people):
                self._single_out(connection)
        for connection in list(self.connections):
            if refusal := _why_unwelcome(connection, room, now):
                self.forget(connection)
                connection.dismiss(refusal, Close.NO_SUCH_ROOM)
        snapshots = Snapshots(self.mirror, now, self._encoded_steps)
        if snapshots.race and snapshots.race.id != (before.started_race and before.started_race.id):
            self._news.start_again(self.mirror)
            self._tell_started(snapshots.race, self.connections)
        else:
            self._untold += self.mirror.reveal(now)
            self._flush(everyone=True)
            waiting = [each for each in self.connections if each.sight.withheld]
            if waiting and snapshots.race:
                self._tell_started(snapshots.race, waiting)
        if room.latest and room.latest.race != (before.latest and before.latest.race):
            latest = room.latest
            self.broadcast(to_client.Results(latest.race, latest.results, latest.deal))
        for connection in self.connections:
            self._place(connection)
        self._views.update(snapshots)
        self._haunt()

    def _tell_started(self, race: RaceView, connections: Iterable[Connection]) -> None:
        """Sends the cards to those of these connections who need not wait for them."""
        room, now, payload = self.mirror.room, self._clock.now(), encode(to_client.Started(race))
        for connection in connections:
            if not may_see(connection.viewer, room, now).withheld:
                connection.wire.send_text(payload)

    def _place(self, connection: Connection) -> None:
        """Works out a connection's seat and what it may see."""
        room, was = self.mirror.room, connection.seat
        connection.seat = connection.seat_in(room)
        connection.sight = may_see(connection.viewer, room, self._clock.now())
        if connection.sees_boards:
            self._watching.add(connection)
        else:
            self._watching.discard(connection)
        if was == "here" and connection.seat == "elsewhere":
            connection.send(to_client.Displaced())
        if connection.seat != "vacant":
            connection.wants_seat = connection.seat == "here"

    def _haunt(self) -> None:
        """Tell of the ghosts' steps as their times come, for as long as anyone is here."""
        if self._ghost_tick:
            self._ghost_tick.cancel()
        now = self._clock.now()
        for step in self.mirror.reveal(now):
            self._tell_soon(step)
        if self.connections and (at := self.mirror.next_ghost_step_at):
            delay = max(TICK_SECONDS, (at - now) / 1000)
            self._ghost_tick = asyncio.get_running_loop().call_later(delay, self._haunt)

    def _tell_soon(self, step: Step) -> None:
        is_news = self._news.note(step)
        if self._watching:
            self._untold.append(step)
        elif not is_news:
            return
        if self._tick is None:
            self._tick = asyncio.get_running_loop().call_later(TICK_SECONDS, self._flush)

    def _flush(self, *, everyone: bool = False) -> None:
        if self._tick:
            self._tick.cancel()
            self._tick = None
        steps, self._untold = self._untold, []
        race, watching = self.mirror.room.race, self._watching
        changed, plain = self._news.take(self.mirror, everyone=everyone)
        if race is None or not (changed or steps):
            return
        played = (encode(self._played(race, steps)),) if steps and watching else ()
        news = (encode(to_client.Progress(race.id, changed)),) if changed else ()
        plain_news = (encode(to_client.Progress(race.id, plain)),) if plain else ()
        skipped = self._views.awaiting_snapshot
        for connection in self.connections:
            payloads: tuple[bytes, ...] = news if connection.protocol >= 2 else plain_news
            if played and connection in watching:
                payloads = played + payloads
            if payloads and connection not in skipped:
                connection.wire.send_text(*payloads)

    def _played(self, race: Race, steps: list[Step]) -> to_client.Played:
        played = to_client.Played(race.id, list(map(StepView.of, steps)))
        if race.settings.game.hidden:
            turned_by = self.mirror.turned_by
            played.shown = together(*(turned_by(race, s.player).by_step(s.n) for s in steps))
        return played


def _why_unwelcome(connection: Connection, room: Room, now: int) -> Refusal | None:
    if not connection.is_welcome_in(room):
        return dead_watch_link()
    # Only an evening's room can become secret while people are in it.
    if room.fixture and not may_see(connection.viewer, room, now).admitted:
        return private_room(room)
    return None
