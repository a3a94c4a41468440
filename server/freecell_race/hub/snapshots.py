"""Snapshots: all that one connection may know of a room."""

from collections.abc import Container
from functools import cached_property
from itertools import chain
from operator import attrgetter

from ..protocol.to_client import RoomChanged, Snapshot
from ..protocol.views import BoardView, RacerView, RaceView, RoomView, StepView, You
from ..race.visibility import Insight, Viewer, may_see
from .connection import Connection, encode
from .mirror import Mirror


class Snapshots:
    """The snapshots of one moment. Connections that may know the same share one encoding."""

    def __init__(self, mirror: Mirror, now: int) -> None:
        self._mirror = mirror
        self._now = now
        self._shared: dict[object, bytes] = {}
        self._rooms: dict[Insight, RoomView] = {}

    def encoded_for(self, connection: Connection) -> bytes:
        if connection.seat == "here":
            return encode(self._snapshot(connection))
        kind = connection.sight, connection.seat
        if kind not in self._shared:
            self._shared[kind] = encode(self._snapshot(connection))
        return self._shared[kind]

    def room_changed_for(self, connection: Connection) -> bytes:
        kind = connection.sight.insight
        if kind not in self._shared:
            self._shared[kind] = encode(RoomChanged(self._room(connection)))
        return self._shared[kind]

    def _room(self, connection: Connection) -> RoomView:
        insight = connection.sight.insight
        if insight not in self._rooms:
            self._rooms[insight] = RoomView.of(self._mirror.room, insight)
        return self._rooms[insight]

    @cached_property
    def race(self) -> RaceView | None:
        """The race, of which everyone who is admitted sees as much as the room's owner."""
        room = self._mirror.room
        race, sight = room.started_race, may_see(Viewer(room.owner), room, self._now)
        return RaceView.of(race, with_deal=sight.deal) if race else None

    @cached_property
    def _racers(self) -> list[RacerView]:
        return racer_views(self._mirror)

    @cached_property
    def _played(self) -> list[StepView]:
        views = chain.from_iterable(steps.views() for steps in self._mirror.steps.values())
        return sorted(views, key=attrgetter("at"))

    def _snapshot(self, connection: Connection) -> Snapshot:
        latest, player = self._mirror.room.latest, connection.player
        return Snapshot(
            now=self._now,
            room=self._room(connection),
            race=self.race,
            racers=self._racers,
            sees_boards=connection.sees_boards,
            played=self._played if connection.sees_boards else [],
            results=latest.results if latest else None,
            results_race=latest.race if latest else None,
            you=self._you(player) if player and connection.seat == "here" else None,
            seat=connection.seat,
            chat=self._mirror.chat,
            spectators=self._mirror.spectators,
        )

    def _you(self, player: str) -> You:
        race = self._mirror.room.started_race
        if race is None or race.racer(player) is None:
            return You(n=0, moves=[], board=None)
        steps = self._mirror.steps_of(player)
        board = self._mirror.game_of(race, player).board
        return You(steps.n, steps.views(), BoardView.of(board))


def racer_views(mirror: Mirror, among: Container[str] | None = None) -> list[RacerView]:
    race = mirror.room.started_race
    return [
        RacerView.of(racer, mirror.steps_of(racer.id).home)
        for racer in (race.racers if race else ())
        if among is None or racer.id in among
    ]
