"""uvicorn's WebSocket protocol, changed so that no send waits for a slow reader."""

import asyncio
import struct

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

WIRE = "freecell_race.wire"
"""The ASGI extension under which the app finds its socket's `hub.Wire`."""

MAX_BACKLOG_BYTES = 2 * 2**20
MAX_STALL_SECONDS = 15

_FINAL_TEXT_FRAME = 0x81


class SocketProtocol(WebSocketsSansIOProtocol):
    _stall: asyncio.TimerHandle | None = None

    async def run_asgi(self) -> None:
        self.scope["extensions"][WIRE] = self  # type: ignore[assignment]
        await super().run_asgi()

    def send_text(self, payload: bytes) -> None:
        if not self._is_open():
            return
        if self.transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            self.transport.abort()
        else:
            self.transport.write(_header(len(payload)) + payload)

    def hang_up(self, code: int, reason: str) -> None:
        if not self._is_open():
            return
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code, "reason": reason})
        self.conn.send_close(code, reason)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.transport.resume_reading()
        self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(MAX_STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()

    def _is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()


def _header(length: int) -> bytes:
    """A server's frames are neither masked nor, here, compressed (RFC 6455, section 5.2)."""
    if length < 126:
        return bytes((_FINAL_TEXT_FRAME, length))
    if length < 2**16:
        return struct.pack("!BBH", _FINAL_TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", _FINAL_TEXT_FRAME, 127, length)
