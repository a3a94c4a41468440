"""A socket is not dropped for being sent more than its line can carry at once."""

import asyncio
import socket

import uvicorn

from freecell_race.web.runtime import transport
from freecell_race.web.runtime.transport import WIRE, SocketProtocol

SNAPSHOT = b"x" * 16 * 2**20
"""More than the hub's backlog and the system's buffers together."""
HANDSHAKE = (
    "GET /{} HTTP/1.1\r\nHost: hub\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


async def app(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    wire = scope["extensions"][WIRE]
    wire.send_text(SNAPSHOT if scope["path"] == "/large" else b"small")
    wire.send_text(b"and then this")
    await receive()


async def test_a_large_snapshot_is_given_time_and_room_and_silence_alone_is_not(monkeypatch):
    monkeypatch.setattr(transport, "MAX_STALL_SECONDS", 0.01)
    timing = {"ws_ping_interval": 0.05, "ws_ping_timeout": 0.05}
    hub = uvicorn.Server(
        uvicorn.Config(app, ws=SocketProtocol, lifespan="off", log_config=None, **timing)
    )

    async def connect(path):
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(HANDSHAKE.format(path).encode())
        await reader.readuntil(b"\r\n\r\n")
        return reader, writer

    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(hub.serve([listener]))
        async with asyncio.timeout(60):
            slow, slow_end = await connect("large")
            silent, silent_end = await connect("small")
            await silent.read()  # It came later, and has been dropped for answering no ping.
            await slow.readexactly(len(SNAPSHOT))
            await slow.readuntil(b"and then this")
        slow_end.close()
        silent_end.close()
        hub.should_exit = True
        await serving
