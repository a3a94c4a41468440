"""A load balancer on loopback, whose connections can be made to misbehave."""

import asyncio
from contextlib import suppress
from itertools import count

_CHUNK_BYTES = 65_536


class Line:
    """One connection through the proxy."""

    def __init__(self, proxy, *writers):
        self._proxy, self._writers = proxy, writers
        self._opening = b""
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._dropping_replies = False

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()
        self.resume()

    def stall(self):
        """Nothing passes either way, not even the news that one end has gone."""
        self._flowing.clear()

    def resume(self):
        self._flowing.set()

    def drop_replies(self):
        """Requests still arrive. The stream then has a hole in it, so cut the line afterwards."""
        self._dropping_replies = True

    async def carry(self, reader, writer, *, replies):
        with suppress(OSError):
            while data := await reader.read(_CHUNK_BYTES):
                await self._flowing.wait()
                self._opening = self._opening or data
                if self._proxy.barred and self._proxy.barred(self._opening):
                    self.cut()
                if not (writer.is_closing() or (replies and self._dropping_replies)):
                    writer.write(data)
        await self._flowing.wait()
        writer.close()


class Proxy:
    """Passes each connection to the next of `servers` that accepts it."""

    def __init__(self, *servers):
        self.lines = []
        self.barred = None
        """A test of a line's first bytes. While it holds, that line is cut at its next word."""
        self._servers = servers
        self._turns = count()
        self._handlers = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._pass_on, "127.0.0.1", 0, backlog=1024)
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        while self._handlers:
            for line in self.lines:
                line.cut()
            await asyncio.wait(self._handlers, timeout=0.1)

    async def _pass_on(self, from_client, to_client):
        self._handlers.add(handler := asyncio.current_task())
        handler.add_done_callback(self._handlers.discard)
        if not (upstream := await self._connect()):
            to_client.transport.abort()
            return
        from_server, to_server = upstream
        self.lines.append(line := Line(self, to_client, to_server))
        await asyncio.gather(
            line.carry(from_client, to_server, replies=False),
            line.carry(from_server, to_client, replies=True),
        )
        self.lines.remove(line)

    async def _connect(self):
        first = next(self._turns) % len(self._servers)
        for server in (*self._servers[first:], *self._servers[:first]):
            with suppress(OSError):
                return await asyncio.open_connection("127.0.0.1", server.port)
        return None
