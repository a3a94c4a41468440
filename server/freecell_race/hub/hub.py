"""One process's share of the server: its sockets, and the services behind them."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Self

from ..config import Config
from ..protocol.versions import can_follow, upgrade_needed
from ..race.room import Person
from ..ranking import ratings
from ..services import metrics
from ..services.askers import Asker
from ..services.rooms.codes import private_room
from ..services.secrecy import sight_of_room
from ..services.services import Services
from ..store import Store
from .attendance import Attendance
from .connection import Connection, Wire
from .fanout.feed import Feed
from .feeds import Feeds
from .loops import loops
from .session import Session
from .sign_outs import SignOuts


class Hub:
    def __init__(self, store: Store, *, rate_limits: bool, config: Config | None = None) -> None:
        self.services = services = Services(store, config or Config(), rate_limits=rate_limits)
        self.store, self.referee = store, services.referee
        self.clock, self.chores = services.clock, services.chores
        self.attendance = Attendance(store, self.referee, self.clock, self.chores, services.hub_id)
        self.sign_outs = SignOuts(store.players)
        self._feeds = Feeds(store, self.referee, self.clock, self.chores, self.attendance)
        # Only for programs that were written for the first release.
        self.limits, self.solvers = services.limits, services.solvers
        self.doorman, self.registrar = self.sign_outs, services.names

    @classmethod
    @asynccontextmanager
    async def running(
        cls, redis_url: str, *, rate_limits: bool, config: Config | None = None
    ) -> AsyncIterator[Self]:
        """Opens the store, and runs a hub with its background loops."""
        ratings.load_model()
        async with Store.open(redis_url) as store:
            hub = cls(store, rate_limits=rate_limits, config=config)
            await hub.attendance.heartbeat()
            for loop in loops(hub.services, hub.attendance, hub._feeds, hub.sign_outs, redis_url):
                hub.chores.repeat(*loop)
            try:
                yield hub
            finally:
                await hub.chores.stop()
                await hub.attendance.farewell()
                await hub._feeds.subscriber.close()
                hub.services.close()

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
        """Puts a socket in a room, starting with a snapshot."""
        asker = Asker.at(address, person.id if person else None)
        async with self._visiting(code, asker) as feed:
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
    async def _visiting(self, code: str, asker: Asker) -> AsyncIterator[Feed]:
        """Follows a room, and puts the searches that it needs down to this visitor."""
        async with self._feeds.following(code) as feed:
            with self.referee.visitors.visiting(code, asker):
                yield feed
