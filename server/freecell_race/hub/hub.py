"""One process's share of the server."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Self

from ..config import Config
from ..protocol.versions import can_follow, upgrade_needed
from ..race.decide import next_deadline
from ..race.room import Person, Room
from ..ranking import ratings
from ..services import backups, expiry, memory_budget, metrics, reports
from ..services.askers import Asker
from ..services.challenge_attempts import ChallengeAttempts
from ..services.chores import Chores
from ..services.clock import Clock
from ..services.clubs.finals import Finals
from ..services.clubs.membership import Membership
from ..services.clubs.relaying import Relayer
from ..services.clubs.room_jobs import Crown, Enrol, Relay
from ..services.clubs.timekeeping import Timekeeper
from ..services.heavy_work import HeavyWork
from ..services.house_rules import HouseRules
from ..services.jobs import JobRunner
from ..services.limits import Limits
from ..services.rooms.codes import private_room
from ..services.rooms.deal_reserve import DealReserve
from ..services.rooms.name_changes import Registrar
from ..services.rooms.referee import Referee
from ..services.secrecy import sight_of_room
from ..services.solvers import Solvers
from ..store import Store
from ..store.census import CENSUS_SECONDS
from .attendance import HEARTBEAT_SECONDS, Attendance
from .connection import Connection, Wire
from .doorman import Doorman
from .fanout.feed import Feed
from .moves.pacing import pace
from .receipts import Receipts
from .session import Session

SWEEP_SECONDS = 0.5
JOB_SECONDS = 1
CHECK_SECONDS = 2
_CHECK_SHARES = 10

_ALARM_MARGIN_MS = 2
"""The event loop may ring a millisecond early, and the room would then have nothing to do."""


class Hub:
    def __init__(self, store: Store, *, rate_limits: bool, config: Config | None = None) -> None:
        self.store = store
        self.config = config or Config()
        self.rules = HouseRules(self.config)
        self.clock = Clock()
        self._name = name = secrets.token_hex(4)
        self.limits = Limits(store.counters, name, enforced=rate_limits)
        self.heavy_work = HeavyWork(self.limits, store)
        self.memory = memory_budget.MemoryBudget(store, self.config.memory_budget)
        self.chores = Chores()
        self.solvers = Solvers()
        self._reserve = DealReserve(self.chores)
        self.referee = Referee(store, self.clock, self.chores, self.solvers, self._reserve)
        self.attendance = Attendance(store, self.referee, self.clock, self.chores, name)
        self.doorman = Doorman(store.players)
        self.members = Membership(store, self.referee)
        self.registrar = Registrar(store, self.referee, self.chores, self.members)
        self.jobs = JobRunner(store.jobs)
        self.challenges = ChallengeAttempts(
            store, self._reserve.take, self.registrar.note_ghosts, self.members.admit
        )
        self.finals = Finals(store, self.referee)
        self.jobs.handle(Crown, self.finals.crown)
        self.jobs.handle(Enrol, self.members.enrol)
        self.jobs.handle(Relay, Relayer(store, self.referee, self.registrar.note_ghosts).relay)
        Timekeeper(store, self.referee, self.challenges).take_jobs(self.jobs)
        self._receipts = Receipts(self.referee, self.chores)
        self._subscriber = store.subscriber(on_lost=self._distrust_feeds)
        self._feeds: dict[str, Feed] = {}
        self._alarms: dict[Feed, asyncio.TimerHandle] = {}

    @classmethod
    @asynccontextmanager
    async def running(
        cls, redis_url: str, *, rate_limits: bool, config: Config | None = None
    ) -> AsyncIterator[Self]:
        ratings.load_model()
        async with Store.open(redis_url) as store:
            hub = cls(store, rate_limits=rate_limits, config=config)
            await hub.attendance.heartbeat()
            hub.chores.repeat(HEARTBEAT_SECONDS, hub.attendance.heartbeat)
            hub.chores.repeat(HEARTBEAT_SECONDS, store.formats.review)
            hub.chores.repeat(HEARTBEAT_SECONDS, store.formats.patrol)
            hub.chores.repeat(SWEEP_SECONDS, hub.referee.sweep)
            hub.chores.repeat(JOB_SECONDS, hub._claim_jobs)
            hub.chores.repeat(0, hub._check_feeds)
            hub.chores.repeat(CHECK_SECONDS, hub._subscriber.check)
            hub.chores.repeat(CHECK_SECONDS, hub.doorman.check)
            hub.chores.repeat(CHECK_SECONDS, hub.registrar.sweep)
            hub.chores.repeat(CHECK_SECONDS, hub.limits.report_sockets)
            hub.chores.repeat(CHECK_SECONDS, store.migration.advance)
            hub.chores.repeat(memory_budget.REVIEW_SECONDS, hub.memory.review)
            sweep = partial(expiry.sweep, store, hub.config.keep_replays)
            hub.chores.repeat(expiry.SWEEP_SECONDS, sweep)
            hub.chores.repeat(CENSUS_SECONDS, hub._tell_census)
            hub.chores.repeat(reports.EXPIRY_SECONDS, partial(reports.expire, store))
            hub.chores.repeat(0, partial(pace, store))
            hub.chores.repeat(0, metrics.measure_lag)
            if folder := hub.config.backup_dir:
                hours, keep = hub.config.backup_every, hub.config.backup_keep
                schedule = backups.BackupSchedule(store, redis_url, folder, hours, keep)
                hub.chores.repeat(backups.POLL_SECONDS, schedule.make_if_due)
            try:
                yield hub
            finally:
                await hub.chores.stop()
                await hub.attendance.farewell()
                await hub._subscriber.close()
                hub.solvers.close()
                hub._reserve.close()

    @asynccontextmanager
    async def enter(
        self,
        code: str,
        person: Person | None,
        wire: Wire,
        *,
        is_open: Callable[[], bool],
        watch: bool,
        watch_key: str | None = None,
        protocol: int = 1,
        claim: str | None = None,
        resumes: str | None = None,
        address: str = "unknown",
    ) -> AsyncIterator[Session]:
        """Put a socket in a room, starting with a snapshot."""
        asker = Asker.at(address, person.id if person else None)
        async with self._following(code, asker) as feed:
            if not can_follow(protocol, feed.mirror.room):
                raise upgrade_needed()
            connection_id = self.attendance.new_connection_id(is_open)
            connection = Connection(
                connection_id,
                person,
                wire,
                not watch,
                watch_key,
                protocol=protocol,
                claim=claim,
                resumes=resumes,
            )
            metrics.SOCKETS.inc()
            try:
                room, now = feed.mirror.room, self.clock.now()
                if not (await sight_of_room(self.store, connection.viewer, room, now)).admitted:
                    raise private_room(room)
                await self.attendance.arrive(feed, connection)
                if not can_follow(protocol, feed.mirror.room):  # It changed meanwhile.
                    raise upgrade_needed()
                feed.audience.admit(connection)
                session = Session(self, feed, connection, address)
                yield session
                await session.finish()
            finally:
                metrics.SOCKETS.dec()
                feed.audience.forget(connection)
                self.attendance.depart(code, connection)

    @asynccontextmanager
    async def _following(self, code: str, asker: Asker) -> AsyncIterator[Feed]:
        """The room's feed, which all its sockets here share and the last of them closes."""
        feed = self._feeds.get(code)
        if feed is None:
            feed = Feed(code, self.store, self._subscriber, self.clock, self.chores, self._changed)
            self._feeds[code] = feed
            metrics.ROOMS.inc()
        feed.users += 1
        try:
            await feed.open()
            with self.referee.visitors.visiting(code, asker):
                yield feed
        finally:
            feed.users -= 1
            if not feed.users:
                del self._feeds[code]
                metrics.ROOMS.dec()
                self._set_alarm(feed, None)
                self.chores.start(("close", feed), partial(self._close, feed))

    async def _close(self, feed: Feed) -> None:
        await feed.close()
        if feed.loaded and feed.code not in self._feeds:
            await self.attendance.count_spectators(feed)

    def _changed(self, feed: Feed, room: Room) -> None:
        self._set_alarm(feed, next_deadline(room))
        self._receipts.ask_at_start(feed, room)

    def _set_alarm(self, feed: Feed, deadline: int | None) -> None:
        """The sweep would find the room's deadline too, but people are watching this one."""
        if alarm := self._alarms.pop(feed, None):
            alarm.cancel()
        if feed.users and deadline is not None:
            delay = (deadline - self.clock.now() + _ALARM_MARGIN_MS) / 1000
            loop = asyncio.get_running_loop()
            self._alarms[feed] = loop.call_later(delay, self.referee.tick, feed.code)

    async def _claim_jobs(self) -> None:
        for lease in await self.store.jobs.claim():
            self.chores.start(lease, partial(self.jobs.run, lease))

    async def _tell_census(self) -> None:
        sockets = {code: feed.users for code, feed in self._feeds.items() if feed.loaded}
        await self.store.census.tell(self._name, sockets)

    def _distrust_feeds(self) -> None:
        for feed in self._feeds.values():
            if not self._subscriber.follows(feed.code):
                feed.distrust()

    async def _check_feeds(self) -> None:
        """A share of them at a time, since all at once would hold up the moves."""
        codes = list(self._feeds)
        for share in range(_CHECK_SHARES):
            await asyncio.sleep(CHECK_SECONDS / _CHECK_SHARES)
            for feed in filter(None, map(self._feeds.get, codes[share::_CHECK_SHARES])):
                self.chores.start(("check", feed), partial(self._check, feed))

    async def _check(self, feed: Feed) -> None:
        if await feed.check():
            await self.attendance.reconcile(feed)
            await self.attendance.count_spectators(feed)
