"""Listening to channels, each at the master that holds its slot.

On a Cluster a channel is subscribed to in both ways, so a publisher may use PUBLISH or SPUBLISH.
Nothing reconnects unasked, as redis-py's own client does: a listener must know that it missed some.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from .address import Endpoint
from .database import Database
from .driver import pack, slot_of
from .errors import MovedError, RedisError, ResponseError, Unreachable
from .layout import announced
from .node import TIMEOUT_SECONDS, Node

Receiver: TypeAlias = Callable[[bytes], None]


class Channels:
    def __init__(self, database: Database, on_lost: Callable[[], None]) -> None:
        """`on_lost` is called when some channels have been lost. `holds` says which remain."""
        self._database = database
        self._on_lost = on_lost
        self._lines: dict[Endpoint, _Line] = {}
        self._locating = asyncio.Lock()
        self._wanted: set[bytes] = set()
        """Those that are being subscribed to may be on no line yet."""

    def holds(self, channel: bytes) -> bool:
        return channel in self._wanted

    async def subscribe(self, channel: bytes, receiver: Receiver) -> None:
        """Once this returns, `receiver` gets all that is published, until the channel is lost."""
        self._wanted.add(channel)
        master = await self._locate(channel)
        if isinstance(failure := await self._join(master, channel, receiver), MovedError):
            master = announced(self._database.node_at(master), failure.host, failure.port)
            failure = await self._join(master, channel, receiver)
        if failure:
            raise Unreachable(f"The subscription was lost or refused: {failure}")

    async def unsubscribe(self, channel: bytes) -> None:
        self._wanted.discard(channel)
        for line in [each for each in self._lines.values() if channel in each.receivers]:
            await line.wait_for(line.leave(channel))

    async def check(self) -> None:
        """Gives up a frozen or replaced master, whose silence looks like that of quiet channels."""
        failures = await asyncio.gather(*map(self._check, list(self._lines.values())))
        if failure := next(filter(None, failures), None):
            raise Unreachable(f"The subscription was lost: {failure}")

    async def close(self) -> None:
        await asyncio.gather(*(line.close() for line in self._lines.values()))

    async def _locate(self, channel: bytes) -> Endpoint:
        """Finds a channel's master, asking Redis only if there is no line to the one last known."""
        slot, database = slot_of(channel), self._database
        if (master := database.known_layout.master_of(slot)) not in self._lines:
            async with self._locating:
                if (master := database.known_layout.master_of(slot)) not in self._lines:
                    master = (await database.layout()).master_of(slot)
        if master is None:
            raise Unreachable(f"No master of the Cluster holds slot {slot}.")
        return master

    async def _join(
        self, master: Endpoint, channel: bytes, receiver: Receiver
    ) -> RedisError | None:
        if channel not in self._wanted:  # It was given up or lost meanwhile.
            return None
        if master not in self._lines:
            node, sharded = self._database.node_at(master), self._database.known_layout.clustered
            self._lines[master] = _Line(node, self._lose, sharded=sharded)
        line = self._lines[master]
        for other in self._lines.values():
            if other is not line and channel in other.receivers:
                other.leave(channel)
        return await line.wait_for(line.join(channel, receiver))

    async def _check(self, line: "_Line") -> RedisError | None:
        if self._database.is_master(line.node):
            return await line.wait_for(line.send())
        await line.close()
        return None

    def _lose(self, line: "_Line", channels: list[bytes]) -> None:
        if line.ended:
            del self._lines[line.node.endpoint]
        if channels:
            self._wanted.difference_update(channels)
            self._on_lost()


@dataclass
class _Request:
    done: asyncio.Future[None]
    leaving: bytes | None
    failure: RedisError | None = None


class _Line:
    """The subscriptions at one master, which last as long as their one connection.

    When a slot moves, Redis sends what looks like a reply to SUNSUBSCRIBE, so replies cannot be
    counted. Each request ends with a PING instead, and is over when that is answered.
    """

    def __init__(
        self, node: Node, on_lost: Callable[["_Line", list[bytes]], None], *, sharded: bool
    ) -> None:
        self.node = node
        self.receivers: dict[bytes, Receiver] = {}
        self.ended = False
        self._on_lost = on_lost
        self._kinds = ("", "S") if sharded else ("",)
        self._unsent: asyncio.Queue[bytes] = asyncio.Queue()
        self._requests: deque[_Request] = deque()
        self._failure: RedisError = Unreachable(f"{node.endpoint} fell silent, or was replaced.")
        self._task = asyncio.create_task(self._run())
        self._task.add_done_callback(self._end)

    def join(self, channel: bytes, receiver: Receiver) -> _Request:
        self.receivers[channel] = receiver
        return self.send(*(pack(f"{kind}SUBSCRIBE", channel) for kind in self._kinds))

    def leave(self, channel: bytes) -> _Request:
        del self.receivers[channel]
        commands = (pack(f"{kind}UNSUBSCRIBE", channel) for kind in self._kinds)
        return self.send(*commands, leaving=channel)

    def send(self, *commands: bytes, leaving: bytes | None = None) -> _Request:
        request = _Request(asyncio.get_running_loop().create_future(), leaving)
        if self.ended:
            self._fail(request)
        else:
            self._requests.append(request)
            self._unsent.put_nowait(b"".join((*commands, pack("PING"))))
        return request

    async def wait_for(self, request: _Request) -> RedisError | None:
        """Returns why a request failed, if it did. One that is not answered ends the line."""
        await asyncio.wait([request.done], timeout=TIMEOUT_SECONDS)
        if not request.done.done():
            await self.close()
        return request.failure

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _run(self) -> None:
        try:
            await self.node.connect()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._write())
                while True:
                    self._take(await self.node.read_all())
        except* RedisError as errors:
            self._failure = Unreachable(str(errors.exceptions[0]))
        finally:
            await self.node.close()

    async def _write(self) -> None:
        while True:
            await self.node.write(await self._unsent.get())

    def _take(self, replies: list[Any]) -> None:
        moved = []
        for reply in replies:
            kind = reply[0] if isinstance(reply, list) else reply
            if kind == b"message" or kind == b"smessage":
                if receiver := self.receivers.get(reply[1]):
                    receiver(reply[2])
            elif kind in (b"pong", b"PONG"):
                self._requests.popleft().done.set_result(None)
            elif kind == b"sunsubscribe":
                asked = self._requests and self._requests[0].leaving == reply[1]
                if not asked and reply[1] in self.receivers:
                    self.leave(reply[1])  # Its plain subscription is still here.
                    moved.append(reply[1])
            elif isinstance(reply, ResponseError) and self._requests:
                # A full Redis 8 refuses new channels, and serves the rest.
                self._requests[0].failure = reply
            elif isinstance(reply, Exception):
                raise reply
        if moved:
            self._on_lost(self, moved)

    def _end(self, _: object) -> None:
        self.ended = True
        while self._requests:
            self._fail(self._requests.popleft())
        self._on_lost(self, list(self.receivers))

    def _fail(self, request: _Request) -> None:
        request.failure = self._failure
        request.done.set_result(None)
