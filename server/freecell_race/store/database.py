"""The one place where Redis clients are built and commands are sent."""

import asyncio
from collections.abc import Sequence
from typing import Any, TypeAlias

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisError

from .scripts import Script

StoreError = RedisError
"""Redis is away, full or refusing. A write that fails this way may still have been made."""

TIMEOUT_SECONDS = 3

Argument: TypeAlias = str | bytes | int
_Queued: TypeAlias = tuple[tuple[Argument, ...], "asyncio.Future[Any]"]


class Database:
    """Commands that fall in the same moment share one pipeline, and so one write to disk."""

    def __init__(self, url: str) -> None:
        self._pool = BlockingConnectionPool.from_url(
            url,
            protocol=2,
            # A retry would run a script twice when only its reply was lost.
            retry=Retry(NoBackoff(), 0),
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
        )
        self._redis = Redis(connection_pool=self._pool)
        self._queue: list[_Queued] = []
        self._sender: asyncio.Task[None] | None = None

    def call(self, *command: Argument) -> "asyncio.Future[Any]":
        reply = asyncio.get_running_loop().create_future()
        self._queue.append((command, reply))
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())
        return reply

    async def run(self, script: Script, keys: Sequence[str], *arguments: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *arguments)
        except NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *arguments)

    def new_connection(self) -> AbstractConnection:
        """A connection outside the pool, for subscribing."""
        return self._pool.connection_class(**self._pool.connection_kwargs)

    async def close(self) -> None:
        if self._sender:
            self._sender.cancel()
            await asyncio.wait([self._sender])
        await self._pool.disconnect()

    async def _send_all(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            for (_, reply), answer in zip(batch, await self._send(batch), strict=True):
                if reply.cancelled():
                    continue
                if isinstance(answer, Exception):
                    reply.set_exception(answer)
                else:
                    reply.set_result(answer)

    async def _send(self, batch: list[_Queued]) -> list[Any]:
        pipeline = self._redis.pipeline(transaction=False)
        for command, _ in batch:
            pipeline.execute_command(*command)
        try:
            return await pipeline.execute(raise_on_error=False)
        except Exception as error:  # Each caller gets it, whatever it is.
            return [error] * len(batch)
