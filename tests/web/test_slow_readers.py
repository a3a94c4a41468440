"""A socket is not dropped for being sent more than its line can carry, but is for silence."""

import asyncio
import socket
import time
from contextlib import ExitStack, asynccontextmanager

import uvicorn
from websockets.frames import Frame, Opcode

from freecell_race.web.runtime import transport
from freecell_race.web.runtime.transport import WIRE, SocketProtocol

SNAPSHOT = b"x" * 16 * 2**20
"""More than the hub's backlog and the system's buffers together."""
PING = bytes([0x89, 4])
HANDSHAKE = (
    "GET /{} HTTP/1.1\r\nHost: hub\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


async def app(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    wire = scope["extensions"][WIRE]
    wire.shortcut = lambda frame: wire.send_text(frame) or True
    wire.send_text(SNAPSHOT if scope["path"] == "/large" else b"small")
    wire.send_text(b"and then this")
    await receive()


@asynccontextmanager
async def serving(ping_seconds):
    """Gives a function that opens a socket and reads its handshake."""
    timing = {"ws_ping_interval": ping_seconds, "ws_ping_timeout": ping_seconds}
    hub = uvicorn.Server(
        uvicorn.Config(app, ws=SocketProtocol, lifespan="off", log_config=None, **timing)
    )

    async def connect(path):
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        stack.callback(writer.close)
        writer.write(HANDSHAKE.format(path).encode())
        await reader.readuntil(b"\r\n\r\n")
        return reader, writer

    with socket.create_server(("127.0.0.1", 0)) as listener:
        running = asyncio.create_task(hub.serve([listener]))
        with ExitStack() as stack:
            async with asyncio.timeout(60):
                yield connect
        hub.should_exit = True
        await running


async def test_a_large_snapshot_is_given_time_and_room_and_silence_alone_is_not(monkeypatch):
    monkeypatch.setattr(transport, "MAX_STALL_SECONDS", 0.01)
    async with serving(0.05) as connect:
        slow, _ = await connect("large")
        silent, _ = await connect("small")
        await silent.read()  # It came later, and has been dropped for answering no ping.
        await slow.readexactly(len(SNAPSHOT))
        await slow.readuntil(b"and then this")


async def test_a_ping_waits_for_an_interval_of_silence_and_must_then_be_answered():
    interval = 0.2
    async with serving(interval) as connect:
        reader, writer = await connect("small")
        began = spoke = time.monotonic()
        while (now := time.monotonic()) < began + 2 * interval:
            writer.write(Frame(Opcode.TEXT, b"hello").serialize(mask=True))
            if PING in await reader.readuntil(b"hello"):  # Only if this machine has stalled.
                break
            spoke = now
        else:
            await reader.readuntil(PING)
        assert time.monotonic() - spoke >= interval
        await reader.read()
        assert reader.at_eof()


async def test_one_who_keeps_speaking_is_pinged_after_a_large_snapshot(monkeypatch):
    """Until it answers, it has a minute in which to be dead unnoticed."""
    monkeypatch.setitem(globals(), "SNAPSHOT", b"x" * 2**20)  # Read before a ping is due.
    async with serving(0.2) as connect:
        reader, writer = await connect("large")
        await reader.readexactly(len(SNAPSHOT))
        heard = b""
        while PING not in heard:
            writer.write(Frame(Opcode.TEXT, b"hello").serialize(mask=True))
            heard = await reader.readuntil(b"hello")
