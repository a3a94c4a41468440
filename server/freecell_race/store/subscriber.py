"""A hub's one subscription to Redis, shared by all the rooms that it follows."""

import asyncio
import math
from collections import deque
from collections.abc import Callable

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError as RedisConnectionError

from . import keys
from .database import TIMEOUT_SECONDS, Database, StoreError
from .updates import UPDATE, Update


class Subscriber:
    """Never reconnects unasked, as redis-py's own does: a caller must know that it missed some."""

    def __init__(self, database: Database, on_lost: Callable[[], None]) -> None:
        self._database = database
        self._on_lost = on_lost
        self._connection: AbstractConnection | None = None
        self._reader: asyncio.Task[None] | None = None
        self._sending = asyncio.Lock()
        self._listeners: dict[bytes, Callable[[Update], None]] = {}
        self._awaited: deque[asyncio.Future[bool]] = deque()

    async def follow(self, code: str, listener: Callable[[Update], None]) -> None:
        """Once this returns, `listener` gets the room's updates until the subscription is lost."""
        channel = keys.channel(code)
        self._listeners[channel.encode()] = listener
        await self._ask("SUBSCRIBE", channel)

    async def unfollow(self, code: str, listener: Callable[[Update], None]) -> None:
        channel = keys.channel(code)
        if self._listeners.get(channel.encode()) == listener:
            del self._listeners[channel.encode()]
            await self._ask("UNSUBSCRIBE", channel)

    async def check(self) -> None:
        """Notices a frozen Redis, whose silence looks like that of quiet rooms."""
        if self._connection:
            await self._ask("PING")

    async def close(self) -> None:
        if self._reader:
            self._reader.cancel()
            await asyncio.wait([self._reader])

    async def _ask(self, *command: str) -> None:
        answered = asyncio.get_running_loop().create_future()
        async with self._sending:
            connection = self._connection or await self._connect()
            self._awaited.append(answered)
            await connection.send_command(*command, check_health=False)
        await asyncio.wait([answered], timeout=TIMEOUT_SECONDS)
        if not answered.done():
            await self.close()
        if not (answered.done() and answered.result()):
            raise RedisConnectionError("The subscription was lost.")

    async def _connect(self) -> AbstractConnection:
        connection = self._database.new_connection()
        await connection.connect()  # type: ignore[no-untyped-call]
        self._connection = connection
        self._reader = asyncio.create_task(self._read(connection))
        return connection

    async def _read(self, connection: AbstractConnection) -> None:
        try:
            while True:
                reply = await connection.read_response(timeout=math.inf)
                if reply[0] != b"message":
                    self._awaited.popleft().set_result(True)
                elif listener := self._listeners.get(reply[1]):
                    listener(UPDATE.decode(reply[2]))
        except StoreError:
            pass
        finally:
            self._connection = None
            while self._awaited:
                self._awaited.popleft().set_result(False)
            self._on_lost()
            await connection.disconnect(nowait=True)
