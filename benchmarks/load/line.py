"""The least WebSocket client that will do. A full one would cost more than the server it loads."""

import asyncio
import struct
from collections.abc import Callable

TEXT, BINARY, _PING, _PONG = 1, 2, 9, 10
_FINAL, _MASKED = 0x80, 0x80


def frame(opcode: int, payload: bytes) -> bytes:
    """A short frame. Its mask is zero, which the protocol allows and which changes no byte."""
    assert len(payload) < 126
    return bytes((_FINAL | opcode, _MASKED | len(payload), 0, 0, 0, 0)) + payload


class Line(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self, on_message: Callable[[bytes], None]) -> None:
        self._on_message = on_message
        self.lost = False
        self._buffer = b""
        self._upgraded = asyncio.Event()

    @classmethod
    async def open(
        cls,
        port: int,
        path: str,
        on_message: Callable[[bytes], None],
        token: str | None = None,
        forwarded_for: str | None = None,
    ) -> "Line":
        loop = asyncio.get_running_loop()
        line = cls(on_message)
        line.transport, _ = await loop.create_connection(lambda: line, "127.0.0.1", port)
        request = [
            f"GET {path} HTTP/1.1",
            f"Host: 127.0.0.1:{port}",
            "Upgrade: websocket",
            "Connection: Upgrade",
            "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
            *([f"Authorization: Bearer {token}"] if token else []),
            *([f"X-Forwarded-For: {forwarded_for}"] if forwarded_for else []),
        ]
        line.transport.write("\r\n".join([*request, "", ""]).encode())
        await line._upgraded.wait()
        return line

    def connection_lost(self, exc: Exception | None) -> None:
        self.lost = True

    def data_received(self, data: bytes) -> None:
        data, at = self._buffer + data, 0
        if not self._upgraded.is_set():
            head, found, rest = data.partition(b"\r\n\r\n")
            if not found:
                self._buffer = data
                return
            assert head.startswith(b"HTTP/1.1 101"), head
            self._upgraded.set()
            data = rest
        while len(data) - at >= 2:
            length, start = data[at + 1], at + 2
            if length >= 126:
                shape = struct.Struct("!H" if length == 126 else "!Q")
                if len(data) < start + shape.size:
                    break
                (length,), start = shape.unpack_from(data, start), start + shape.size
            if len(data) < start + length:
                break
            opcode, payload, at = data[at] & 0x0F, data[start : start + length], start + length
            if opcode == _PING:
                self.transport.write(frame(_PONG, payload))
            elif opcode in (TEXT, BINARY):
                self._on_message(payload)
        self._buffer = data[at:]
