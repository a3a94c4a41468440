"""Rate limits, set well above a real evening's use. Counted in Redis, they hold across hubs."""

import math
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from ..race.refusal import Refusal
from ..store.counters import Counters


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    seconds: int
    what: str


NEW_PLAYERS = Limit("players", 300, 600, "new players from one address")
NEW_ROOMS = Limit("rooms", 300, 600, "new rooms from one address")
NEW_SOCKETS = Limit("sockets", 1200, 60, "connections from one address")
GUESSES = Limit("guesses", 60, 600, "wrong room codes from one address")
SEARCHES = Limit("searches", 240, 60, "hints and reviews")
COMMANDS = Limit("commands", 120, 30, "commands")
CHAT = Limit("chat", 10, 10, "messages")

MAX_OPEN_SOCKETS = 300
"""From one address."""
SOCKET_LEASE_SECONDS = 60

FRAME_BURST, FRAMES_A_SECOND = 2000, 50
"""On one socket. The burst allows a whole game to be sent again after a reconnection."""


class Limits:
    def __init__(self, counters: Counters, hub: str, *, enforced: bool) -> None:
        self.enforced = enforced
        self._counters = counters
        self._hub = hub
        self._open: Counter[str] = Counter()

    async def spend(self, limit: Limit, who: str, uses: int = 1) -> None:
        if not self.enforced:
            return
        wait_ms = await self._counters.use(limit.name, who, limit.most, limit.seconds * 1000, uses)
        if wait_ms:
            raise Refusal(
                "rate_limited",
                f"The limit is {limit.most} {limit.what} in {limit.seconds} seconds. "
                f"Try again in {math.ceil(wait_ms / 1000)} s.",
            )

    @asynccontextmanager
    async def guessing(self, address: str) -> AsyncIterator[None]:
        """Around any look-up by code. Past the limit a right guess fails too, or it would tell."""
        await self.spend(GUESSES, address, uses=0)
        try:
            yield
        except Refusal as refusal:
            if refusal.code == "no_such_room":
                await self.spend(GUESSES, address)
            raise

    @asynccontextmanager
    async def socket(self, address: str) -> AsyncIterator[None]:
        await self.spend(NEW_SOCKETS, address)
        self._open[address] += 1
        try:
            if await self._report(address) > MAX_OPEN_SOCKETS:
                raise Refusal(
                    "rate_limited", f"One address may have {MAX_OPEN_SOCKETS} connections open."
                )
            yield
        finally:
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]

    async def renew_sockets(self) -> None:
        # One socket an address is the usual case, and not worth a write.
        for address in [address for address, count in self._open.items() if count > 1]:
            await self._report(address)

    async def _report(self, address: str) -> int:
        if not self.enforced:
            return 0
        lease_ms = SOCKET_LEASE_SECONDS * 1000
        return await self._counters.sockets(address, self._hub, self._open[address], lease_ms)


class FrameAllowance:
    """One socket's frames. Counted here, since only one socket can hold a racer's seat."""

    __slots__ = ("_left", "_since")

    def __init__(self) -> None:
        self._left, self._since = float(FRAME_BURST), time.monotonic()

    def spend(self) -> bool:
        self._left -= 1
        if self._left < 0:
            now = time.monotonic()
            self._left = min(FRAME_BURST, self._left + (now - self._since) * FRAMES_A_SECOND)
            self._since = now
        return self._left >= 0
