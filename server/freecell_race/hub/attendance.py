"""Keeping rooms' lists of connections true, even when a hub dies without a word."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from ..race.commands import Connect, Disconnect
from ..race.lobby import stale_seats
from ..race.presence import hub_named_in, may_take_seat
from ..race.refusal import Refusal
from ..services.chores import Chores
from ..services.clock import Clock
from ..services.rooms.codes import no_such_room
from ..services.rooms.referee import Referee
from ..store import Store, StoreError
from .connection import Connection
from .fanout.feed import Feed

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 2
HUB_DEAD_AFTER_SECONDS = 10
_SPECTATOR_LEASE_MS = 30_000
_FAREWELL_SECONDS = 1


class Attendance:
    def __init__(
        self, store: Store, referee: Referee, clock: Clock, chores: Chores, hub: str
    ) -> None:
        self._store = store
        self._referee = referee
        self._clock = clock
        self._chores = chores
        self._hub = hub
        self._reported: WeakKeyDictionary[Feed, tuple[int, int]] = WeakKeyDictionary()
        self._open: dict[str, Callable[[], bool]] = {}
        """Each connection here, and whether its client is still there."""
        self._departed: dict[str, set[str]] = {}
        """By room, until Redis has heard. No other hub would strike out a live hub's."""
        self._in_touch_since: float | None = time.monotonic()

    def new_connection_id(self, is_open: Callable[[], bool]) -> str:
        connection_id = f"{self._hub}.{secrets.token_hex(8)}"
        self._open[connection_id] = is_open
        return connection_id

    def count_sockets(self) -> int:
        return len(self._open)

    async def arrive(self, feed: Feed, connection: Connection) -> None:
        """Tells the room of a connection, unless it is a spectator's, which changes nothing."""
        if (actor := connection.actor) and await self._matters(feed, actor.person.id):
            connection.may_be_listed = True
            connect = Connect(take_seat=connection.wants_seat)
            # A client that has gone meanwhile has a newer connection, which must keep the seat.
            is_open = self._open[connection.id]
            await feed.reach(await self._referee.submit(feed.code, connect, actor, is_open))

    def depart(self, code: str, connection: Connection) -> None:
        del self._open[connection.id]
        if connection.may_be_listed:
            self._departed.setdefault(code, set()).add(connection.id)
            self._report_soon(code)

    async def farewell(self) -> None:
        """Report the last departures. If Redis is away, other hubs will find this one dead."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_FAREWELL_SECONDS):
                await asyncio.gather(*map(self._report, self._departed), return_exceptions=True)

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
            await self._clock.set(self._store.now())
        except StoreError as error:
            if self._in_touch_since is not None:
                log.warning("Redis is away: %s", error)
            self._in_touch_since = None
        else:
            if self._in_touch_since is None:
                log.warning("Redis is back")
                self._in_touch_since = time.monotonic()
            for code in self._departed:
                self._report_soon(code)

    async def reconcile(self, feed: Feed) -> None:
        """Strike out connections that are gone, and list those here that the room lacks."""
        with suppress(Refusal):
            if gone := await self._gone(feed):
                await feed.reach(await self._referee.submit(feed.code, Disconnect(gone)))
            for connection in list(feed.audience.connections):
                if connection.id in self._open and _is_missing(feed, connection):
                    await self.arrive(feed, connection)

    async def _matters(self, feed: Feed, person: str) -> bool:
        """Says whether someone's arrival would change the room."""
        if not feed.mirror.room.follows(person):
            # They may have just sat down through another hub.
            if (latest := await self._store.rooms.glance(feed.code)) is None:
                raise no_such_room()
            await feed.reach(latest[0])
        room = feed.mirror.room
        # No deadline frees last week's seats, and a newcomer must not find the room full.
        return room.follows(person) or bool(stale_seats(room, self._clock.now()))

    def _report_soon(self, code: str) -> None:
        self._chores.start(("depart", code), partial(self._report, code))

    async def _report(self, code: str) -> None:
        if not (gone := frozenset(self._departed.get(code, ()))):
            return
        try:
            await self._referee.submit(code, Disconnect(gone))
        except Refusal as refusal:
            if refusal.code == "busy":
                return
        if left := self._departed.pop(code, set()) - gone:
            self._departed[code] = left

    async def _gone(self, feed: Feed) -> frozenset[str]:
        listed = {each for each in feed.mirror.room.connections if each not in self._open}
        ours = {each for each in listed if hub_named_in(each) == self._hub}
        dead: set[str] = set()
        # Just after an outage every hub looks dead, so give the others time to show themselves.
        since = self._in_touch_since
        if since is not None and time.monotonic() - since > HUB_DEAD_AFTER_SECONDS:
            dead = await self._store.dead_among({hub_named_in(each) for each in listed - ours})
        return frozenset(ours | {each for each in listed if hub_named_in(each) in dead})


def is_unseated(connection: Connection) -> bool:
    """Nobody took its seat: other hubs took this one for dead, and struck it out."""
    return connection.wants_seat and connection.seat == "vacant"


def _is_missing(feed: Feed, connection: Connection) -> bool:
    room, person = feed.mirror.room, connection.player
    if person is None or connection.watch_key or not room.follows(person):
        return False
    unlisted = person not in room.presence or not room.presence[person].connections
    actor = connection.actor
    return unlisted or (
        is_unseated(connection) and actor is not None and may_take_seat(room, actor)
    )
