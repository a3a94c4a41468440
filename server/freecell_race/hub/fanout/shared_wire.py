"""One wire to many sockets. Sending costs the same for any number, and the writing comes later."""

import asyncio
from collections.abc import Callable, Iterator

from ..connection import Wire


class SharedWire:
    """Keeps what is sent until every socket has had it. Each gets all that it lacks in a write."""

    def __init__(self, on_send: Callable[[], None]) -> None:
        self.branches: dict[Branch, None] = {}
        self.closing: tuple[int, str] | None = None
        self.sent = 0
        """The number of payloads so far."""
        self._on_send = on_send
        self._kept: list[bytes] = []
        """The latest of them."""

    def send_text(self, *payloads: bytes) -> None:
        if not self.closing:
            self._kept += payloads
            self.sent += len(payloads)
            self._on_send()

    def receipt(self) -> asyncio.Future[None]:
        """Is never done: a crowd does not answer as one."""
        return asyncio.Future()

    def hang_up(self, code: int, reason: str) -> None:
        self.closing = self.closing or (code, reason)
        self._on_send()

    def sweep(self) -> Iterator[None]:
        """Brings the sockets up to date, one at each step. Anything may happen between steps."""
        all_have = self.sent
        for branch in list(self.branches):
            if branch in self.branches:
                branch.catch_up()
                yield
        self._kept = self.since(all_have)

    def since(self, had: int) -> list[bytes]:
        """Lists the payloads that a socket lacks if it has had so many."""
        return self._kept[len(self._kept) - (self.sent - had) :]


class Branch:
    """One socket's end of a shared wire. What is sent to it alone follows what was sent to all."""

    __slots__ = ("_had", "_shared", "_socket")

    def __init__(self, shared: SharedWire, socket: Wire) -> None:
        self._shared = shared
        self._socket = socket
        self._had = shared.sent
        shared.branches[self] = None

    def send_text(self, *payloads: bytes) -> None:
        """Sends what the socket lacks and then these, in one write."""
        shared = self._shared
        lacking, self._had = shared.since(self._had), shared.sent
        if not shared.closing:
            lacking += payloads
        if lacking:
            self._socket.send_text(*lacking)
        if shared.closing:
            self._socket.hang_up(*shared.closing)

    catch_up = send_text

    def cut(self) -> Wire:
        """Takes the socket off the shared wire, up to date, and returns it."""
        self.catch_up()
        del self._shared.branches[self]
        return self._socket

    def receipt(self) -> asyncio.Future[None]:
        self.catch_up()
        return self._socket.receipt()

    def hang_up(self, code: int, reason: str) -> None:
        self.catch_up()
        self._socket.hang_up(code, reason)
