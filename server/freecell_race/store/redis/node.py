"""A connection to one Redis process: the one place where clients are built."""

import asyncio
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

import hiredis
from redis import exceptions
from redis._parsers.hiredis import NOT_ENOUGH_DATA
from redis.asyncio.connection import (
    AbstractConnection,
    Connection,
    SSLConnection,
    UnixDomainSocketConnection,
)
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError, ResponseError

from .address import Address, Endpoint, Login

OLDEST_REDIS = 7
TIMEOUT_SECONDS = 3

_TOO_OLD = f"Redis {OLDEST_REDIS} or newer is needed."

Argument: TypeAlias = str | bytes | int | float


class Unreachable(exceptions.ConnectionError):
    """The message is a sentence that names the node, and never a password."""


class LoginRefused(Unreachable):
    pass


def pack(*command: Argument) -> bytes:
    return hiredis.pack_command(command)  # type: ignore[arg-type, no-any-return]


class Node:
    """Connects only when told to, and never sends anything twice. Replies are as Redis gave them.

    Only one task at a time may wait for replies.
    """

    def __init__(self, address: Address, endpoint: Endpoint, login: Login | None = None) -> None:
        self.endpoint = endpoint
        self.mode = ""
        """Once connected: standalone, cluster or sentinel."""
        self._address = address
        self._login = login or address.login
        self._connection = self._build()

    async def connect(self) -> None:
        """Log in, and make sure that this is a Sentinel or a master that is new enough."""
        await self.close()
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._connection.connect()  # type: ignore[no-untyped-call]
                await self.write(pack("HELLO", 2))
                flat = await self.read()
            hello = dict(zip(flat[::2], flat[1::2], strict=True))
            self.mode, version = hello[b"mode"].decode(), hello[b"version"].decode()
            if self.mode != "sentinel" and int(version.split(".")[0]) < OLDEST_REDIS:
                raise Unreachable(f"{self.endpoint} is Redis {version}. {_TOO_OLD}")
            if hello.get(b"role") == b"replica" and self.mode != "cluster":
                raise Unreachable(f"{self.endpoint} is a replica, and a master is needed.")
        except (RedisError, TimeoutError) as error:
            await self.close()
            raise self._explain(error) from None

    async def is_open(self) -> bool:
        """False too if Redis has hung up since the last reply. Not for a subscription."""
        try:
            return self._connection.is_connected and not await self._connection.can_read()
        except RedisError:
            return False

    async def ask(self, *command: Argument) -> Any:
        (answer,) = await self.exchange([pack(*command)])
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def exchange(self, commands: Sequence[bytes]) -> list[Any]:
        """Send packed commands in one write. Each gets its reply, or else an exception."""
        answers: list[Any] = []
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self.write(b"".join(commands))
                for _ in commands:
                    try:
                        answers.append(await self.read())
                    except ResponseError as refusal:
                        answers.append(refusal)
        except (RedisError, TimeoutError) as error:
            await self.close()
            answers += [self._explain(error)] * (len(commands) - len(answers))
        return answers

    async def track(self, prefix: str, on_change: Callable[[list[bytes] | None], None]) -> None:
        """From now on, ahead of each reply, hear which keys have changed; None means all of them.

        Over RESP3, because RESP2 needs a subscription for it, which a full Redis 8 refuses.
        """

        async def on_push(message: list[Any]) -> None:
            on_change(message[1])

        parser: Any = self._connection._parser  # redis-py has no public way to hear these.
        parser.set_invalidation_push_handler(on_push)
        await self.ask("HELLO", 3)
        await self.ask("CLIENT", "TRACKING", "ON", "BCAST", "PREFIX", prefix)

    async def write(self, packed: bytes) -> None:
        if not self._connection.is_connected:  # redis-py would connect again, unasked.
            raise Unreachable(f"The connection to {self.endpoint} was lost.")
        await self._connection.send_packed_command(packed, check_health=False)

    async def read(self) -> Any:
        return await self._connection.read_response(timeout=math.inf)

    async def read_all(self) -> list[Any]:
        """The next reply and all that came with it, past redis-py's three coroutines for each."""
        try:
            first = await self.read()
        except ResponseError as refusal:
            first = refusal
        parser: Any = self._connection._parser
        return [first, *iter(parser._reader.gets, NOT_ENOUGH_DATA)]

    async def close(self) -> None:
        with suppress(RedisError):
            await self._connection.disconnect(nowait=True)

    def _build(self) -> AbstractConnection:
        settings: dict[str, Any] = {
            **vars(self._login),
            "protocol": 2,
            "driver_info": None,
            "retry": Retry(NoBackoff(), 0),
            # One timer for a whole exchange costs less than redis-py's one for each reply.
            "socket_timeout": None,
            "socket_connect_timeout": None,
        }
        host, port = self.endpoint
        if port is None:
            return UnixDomainSocketConnection(path=host, **settings)
        if self._address.tls is None:
            return Connection(host=host, port=port, **settings)
        settings |= self._address.tls
        return SSLConnection(host=host, port=port, **settings)

    def _explain(self, error: Exception) -> Unreachable:
        # Redis quotes the arguments of a command that it does not know, and AUTH's are secret.
        said = str(error).partition(", with args")[0].rstrip(". ")
        match error:
            case Unreachable():
                return error
            case exceptions.AuthenticationError() if self._login.password:
                return LoginRefused(f"{self.endpoint} refused the user name or password.")
            case exceptions.AuthenticationError():
                return LoginRefused(f"{self.endpoint} needs a password, and the URL gives none.")
            case TimeoutError():
                problem = f"did not answer within {TIMEOUT_SECONDS} seconds."
            case exceptions.InvalidResponse():
                problem = "does not answer like a Redis."
            case ResponseError() if "HELLO" in said:
                problem = f"does not know the command HELLO. {_TOO_OLD}"
            case _ if "CERTIFICATE_VERIFY_FAILED" in said:
                why = said.partition("verify failed: ")[2].partition(" (_ssl")[0].rstrip(".")
                problem = f"is not trusted ({why}). Name a private CA with ?ssl_ca_certs=FILE."
            case exceptions.ConnectionError() if not self.mode and "reading" in said:
                problem = "hung up. Check whether it needs rediss://, or a client certificate."
            case _:
                problem = f"failed: {said}."
        return Unreachable(f"{self.endpoint} {problem}")
