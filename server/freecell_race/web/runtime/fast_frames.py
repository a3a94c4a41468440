"""A short cut past the WebSocket parser and ASGI for what nearly every read is: one whole move."""

from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]
from websockets.protocol import State

FINAL_TEXT_FRAME = 0x81

_FINAL, _MASKED, _SHORT = 0x80, 0x80, 125
_HEAD = 6
"""Of a short frame from a client: two bytes and the mask."""


class FastFrames(WebSocketsSansIOProtocol):
    """Anything else goes to the parser. Once that may hold part of a message, everything does."""

    shortcut: Callable[[bytes], bool] | None = None
    """Is offered a short text frame when none is queued before it, and says whether it took it."""

    _between_messages = True

    def data_received(self, data: bytes) -> None:
        if (
            self.shortcut
            and self._between_messages
            and data[0] == FINAL_TEXT_FRAME
            and 0 < len(data) - _HEAD <= _SHORT
            and data[1] == _MASKED + len(data) - _HEAD
            and self.conn.state is State.OPEN
            and self.queue.empty()
            and (payload := apply_mask(data[_HEAD:], data[2:_HEAD])).isascii()
            and self.shortcut(payload)
        ):
            return
        if self.handshake_initiated:
            self._between_messages = self._between_messages and _only_whole_messages(data)
        super().data_received(data)


def _only_whole_messages(data: bytes) -> bool:
    at = 0
    while at + _HEAD <= len(data) and data[at] & _FINAL:
        length = data[at + 1] & ~_MASKED
        if length > _SHORT + 1:
            return False
        at += _HEAD + (length if length <= _SHORT else 2 + int.from_bytes(data[at + 2 : at + 4]))
    return at == len(data)
