"""Snapshots: all that one connection may know of a room."""

import asyncio
from collections.abc import Container
from functools import cached_property
from itertools import chain
from operator import attrgetter
from typing import cast

from msgspec import UNSET, Raw
from msgspec.structs import replace

from ...protocol.to_client import RoomChanged, Snapshot
from ...protocol.views import BoardView, RacerView, RaceView, RoomView, ShownIfHidden, StepView, You
from ...race.standings import has_forfeited
from ...race.visibility import Insight, Viewer, may_see
from ..connection import Connection, encode
from .faces import together
from .mirror import Mirror

LARGE_ROOM_BYTES = 4096
"""About 35 players, or 15 with a series table."""
MANY_STEPS = 700
"""About 64 KB of them."""
_KEEP_MANY_SECONDS, _KEEP_FEW_SECONDS = 10, 0.25
"""Even few are worth keeping while a crowd comes in."""


class EncodedSteps:
    """Encodes a race's steps once for all the snapshots that carry them, and soon lets them go."""

    def __init__(self) -> None:
        self._kept: tuple[object, int, Raw] | None = None
        self._expiry: asyncio.TimerHandle | None = None

    def of(self, mirror: Mirror) -> Raw:
        count = mirror.step_count
        # A mirror makes a new mapping for each race, and only ever adds steps to it.
        if self._kept and self._kept[0] is mirror.steps and self._kept[1] == count:
            return self._kept[2]
        views = chain.from_iterable(steps.views() for steps in mirror.steps.values())
        encoded = Raw(encode(sorted(views, key=attrgetter("at"))))
        self._kept = mirror.steps, count, encoded
        if self._expiry:
            self._expiry.cancel()
        seconds = _KEEP_MANY_SECONDS if count > MANY_STEPS else _KEEP_FEW_SECONDS
        self._expiry = asyncio.get_running_loop().call_later(seconds, self._let_go)
        return encoded

    def _let_go(self) -> None:
        self._kept = self._expiry = None


class Snapshots:
    """The snapshots of one moment. Connections that may know the same share one encoding."""

    def __init__(self, mirror: Mirror, now: int, steps: EncodedSteps) -> None:
        self._mirror = mirror
        self._now = now
        self._steps = steps
        self._rooms: dict[Insight, RoomView] = {}
        self._room_messages: dict[Insight, bytes] = {}
        self._outlines: dict[object, Snapshot] = {}
        self._shared: dict[tuple[int, int], bytes] = {}

    def outline_for(self, connection: Connection) -> Snapshot:
        """Returns the part of a snapshot that follows from the room's state.

        The fields that `progress`, `played`, `ack`, `chat` and `spectators` keep fresh are empty.
        """
        why_unseated = self._mirror.room.why_unseated(connection.player)
        kind = connection.sight, connection.seat, why_unseated
        if kind not in self._outlines:
            latest = self._mirror.room.latest
            self._outlines[kind] = Snapshot(
                now=0,
                room=self._room(connection),
                race=self._race_for(connection),
                racers=[],
                sees_boards=connection.sees_boards,
                played=[],
                results=latest.results if latest else None,
                results_race=latest.race if latest else None,
                you=None,
                seat=connection.seat,
                chat=[],
                spectators=0,
                why_unseated=why_unseated,
            )
        return self._outlines[kind]

    def encoded_for(self, connection: Connection) -> bytes:
        if connection.seat == "here":
            return encode(self._snapshot(connection))
        kind = id(self.outline_for(connection)), connection.protocol
        if kind not in self._shared:
            self._shared[kind] = encode(self._snapshot(connection))
        return self._shared[kind]

    def room_changed_for(self, connection: Connection) -> bytes:
        insight = connection.sight.insight
        if insight not in self._room_messages:
            self._room_messages[insight] = encode(RoomChanged(self._room(connection)))
        return self._room_messages[insight]

    def has_large_room(self, connection: Connection) -> bool:
        return len(self.room_changed_for(connection)) > LARGE_ROOM_BYTES

    def has_many_steps(self, connection: Connection) -> bool:
        return connection.sees_boards and self._step_count > MANY_STEPS

    def you(self, connection: Connection) -> You | None:
        race, player = self._mirror.room.started_race, connection.player
        if player is None or connection.seat != "here":
            return None
        if race is None or race.racer(player) is None or connection.sight.withheld:
            return You(n=0, moves=[], board=None)
        steps = self._mirror.steps_of(player)
        board = BoardView.of_play(self._mirror.game_of(race, player))
        return You(steps.n, steps.views(), board, player if player in race.handicaps else UNSET)

    def shown(self, connection: Connection) -> ShownIfHidden:
        """Lists the faces that go with the steps that a connection is given, and no others."""
        race, player = self._mirror.room.started_race, connection.player
        if race is None or self.race is None or self.race.shown is UNSET:
            return UNSET
        if connection.sight.withheld:
            return ()
        racers = [racer.id for racer in race.racers]
        if not connection.sees_boards:
            racers = [player] if connection.seat == "here" and player in racers else []
        turned = (self._mirror.turned_by(race, each).so_far for each in racers)
        return together(self.race.shown, *turned)

    @cached_property
    def race(self) -> RaceView | None:
        """The race, of which everyone who is admitted sees as much as the room's owner."""
        room = self._mirror.room
        race, sight = room.started_race, may_see(Viewer(room.owner), room, self._now)
        return RaceView.of(race, with_deal=sight.deal) if race else None

    def _race_for(self, connection: Connection) -> RaceView | None:
        return self.race.face_down() if self.race and connection.sight.withheld else self.race

    def _room(self, connection: Connection) -> RoomView:
        insight = connection.sight.insight
        if insight not in self._rooms:
            self._rooms[insight] = RoomView.of(self._mirror.room, insight)
        return self._rooms[insight]

    @cached_property
    def _step_count(self) -> int:
        return self._mirror.step_count

    @cached_property
    def _racers(self) -> list[RacerView]:
        return racer_views(self._mirror)

    def _snapshot(self, connection: Connection) -> Snapshot:
        played = self._steps.of(self._mirror) if connection.sees_boards else []
        return replace(
            self.outline_for(connection),
            now=self._now,
            racers=self._racers
            if connection.protocol >= 2
            else [*map(without_progress, self._racers)],
            played=cast(list[StepView], played),
            you=self.you(connection),
            shown=self.shown(connection),
            chat=self._mirror.chat,
            spectators=self._mirror.spectators,
        )


def racer_views(mirror: Mirror, among: Container[str] | None = None) -> list[RacerView]:
    race = mirror.room.started_race
    if race is None:
        return []
    return [
        RacerView.of(
            racer,
            mirror.steps_of(racer.id).home,
            mirror.progress_of(race, racer.id),
            forfeited=bool(racer.ending) and has_forfeited(race, racer.id, mirror.steps),
        )
        for racer in race.racers
        if among is None or racer.id in among
    ]


def without_progress(view: RacerView) -> RacerView:
    """Returns the racer as a client that declares no protocol knows them."""
    return replace(view, progress=None)
