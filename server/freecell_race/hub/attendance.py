"""Keeping rooms' lists of connections true, even when a hub dies without a word."""

import logging
import secrets
import time
from contextlib import suppress
from weakref import WeakKeyDictionary

from ..race.commands import Connect, Disconnect
from ..race.refusal import Refusal
from ..store import Store, StoreError
from .clock import Clock
from .connection import Connection, hub_of
from .feed import Feed
from .referee import Referee

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 2
HUB_DEAD_AFTER_SECONDS = 10
_SPECTATOR_LEASE_MS = 30_000


class Attendance:
    def __init__(self, store: Store, referee: Referee, clock: Clock, hub: str) -> None:
        self._store = store
        self._referee = referee
        self._clock = clock
        self._hub = hub
        self._reported: WeakKeyDictionary[Feed, tuple[int, int]] = WeakKeyDictionary()
        self._open: set[str] = set()
        self._in_touch_since: float | None = time.monotonic()

    def new_connection_id(self) -> str:
        connection_id = f"{self._hub}.{secrets.token_hex(8)}"
        self._open.add(connection_id)
        return connection_id

    async def arrive(self, feed: Feed, connection: Connection) -> None:
        if connection.actor:
            connect = Connect(take_seat=connection.wants_seat)
            await feed.reach(await self._referee.submit(feed.code, connect, connection.actor))

    async def depart(self, feed: Feed, connection: Connection) -> None:
        self._open.discard(connection.id)
        if connection.person and feed.mirror.room.follows(connection.person.id):
            with suppress(StoreError, Refusal):  # `reconcile` tries again.
                await self._referee.submit(feed.code, Disconnect(frozenset([connection.id])))

    async def count_spectators(self, feed: Feed) -> None:
        """Report this hub's count when it changes, and often enough to keep the total fresh."""
        count, now = feed.audience.spectators, self._clock.now()
        reported, at = self._reported.get(feed, (0, 0))
        if count != reported or (feed.mirror.spectators and now - at > _SPECTATOR_LEASE_MS / 3):
            await self._store.rooms.count_spectators(
                feed.code, self._hub, count, _SPECTATOR_LEASE_MS
            )
            self._reported[feed] = count, now

    async def heartbeat(self) -> None:
        try:
            await self._store.show_alive(self._hub, HUB_DEAD_AFTER_SECONDS * 1000)
            self._clock.set(await self._store.now())
        except StoreError as error:
            if self._in_touch_since is not None:
                log.warning("Redis is away: %s", error)
            self._in_touch_since = None
        else:
            if self._in_touch_since is None:
                log.warning("Redis is back")
                self._in_touch_since = time.monotonic()

    async def reconcile(self, feed: Feed) -> None:
        """Strike out connections that are gone, and list those here that the room lacks."""
        with suppress(Refusal):
            if gone := await self._gone(feed):
                await feed.reach(await self._referee.submit(feed.code, Disconnect(gone)))
            for connection in list(feed.audience.connections):
                if connection.id in self._open and _is_missing(feed, connection):
                    await self.arrive(feed, connection)

    async def _gone(self, feed: Feed) -> frozenset[str]:
        listed = feed.mirror.room.connections
        ours = {each for each in listed if hub_of(each) == self._hub}
        dead: set[str] = set()
        # Just after an outage every hub looks dead, so give the others time to show themselves.
        since = self._in_touch_since
        if since is not None and time.monotonic() - since > HUB_DEAD_AFTER_SECONDS:
            dead = await self._store.dead_among({hub_of(each) for each in listed - ours})
        return frozenset(ours - self._open) | {each for each in listed if hub_of(each) in dead}


def _is_missing(feed: Feed, connection: Connection) -> bool:
    room, person = feed.mirror.room, connection.player
    if person is None or connection.watch_key or not room.follows(person):
        return False
    unlisted = person not in room.presence or not room.presence[person].connections
    return unlisted or (connection.wants_seat and connection.seat == "vacant")
