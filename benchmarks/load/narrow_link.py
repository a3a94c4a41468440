"""A proxy on loopback whose connections share one slow link towards the clients."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

_CHUNK_BYTES = 16_384
_CREDIT_SECONDS = 0.005
"""How far the link may run behind and then catch up, since a sleep ends late."""


@asynccontextmanager
async def narrow_link(server_port: int, bits_a_second: float) -> AsyncIterator[int]:
    """Gives the proxy's port. It reads no faster than it sends, so the server feels the limit."""
    loop = asyncio.get_running_loop()
    free_at = 0.0

    async def carry(source: asyncio.StreamReader, to: asyncio.StreamWriter, slow: bool) -> None:
        nonlocal free_at
        with suppress(OSError):
            while (data := await source.read(_CHUNK_BYTES)) and not to.is_closing():
                if slow:
                    free_at = max(free_at, loop.time() - _CREDIT_SECONDS)
                    free_at += 8 * len(data) / bits_a_second
                    await asyncio.sleep(free_at - loop.time())
                if not to.is_closing():
                    to.write(data)
        to.close()

    async def pass_on(from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        upstream = socket.socket()
        upstream.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 * _CHUNK_BYTES)
        upstream.setblocking(False)
        await loop.sock_connect(upstream, ("127.0.0.1", server_port))
        from_server, to_server = await asyncio.open_connection(sock=upstream, limit=_CHUNK_BYTES)
        await asyncio.gather(
            carry(from_client, to_server, slow=False), carry(from_server, to_client, slow=True)
        )

    listener = await asyncio.start_server(pass_on, "127.0.0.1", 0, backlog=1024)
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        listener.close()
