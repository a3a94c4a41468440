"""The rooms that have a socket on this hub."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from ..race.decide import next_deadline
from ..race.room import Room
from ..services import metrics
from ..services.chores import Chores
from ..services.clock import Clock
from ..services.rooms.referee import Referee
from ..store import Store
from .attendance import Attendance
from .fanout.feed import Feed
from .receipts import Receipts

CHECK_SECONDS = 2
_CHECK_SHARES = 10

_ALARM_MARGIN_MS = 2
"""The event loop may ring a millisecond early, and the room would then have nothing to do."""


class Feeds:
    """Keeps one `Feed` for each room, checks it against Redis, and fires its deadline on time."""

    def __init__(
        self, store: Store, referee: Referee, clock: Clock, chores: Chores, attendance: Attendance
    ) -> None:
        self._store = store
        self._referee = referee
        self._clock = clock
        self._chores = chores
        self._attendance = attendance
        self._receipts = Receipts(referee, chores)
        self.subscriber = store.subscriber(on_lost=self._distrust)
        self._feeds: dict[str, Feed] = {}
        self._alarms: dict[Feed, asyncio.TimerHandle] = {}

    def count_sockets(self) -> dict[str, int]:
        return {code: feed.users for code, feed in self._feeds.items() if feed.loaded}

    @asynccontextmanager
    async def following(self, code: str) -> AsyncIterator[Feed]:
        """Gives the room's feed, which all its sockets here share and the last of them closes."""
        feed = self._feeds.get(code)
        if feed is None:
            feed = Feed(
                code, self._store, self.subscriber, self._clock, self._chores, self._changed
            )
            self._feeds[code] = feed
            metrics.ROOMS.inc()
        feed.users += 1
        try:
            await feed.open()
            yield feed
        finally:
            feed.users -= 1
            if not feed.users:
                del self._feeds[code]
                metrics.ROOMS.dec()
                self._set_alarm(feed, None)
                self._chores.start(("close", feed), partial(self._close, feed))

    async def _close(self, feed: Feed) -> None:
        await feed.close()
        if feed.loaded and feed.code not in self._feeds:
            await self._attendance.count_spectators(feed)

    def _changed(self, feed: Feed, room: Room) -> None:
        self._set_alarm(feed, next_deadline(room))
        self._receipts.ask_at_start(feed, room)

    def _set_alarm(self, feed: Feed, deadline: int | None) -> None:
        """Fires the deadline on time for those who are watching. The sweep would be later."""
        if alarm := self._alarms.pop(feed, None):
            alarm.cancel()
        if feed.users and deadline is not None:
            delay = (deadline - self._clock.now() + _ALARM_MARGIN_MS) / 1000
            loop = asyncio.get_running_loop()
            self._alarms[feed] = loop.call_later(
                delay, self._referee.meet_deadline, feed.code, deadline
            )

    def _distrust(self) -> None:
        for feed in self._feeds.values():
            if not self.subscriber.follows(feed.code):
                feed.distrust()

    async def check(self) -> None:
        """Checks a share of the feeds at a time, since all at once would hold up the moves."""
        codes = list(self._feeds)
        for share in range(_CHECK_SHARES):
            await asyncio.sleep(CHECK_SECONDS / _CHECK_SHARES)
            for feed in filter(None, map(self._feeds.get, codes[share::_CHECK_SHARES])):
                self._chores.start(("check", feed), partial(self._check, feed))

    async def _check(self, feed: Feed) -> None:
        if await feed.check():
            await self._attendance.reconcile(feed)
            await self._attendance.count_spectators(feed)
