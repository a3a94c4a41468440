"""A short cut past the WebSocket parser and ASGI for what nearly every read is: one whole move."""

import asyncio
import time
from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]

FINAL_TEXT_FRAME = 0x81

_FINAL, _MASKED, _SHORT = 0x80, 0x80, 125
_HEAD = 6
"""Of a short frame from a client: two bytes and the mask."""


class FastFrames(WebSocketsSansIOProtocol):
    """Anything else goes to the parser. Once that may hold part of a message, everything does."""

    # What every frame needs lies together, since little of one socket is in the processor's cache.
    __slots__ = ("_is_clear", "_taken_at", "close_sent", "shortcut", "transport")

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.shortcut: Callable[[bytes], bool] | None = None
        """Is offered a short text frame when none is queued before it. True if it takes it."""
        self._between_messages = True
        self._is_clear = False
        """Nothing that went to the parser is left there or in the queue."""
        self._taken_at = 0.0

    def data_received(self, data: bytes) -> None:
        if not self._is_clear:
            self._is_clear = self._between_messages and self.queue.empty()
        length = len(data) - _HEAD
        if (
            self._is_clear
            and self.shortcut
            and 0 < length <= _SHORT
            and data[0] == FINAL_TEXT_FRAME
            and data[1] == _MASKED + length
            and not self.close_sent
            and (payload := apply_mask(data[_HEAD:], data[2:_HEAD])).isascii()
            and self.shortcut(payload)
        ):
            self._taken_at = time.monotonic()
            return
        self._is_clear = False
        if self.handshake_initiated:
            self._between_messages = self._between_messages and _only_whole_messages(data)
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        """A client that has just spoken is alive, so its ping waits for an interval of silence."""
        wait = self._taken_at + (self.ping_interval or 0) - time.monotonic()
        if wait > 0:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()


def _only_whole_messages(data: bytes) -> bool:
    at = 0
    while at + _HEAD <= len(data) and data[at] & _FINAL:
        length = data[at + 1] & ~_MASKED
        if length > _SHORT + 1:
            return False
        at += _HEAD + (length if length <= _SHORT else 2 + int.from_bytes(data[at + 2 : at + 4]))
    return at == len(data)
