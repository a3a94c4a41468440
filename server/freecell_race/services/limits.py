"""Rate limits, set well above a real evening's use. Counted in Redis, they hold across hubs."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from hashlib import sha256

from ..phrases import Phrase, shown_as, t
from ..race.refusal import Refusal
from ..store.counters import Counters
from .askers import Asker, Caller, as_one


def _too_often(wait: int) -> Phrase:
    return t("You have done that too often. Try again in {wait} s.", wait=wait)


def busy_address(wait: int) -> Phrase:
    return t("Too many requests have come from your network. Try again in {wait} s.", wait=wait)


def _wrong_codes(wait: int) -> Phrase:
    return t(
        "Too many wrong room codes have come from your network. Try again in {wait} s.", wait=wait
    )


def _busy_room(_wait: int) -> Phrase:
    return t("The room is busy. Try again.")


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    seconds: int
    what: str
    sentence: Callable[[int], Phrase] = _too_often
    """What other languages say, given the seconds to wait."""
    each: int | None = None
    """The most for one player, so that nobody spends what their whole network has."""

    def share_of(self, asker: Asker) -> "Limit":
        """Gives one asker's part. Those with no name cannot be told apart, and share a half."""
        if asker.player is None:
            what = f"{self.what} with no name"
            return Limit(f"nameless-{self.name}", self.most // 2, self.seconds, what, self.sentence)
        what = self.what.replace("from one address", "for one player")
        return Limit(f"own-{self.name}", self.each or self.most, self.seconds, what)


NEW_PLAYERS = Limit("players", 300, 600, "new players from one address", busy_address)
NEW_NAMES = Limit("names", 30, 600, "changes of name")
SIGN_INS = Limit("sign-ins", 120, 600, "links and keys from one address", busy_address)
WRONG_CODES = Limit("access", 20, 600, "wrong access codes from one address", busy_address)
DOWNLOADS = Limit("downloads", 5, 600, "downloads of your data")
QR_CODES = Limit("qr", 120, 60, "QR codes from one address", busy_address)
REPORTS = Limit("reports", 60, 3600, "reports from one address", busy_address, each=15)
NEW_ROOMS = Limit("rooms", 900, 600, "new rooms from one address", busy_address, each=150)
NEW_CHALLENGES = Limit(
    "challenges", 180, 600, "new challenges from one address", busy_address, each=30
)
CLUB_CHANGES = Limit("clubs", 600, 60, "changes to clubs from one address", busy_address, each=60)
TABLES = Limit(
    "tables", 6000, 60, "looks at challenges and clubs from one address", busy_address, each=240
)
NEW_SOCKETS = Limit("sockets", 1200, 60, "connections from one address", busy_address)
GUESSES = Limit("guesses", 240, 600, "wrong room codes from one address", _wrong_codes, each=30)
SEARCHES = Limit("searches", 1200, 60, "searches from one address", busy_address, each=240)
HINTS = Limit("hints", 240, 60, "hints")
COMMANDS = Limit("commands", 120, 30, "commands")
CHAT = Limit("chat", 10, 10, "messages")
CROWD_CHAT = Limit("crowd-chat", 40, 2, "messages from a room's spectators", _busy_room)
"""Each goes to every spectator, so a crowd's talk would cost the square of its size."""

MAX_OPEN_SOCKETS = 300
"""From one address."""
_SOCKET_LEASE_SECONDS = 60
_REPORTS_AT_ONCE = 200
"""A crowd that leaves has thousands, which must not hold up the moves in other rooms."""

FRAME_BURST, FRAMES_A_SECOND = 2000, 50
"""On one socket. The burst allows a whole game to be sent again after a reconnection."""


class Limits:
    def __init__(self, counters: Counters, hub: str, *, enforced: bool) -> None:
        self.enforced = enforced
        self._counters = counters
        self._hub = hub
        self._open: Counter[str] = Counter()
        self._reported: dict[str, tuple[int, float]] = {}
        """For each address, the count that Redis last heard, and when."""

    async def spend(self, limit: Limit, who: str, uses: int = 1) -> None:
        if not self.enforced:
            return
        window_ms = limit.seconds * 1000
        wait_ms = await self._counters.use(limit.name, as_one(who), limit.most, window_ms, uses)
        if wait_ms:
            wait = math.ceil(wait_ms / 1000)
            raise Refusal(
                "rate_limited",
                shown_as(
                    f"The limit is {limit.most} {limit.what} in {limit.seconds} seconds. "
                    f"Try again in {wait} s.",
                    limit.sentence(wait),
                ),
            )

    async def spend_share(self, limit: Limit, asker: Asker, uses: int = 1) -> None:
        """Spends from the asker's own share, and only if that allows it from their address's."""
        await self.spend(limit.share_of(asker), asker.player or asker.address, uses)
        await self.spend(limit, asker.address, uses)

    async def charge(self, limit: Limit, caller: Caller) -> None:
        """Spends one use of a caller's share."""
        if self.enforced:
            await self.spend_share(limit, await caller.asker())

    @asynccontextmanager
    async def guessing(
        self, asker: Asker, code: str, is_known: Callable[[], Awaitable[bool]]
    ) -> AsyncIterator[None]:
        """Surrounds a look-up by code. Past the limit a right guess fails too, or it would tell.

        A code that the address has lately tried is no guess, so a class's stale link counts once.
        Nor is one that `is_known` to the asker, so a prankster cannot end others' races.
        """
        try:
            await self.spend_share(GUESSES, asker, uses=0)
        except Refusal:
            if await self._is_new(asker, code, uses=0) and not await is_known():
                raise
        is_new = await self._is_new(asker, code, uses=1)
        try:
            yield
        except Refusal as refusal:
            if is_new and refusal.code == "no_such_room":
                await self.spend_share(GUESSES, asker)
            raise

    async def _is_new(self, asker: Asker, code: str, uses: int) -> bool:
        """Says whether an address has yet to try a code. One use notes that it now has."""
        if not self.enforced:
            return False
        tried = sha256(f"{asker.address} {code}".encode(errors="replace")).hexdigest()[:32]
        return not await self._counters.use("tried", tried, 1, GUESSES.seconds * 1000, uses)

    @asynccontextmanager
    async def socket(self, address: str) -> AsyncIterator[None]:
        await self.spend(NEW_SOCKETS, address)
        address = as_one(address)
        self._open[address] += 1
        try:
            if await self._report(address) > MAX_OPEN_SOCKETS:
                raise Refusal(
                    "rate_limited",
                    t("One address may have {most} connections open.", most=MAX_OPEN_SOCKETS),
                )
            yield
        finally:
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]

    async def report_sockets(self) -> None:
        """Tells other hubs of sockets that have closed, and renews the lease on the rest."""
        lapsing = time.monotonic() - _SOCKET_LEASE_SECONDS / 2
        stale = [
            address
            for address, (count, at) in self._reported.items()
            # One socket an address is the usual case, and not worth renewing.
            if count != self._open[address] or (count > 1 and at < lapsing)
        ]
        for start in range(0, len(stale), _REPORTS_AT_ONCE):
            await asyncio.gather(*map(self._report, stale[start : start + _REPORTS_AT_ONCE]))

    async def _report(self, address: str) -> int:
        if not self.enforced:
            return 0
        count, lease_ms = self._open[address], _SOCKET_LEASE_SECONDS * 1000
        total = await self._counters.sockets(address, self._hub, count, lease_ms)
        self._reported[address] = count, time.monotonic()
        if not count:
            del self._reported[address]
        return total


class FrameAllowance:
    """One socket's frames. Counted here, since only one socket can hold a racer's seat."""

    __slots__ = ("_left", "_since")

    def __init__(self) -> None:
        self._left, self._since = float(FRAME_BURST), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(FRAME_BURST, self._left + (now - self._since) * FRAMES_A_SECOND) - 1
        self._since = now
        return self._left >= 0
