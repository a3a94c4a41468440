"""uvicorn's WebSocket protocol, changed so that no send waits for a slow reader."""

import asyncio
import struct

from uvicorn._types import ASGISendEvent
from websockets.frames import CloseCode, Frame
from websockets.protocol import State

from .fast_frames import FINAL_TEXT_FRAME, FastFrames

WIRE = "freecell_race.wire"
"""The ASGI extension under which the app finds its socket's `hub.Wire`."""

MAX_BACKLOG_BYTES = 2 * 2**20
MAX_STALL_SECONDS = 15
LARGE_WRITE_BYTES = 2**16
SLOWEST_BYTES_A_SECOND = 16_000
LONGEST_READ_SECONDS = 180
"""A large snapshot gets the time that a slow line needs, and room beyond the backlog. A client
that was dropped for it would only come back for another."""
MAX_FRAGMENTS = 1024
"""In one message. Empty ones count for nothing against its size."""
PARTING_SECONDS = 1.5
"""How long a stopping hub waits for a client to finish."""

_RECEIPT = b"receipt"
_SHORT_HEADERS = [bytes((FINAL_TEXT_FRAME, length)) for length in range(126)]


class SocketProtocol(FastFrames):
    _stall: asyncio.TimerHandle | None = None
    _receipt: asyncio.Future[None] | None = None
    _backlog_limit = MAX_BACKLOG_BYTES
    _large_write_at = _reading_until = 0.0

    async def run_asgi(self) -> None:
        self.scope["extensions"][WIRE] = self  # type: ignore[assignment]
        await super().run_asgi()
        if not self.disconnected:  # Closing waits for the peer to read, which it may never do.
            self.close_timer = self.close_timer or self._abort_in(self.close_timeout)

    async def send(self, message: ASGISendEvent) -> None:
        await super().send(message)
        if message["type"] == "websocket.accept":
            del self.request, self.response  # An eighth of the connection's memory.

    def send_text(self, *payloads: bytes) -> None:
        if not self.close_sent:
            frames = b""
            for payload in payloads:
                size = len(payload)
                frames += (_SHORT_HEADERS[size] if size < 126 else _long_header(size)) + payload
            self._write(frames)

    def receipt(self) -> asyncio.Future[None]:
        self._receipt = self.loop.create_future()
        if self.is_open():
            self.conn.send_ping(_RECEIPT)
            self._write(b"".join(self.conn.data_to_send()))
        return self._receipt

    def hang_up(self, code: int, reason: str) -> None:
        if not self.is_open():
            return
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code, "reason": reason})
        self.conn.send_close(code, reason)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.transport.resume_reading()
        self.close_timer = self._abort_in(self.close_timeout)

    def is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()

    def handle_ping(self) -> None:
        self._write(b"".join(self.conn.data_to_send()))

    def handle_pong(self, event: Frame) -> None:
        if self._receipt:
            self._receipt.set_result(None)
            self._receipt = None
        if event.data == self.pending_ping_payload and self.ping_sent_at > self._large_write_at:
            self._reading_until = 0
        super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) < MAX_FRAGMENTS:
            super().handle_cont(event)
        else:
            self.hang_up(CloseCode.MESSAGE_TOO_BIG, f"A message has at most {MAX_FRAGMENTS} parts.")

    def send_receive_event_to_app(self) -> None:
        """uvicorn logs a traceback for text that is not UTF-8."""
        try:
            if self.curr_msg_data_type == "text":
                b"".join(self.frames).decode()
        except UnicodeDecodeError:
            self.frames = []
            self.hang_up(CloseCode.INVALID_DATA, "A text frame must be UTF-8.")
        else:
            super().send_receive_event_to_app()

    def send_keepalive_ping(self) -> None:
        """Pings even a client that speaks, if only its answer can end a large write's allowance."""
        if self.loop.time() < self._reading_until:
            self._taken_at = 0.0
        super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        """uvicorn would wait, with the player still present, for a dead peer to take its bytes."""
        if self.loop.time() < self._reading_until:  # The ping is behind a snapshot.
            self.pong_timer = self.loop.call_at(self._reading_until, self.keepalive_timeout)
            return
        super().keepalive_timeout()
        self.transport.abort()

    def shutdown(self) -> None:
        if not self.transport.is_closing():
            super().shutdown()
        self._abort_in(PARTING_SECONDS)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(MAX_STALL_SECONDS, self._stalled)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()

    def _stalled(self) -> None:
        if self.loop.time() < self._reading_until:
            self._stall = self.loop.call_at(self._reading_until, self._stalled)
        else:
            self.transport.abort()

    def _abort_in(self, seconds: float) -> asyncio.TimerHandle:
        return self.loop.call_later(seconds, self.transport.abort)

    def _write(self, frames: bytes) -> None:
        transport = self.transport
        if transport.is_closing():
            return
        waiting = transport.get_write_buffer_size()
        if waiting and waiting > self._backlog_limit:
            transport.abort()
            return
        if len(frames) > LARGE_WRITE_BYTES:
            self._allow_for(len(frames))
        transport.write(frames)

    def _allow_for(self, size: int) -> None:
        now = self._large_write_at = self.loop.time()
        read_by = max(now, self._reading_until) + size / SLOWEST_BYTES_A_SECOND
        self._reading_until = min(read_by, now + LONGEST_READ_SECONDS)
        self._backlog_limit = max(self._backlog_limit, MAX_BACKLOG_BYTES + size)


def _long_header(length: int) -> bytes:
    """A server's frames are neither masked nor, here, compressed (RFC 6455, section 5.2)."""
    if length < 2**16:
        return struct.pack("!BBH", FINAL_TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", FINAL_TEXT_FRAME, 127, length)
