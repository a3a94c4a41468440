"""Keeping a hub's mirror of one room true. Pub/sub is only a hint; Redis's keys are the truth."""

import asyncio
from collections.abc import Callable

from ...phrases import t
from ...protocol.to_client import Close, Spectators
from ...protocol.versions import can_follow, upgrade_needed
from ...race.refusal import Refusal
from ...race.room import Room
from ...services.chores import Chores
from ...services.clock import Clock
from ...services.rooms.codes import no_such_room
from ...store import Store, StoreError
from ...store.subscriber import Subscriber
from ...store.updates import RoomUpdate, SpectatorsUpdate, StepUpdate, UnknownUpdate, Update
from .audience import Audience
from .mirror import Mirror

UNAVAILABLE = Refusal(
    "unavailable", t("The server cannot reach its storage. Try again in a moment.")
)

_UPDATE_PATIENCE_SECONDS = 1


class Feed:
    def __init__(
        self,
        code: str,
        store: Store,
        subscriber: Subscriber,
        clock: Clock,
        chores: Chores,
        on_change: Callable[["Feed", Room], None],
    ) -> None:
        """`on_change` is given each new state of the room, just before the sockets are told."""
        self.code = code
        self.users = 0
        self._store = store
        self._subscriber = subscriber
        self._clock = clock
        self._chores = chores
        self._on_change = on_change
        self._audience: Audience | None = None
        self._trusted = False
        self._loading = asyncio.Lock()
        self._held: list[Update | UnknownUpdate] | None = None
        self._seq_at_last_check = 0
        self._has_heard = False
        """An update has come in its turn since the last check."""
        self._waiting: dict[asyncio.Future[None], int] = {}

    @property
    def loaded(self) -> bool:
        return self._audience is not None

    @property
    def audience(self) -> Audience:
        assert self._audience is not None, "The feed has not been opened"
        return self._audience

    @property
    def mirror(self) -> Mirror:
        return self.audience.mirror

    async def open(self) -> None:
        """Return once the mirror can be trusted, loading it if need be."""
        async with self._loading:
            while self.users and not self._trusted:
                await self._load()

    async def reload(self) -> None:
        self._trusted = False
        await self.open()

    def distrust(self) -> None:
        """Updates were missed, so reload as soon as Redis allows."""
        self._trusted = False
        self._chores.start(self, self._reopen)

    async def reach(self, seq: int) -> None:
        """Return once the mirror, and so every connection here, has the update numbered `seq`."""
        if self.mirror.seq >= seq:
            return
        reached = asyncio.get_running_loop().create_future()
        self._waiting[reached] = seq
        try:
            await asyncio.wait([reached], timeout=_UPDATE_PATIENCE_SECONDS)
        finally:
            del self._waiting[reached]
        if not reached.done():
            await self.reload()

    async def check(self) -> bool:
        """Compare the mirror with Redis, allowing for updates on their way. True if they agree."""
        if self._loading.locked():
            return False
        has_heard, self._has_heard = self._has_heard, False
        if self._trusted and has_heard:
            return True  # The next update would show a gap, or else the next check would.
        if self._trusted:
            mirror, seq_before = self.mirror, self.mirror.seq
            seq, version = await self._store.rooms.glance(self.code) or (0, "")
            behind = mirror.seq < self._seq_at_last_check
            diverged = seq < seq_before or (seq == mirror.seq and version != mirror.version)
            self._seq_at_last_check = seq
            if not (behind or diverged):
                return True
        self._trusted = False
        await self._reopen(patient=False)
        return False

    async def close(self) -> None:
        await self._subscriber.unfollow(self.code, self._receive)

    async def _reopen(self, *, patient: bool = True) -> None:
        """Sockets outlast a blip. If Redis is still away at a check, closing tells them so."""
        try:
            await self.open()
        except Refusal as gone:
            self._dismiss(gone, Close.NO_SUCH_ROOM)
        except StoreError:
            if not patient:
                self._dismiss(UNAVAILABLE, Close.TRY_AGAIN)
            raise

    def _dismiss(self, refusal: Refusal, close: Close) -> None:
        for connection in self._audience.connections if self._audience else ():
            connection.dismiss(refusal, close)

    def _dismiss_outdated(self, room: Room) -> None:
        """Closes the sockets of clients that could not decode what the room has become."""
        connections = self.audience.connections
        for protocol in {each.protocol for each in connections}:
            if not can_follow(protocol, room):
                for connection in [each for each in connections if each.protocol == protocol]:
                    connection.dismiss(upgrade_needed(), Close.NO_SUCH_ROOM)

    async def _load(self) -> None:
        # Subscribed first, and updates held meanwhile, so that none falls between the two.
        held: list[Update | UnknownUpdate] = []
        self._held, self._trusted = held, True
        try:
            await self._subscriber.follow(self.code, self._receive)
            stored = await self._store.rooms.load(self.code, whole=True)
            if stored is None:
                raise no_such_room()
        except BaseException:
            self._trusted = False
            raise
        finally:
            self._held = None
        self._seq_at_last_check = 0
        self._on_change(self, stored.room)
        if self._audience:
            self._dismiss_outdated(stored.room)
            self._audience.replace(Mirror(stored))
        else:
            self._audience = Audience(Mirror(stored), self._clock)
        for update in held:
            self._receive(update)
        self._wake()

    def _receive(self, update: Update | UnknownUpdate) -> None:
        if self._held is not None:
            self._held.append(update)
        elif self._trusted:
            audience = self.audience
            if update.seq == audience.mirror.seq + 1:
                self._has_heard = True
                try:
                    self._apply(audience, update)
                except Exception:
                    self.distrust()  # The mirror may have only a part of it.
                    raise
            elif update.seq > audience.mirror.seq:
                self.distrust()

    def _apply(self, audience: Audience, update: Update | UnknownUpdate) -> None:
        if isinstance(update, UnknownUpdate) and update.version != audience.mirror.version:
            self.distrust()  # It changed the room's state, in a way that only a load can tell.
            return
        audience.mirror.seq, audience.mirror.version = update.seq, update.version
        if isinstance(update, StepUpdate):
            audience.add_step(update.race, update.step)
        elif isinstance(update, RoomUpdate):
            self._dismiss_outdated(update.room)
            self._on_change(self, update.room)
            audience.set_room(update.room, update.ghost_steps)
        elif isinstance(update, SpectatorsUpdate):
            audience.mirror.spectators = update.count
            audience.broadcast(Spectators(update.count))
        elif not isinstance(update, UnknownUpdate):
            audience.mirror.add_chat(update.line)
            audience.broadcast(update.line)
        if self._waiting:
            self._wake()

    def _wake(self) -> None:
        for reached, seq in self._waiting.items():
            if self.mirror.seq >= seq and not reached.done():
                reached.set_result(None)
