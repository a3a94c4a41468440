"""All that leans on the insides of redis-py and hiredis. Reread it before raising their versions.

redis-py supplies the socket, TLS, the login and the parser. Its clients and pools are not used.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

import hiredis
from redis._parsers.hiredis import NOT_ENOUGH_DATA
from redis.asyncio import Redis
from redis.asyncio.connection import (
    AbstractConnection,
    Connection,
    SSLConnection,
    UnixDomainSocketConnection,
)
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from .address import Endpoint, Login
from .errors import RedisError, ResponseError, Unreachable

Argument: TypeAlias = str | bytes | int | float

SLOTS = REDIS_CLUSTER_HASH_SLOTS

SHAPES: dict[Any, Any] = dict(Redis(protocol=2).response_callbacks)
"""redis-py's conversions of replies, by command: HGETALL gives a dict, and so on."""


def pack(*command: Argument) -> bytes:
    return hiredis.pack_command(command)  # type: ignore[arg-type, no-any-return]


def slot_of(key: Argument) -> int:
    return key_slot(key if isinstance(key, bytes) else str(key).encode())


class Socket:
    """One of redis-py's connections, with its retries, timers and reconnection turned off."""

    def __init__(self, endpoint: Endpoint, login: Login, tls: dict[str, str | bool] | None) -> None:
        self.endpoint = endpoint
        self._connection = _build(endpoint, login, tls)

    async def _open(self) -> None:
        await self._connection.connect()  # type: ignore[no-untyped-call]

    async def is_open(self) -> bool:
        """False too if Redis has hung up since the last reply. Not for a subscription."""
        try:
            return self._connection.is_connected and not await self._connection.can_read()
        except RedisError:
            return False

    async def write(self, packed: bytes) -> None:
        if not self._connection.is_connected:  # redis-py would connect again, unasked.
            raise Unreachable(f"The connection to {self.endpoint} was lost.")
        await self._connection.send_packed_command(packed, check_health=False)

    async def read(self) -> Any:
        return await self._connection.read_response(timeout=math.inf)

    async def read_all(self) -> list[Any]:
        """Reads a reply and all that came with it, past redis-py's three coroutines for each."""
        try:
            first = await self.read()
        except ResponseError as refusal:
            first = refusal
        parser: Any = self._connection._parser
        return [first, *iter(parser._reader.gets, NOT_ENOUGH_DATA)]

    def _hear_invalidations(self, on_change: Callable[[list[bytes] | None], None]) -> None:
        async def on_push(message: list[Any]) -> None:
            on_change(message[1])

        parser: Any = self._connection._parser
        parser.set_invalidation_push_handler(on_push)

    async def close(self) -> None:
        with suppress(RedisError):
            await self._connection.disconnect(nowait=True)


def _build(
    endpoint: Endpoint, login: Login, tls: dict[str, str | bool] | None
) -> AbstractConnection:
    settings: dict[str, Any] = {
        **vars(login),
        "protocol": 2,
        "driver_info": None,
        "retry": Retry(NoBackoff(), 0),
        # One timer for a whole exchange costs less than redis-py's one for each reply.
        "socket_timeout": None,
        "socket_connect_timeout": None,
    }
    host, port = endpoint
    if port is None:
        return UnixDomainSocketConnection(path=host, **settings)
    if tls is None:
        return Connection(host=host, port=port, **settings)
    settings |= tls
    return SSLConnection(host=host, port=port, **settings)
