"""uvicorn's HTTP protocol, changed so that no client can hold a request open for ever."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from websockets import http11

from . import open_files
from .transport import MAX_STALL_SECONDS, PARTING_SECONDS

MAX_HEAD_BYTES = 65_536

# websockets reads a socket's request again, and by itself allows only 128 headers of 8 KiB each.
http11.MAX_LINE_LENGTH = http11.MAX_NUM_HEADERS = MAX_HEAD_BYTES


class RequestProtocol(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle | None = None
    _head_bytes: int | None = 0
    """None while a body is being read."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        open_files.warn_if_running_out(transport.get_extra_info("socket").fileno())
        self._abort_in(MAX_STALL_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._abort_in(None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            if self._head_bytes > MAX_HEAD_BYTES:
                self.transport.abort()
                return
            self._head_bytes += len(data)
        if self._deadline is None:
            self._abort_in(MAX_STALL_SECONDS)
        super().data_received(data)

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._abort_in(None)
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._abort_in(None)
        super().handle_websocket_upgrade()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._abort_in(MAX_STALL_SECONDS)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._abort_in(None)

    def shutdown(self) -> None:
        super().shutdown()
        self.loop.call_later(PARTING_SECONDS, self.transport.abort)

    def _abort_in(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(seconds, self.transport.abort) if seconds else None
