"""A hub's one subscription to Redis, shared by all the rooms that it follows."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from redis.exceptions import ResponseError

from . import keys
from .redis.database import Database, StoreError
from .redis.node import TIMEOUT_SECONDS, Node, Unreachable, pack
from .updates import UnknownUpdate, Update, read_update

log = logging.getLogger(__name__)

Listener: TypeAlias = Callable[[Update | UnknownUpdate], None]


class Subscriber:
    """Never reconnects unasked, as redis-py's own does: a caller must know that it missed some."""

    def __init__(self, database: Database, on_lost: Callable[[], None]) -> None:
        self._database = database
        self._on_lost = on_lost
        self._node: Node | None = None
        self._reader: asyncio.Task[None] | None = None
        self._sending = asyncio.Lock()
        self._listeners: dict[bytes, Listener] = {}
        self._awaited: deque[asyncio.Future[bool]] = deque()

    async def follow(self, code: str, listener: Listener) -> None:
        """Once this returns, `listener` gets the room's updates until the subscription is lost."""
        channel = keys.channel(code)
        self._listeners[channel.encode()] = listener
        await self._ask("SUBSCRIBE", channel)

    async def unfollow(self, code: str, listener: Listener) -> None:
        channel = keys.channel(code)
        if self._listeners.get(channel.encode()) == listener:
            del self._listeners[channel.encode()]
            await self._ask("UNSUBSCRIBE", channel)

    async def check(self) -> None:
        """Notices a frozen or replaced master, whose silence looks like that of quiet rooms."""
        if self._node:
            await self._ask("PING")

    async def close(self) -> None:
        if self._reader:
            self._reader.cancel()
            await asyncio.wait([self._reader])

    async def _ask(self, *command: str) -> None:
        answered = asyncio.get_running_loop().create_future()
        async with self._sending:
            if self._node and not self._database.is_master(self._node):
                await self.close()
            node = self._node or await self._connect()
            self._awaited.append(answered)
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await node.write(pack(*command))
        await asyncio.wait([answered], timeout=TIMEOUT_SECONDS)
        if not answered.done():
            await self.close()
        if not (answered.done() and answered.result()):
            raise Unreachable("The subscription was lost or refused.")

    async def _connect(self) -> Node:
        self._node = await self._database.any_master()
        self._reader = asyncio.create_task(self._read(self._node))
        return self._node

    def _deliver(self, channel: bytes, published: bytes) -> None:
        """An update that is dropped leaves a gap, on which its own room reloads."""
        if (listener := self._listeners.get(channel)) and (update := read_update(published)):
            try:
                listener(update)
            except Exception:
                log.exception("A room could not take an update")

    async def _read(self, node: Node) -> None:
        try:
            while True:
                for reply in await node.read_all():
                    if isinstance(reply, list) and reply[0] == b"message":
                        self._deliver(reply[1], reply[2])
                    elif isinstance(reply, Exception) and not isinstance(reply, ResponseError):
                        raise reply
                    else:  # A full Redis 8 refuses new channels, and serves the rest.
                        self._awaited.popleft().set_result(not isinstance(reply, ResponseError))
        except StoreError:
            pass
        finally:
            self._node = None
            while self._awaited:
                self._awaited.popleft().set_result(False)
            self._on_lost()
            await node.close()
