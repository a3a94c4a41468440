"""Keeps each connection's view of its room up to date, by the smallest message that will do."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Literal, TypeAlias

from msgspec.structs import replace

from ...protocol.patches import patch_between
from ...protocol.to_client import Patch, Snapshot
from ..connection import Connection, encode
from .snapshots import Snapshots

SNAPSHOT_BYTES_A_TURN = 2**20
"""When many snapshots are due, the event loop gets a turn after this much."""
QUIET_SECONDS = 1.2
LONGEST_WAIT_SECONDS = 10
"""A client that takes no patches hears of a large room's comings and goings once they pause."""
MANY_SOCKETS = 100
"""A message that goes to more than this many is worth making a patch, however small the room."""

_Change: TypeAlias = Literal["none", "players", "room", "view", "steps"]
"""How far a change reaches: to the list of players, to the rest of the room, to other fields of the
snapshot (`view`), or to which steps the client should hold, which only a snapshot can put right."""


class ViewSync:
    def __init__(self, present: Callable[[], Snapshots]) -> None:
        self._present = present
        """Sends the steps that are waiting, and gives the snapshots that follow them."""
        self._told: dict[Connection, Snapshot] = {}
        """The outline of what each connection knows."""
        self.awaiting_snapshot: dict[Connection, None] = {}
        """In order. They get no steps meanwhile, since their snapshot will have them."""
        self._next_turn: asyncio.Handle | None = None
        self._behind: set[Connection] = set()
        """Those whose list of players waits for a pause."""
        self._pause: asyncio.TimerHandle | None = None
        self._wait_ends = 0.0

    def forget(self, connection: Connection) -> None:
        self._told.pop(connection, None)
        self.awaiting_snapshot.pop(connection, None)
        self._behind.discard(connection)

    def copy(self, source: Connection, target: Connection) -> None:
        """Notes that one connection knows what another does, and waits for the same."""
        if source in self._told:
            self._told[target] = self._told[source]
        if source in self.awaiting_snapshot:
            self.awaiting_snapshot[target] = None
        if source in self._behind:
            self._behind.add(target)

    def send_snapshot(self, connection: Connection, snapshots: Snapshots) -> int:
        """Sends a whole snapshot now, and returns its size."""
        self.forget(connection)
        self._told[connection] = snapshots.outline_for(connection)
        payload = snapshots.encoded_for(connection)
        connection.wire.send_text(payload)
        return len(payload)

    def start_again(self, connections: Iterable[Connection]) -> None:
        """Marks these for a snapshot, which the next `update` begins to send."""
        for connection in connections:
            self.forget(connection)
            self.awaiting_snapshot[connection] = None

    def update(self, snapshots: Snapshots) -> None:
        """Tells every connection what has changed for it."""
        compared: dict[tuple[int, int], _Difference] = {}
        for connection, told in list(self._told.items()):
            outline = snapshots.outline_for(connection)
            pair = id(told), id(outline)
            if pair not in compared:
                compared[pair] = _Difference(told, outline)
            self._tell(connection, compared[pair], snapshots)
        if self._behind:
            self._wait_for_pause()
        if self._next_turn is not None:
            return
        if any(map(snapshots.has_many_steps, self.awaiting_snapshot)):
            self._continue_next_turn()  # Encoding the steps is a turn's work in itself.
        else:
            self._send_some_snapshots(snapshots)

    def catch_up(self, connection: Connection) -> None:
        """Sends now whatever this connection is waiting for."""
        if connection in self.awaiting_snapshot:
            self.send_snapshot(connection, self._present())
        elif connection in self._behind:
            self._send_room(connection, self._present())

    def _tell(self, connection: Connection, difference: "_Difference", now: Snapshots) -> None:
        change = difference.change
        if change == "none":
            # One that waits goes on waiting: its crowd may have gained someone who saw the change.
            if connection not in self._behind:
                self._note_told(connection, now)
        elif change == "steps":
            self.start_again([connection])
        elif connection.protocol >= 2 and (
            connection.sockets > MANY_SOCKETS
            or now.has_large_room(connection)
            or (change == "view" and now.has_many_steps(connection))
        ):
            connection.wire.send_text(difference.patch_for(connection, now))
            self._note_told(connection, now)
        elif change == "view":
            self.start_again([connection])
        elif change == "players" and now.has_large_room(connection):
            self._behind.add(connection)
        else:
            self._send_room(connection, now)

    def _send_room(self, connection: Connection, snapshots: Snapshots) -> None:
        connection.wire.send_text(snapshots.room_changed_for(connection))
        self._note_told(connection, snapshots)

    def _note_told(self, connection: Connection, snapshots: Snapshots) -> None:
        self._told[connection] = snapshots.outline_for(connection)
        self._behind.discard(connection)

    def _send_some_snapshots(self, snapshots: Snapshots | None = None) -> None:
        self._next_turn, sent = None, 0
        while self.awaiting_snapshot and sent < SNAPSHOT_BYTES_A_TURN:
            snapshots = snapshots or self._present()
            sent += self.send_snapshot(next(iter(self.awaiting_snapshot)), snapshots)
        if self.awaiting_snapshot:
            self._continue_next_turn()

    def _continue_next_turn(self) -> None:
        self._next_turn = asyncio.get_running_loop().call_soon(self._send_some_snapshots)

    def _wait_for_pause(self) -> None:
        loop = asyncio.get_running_loop()
        if self._pause:
            self._pause.cancel()
        else:
            self._wait_ends = loop.time() + LONGEST_WAIT_SECONDS
        self._pause = loop.call_at(min(loop.time() + QUIET_SECONDS, self._wait_ends), self._paused)

    def _paused(self) -> None:
        self._pause, snapshots = None, self._present()
        for connection in list(self._behind):
            self._send_room(connection, snapshots)


class _Difference:
    """Compares two outlines once, for all the connections that go from one to the other."""

    def __init__(self, told: Snapshot, outline: Snapshot) -> None:
        self._told = told
        self._outline = outline
        self._encoded: bytes | None = None
        self.change = _reach(told, outline)

    def patch_for(self, connection: Connection, snapshots: Snapshots) -> bytes:
        if self._told.seat != self._outline.seat:
            patch = self._patch()
            patch.snapshot["you"] = snapshots.you(connection)
            if shown := snapshots.shown(connection):
                patch.snapshot["shown"] = shown
            return encode(patch)
        self._encoded = self._encoded or encode(self._patch())
        return self._encoded

    def _patch(self) -> Patch:
        return patch_between(self._told, self._outline)


def _reach(told: Snapshot, outline: Snapshot) -> _Change:
    race, room = outline.race, outline.room
    if told.sees_boards != outline.sees_boards or (told.race and told.race.id) != (
        race and race.id
    ):
        return "steps"
    if race and told.race and race.withheld != told.race.withheld:
        return "steps"
    # The clock is read from the room, so a new `ends_at` is no reason to send the race again.
    race_told = replace(told.race, ends_at=race.ends_at) if told.race and race else None
    if told.room.phase != room.phase or replace(told, room=room, race=race_told) != outline:
        return "view"
    if replace(told.room, players=room.players, kept_emblems=room.kept_emblems) != room:
        return "room"
    return "none" if told.room == room else "players"
