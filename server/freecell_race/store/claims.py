"""Giving work that every hub can see to one of them.

A hub renews its claim while it works, so a dead or frozen hub's soon lapses. A claim only saves
effort: the work must still be safe to do twice.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import TypeAlias

from . import keys
from .redis.database import Database, StoreError
from .redis.node import Argument
from .redis.scripts import Script

LEASE_MS = 2000
_RENEW_SECONDS = 0.5

_CLAIM, _KEEP = Script("claim"), Script("keep_claim")

Claim: TypeAlias = AbstractAsyncContextManager[bool]
"""Gives True to the one hub that is to do the work, which holds it until the block ends."""


class Claims:
    def __init__(self, database: Database) -> None:
        self._database = database

    def on(self, work: str) -> Claim:
        return self._hold([keys.claim(work)])

    def on_deadline(self, code: str, deadline: int) -> Claim:
        """Claims a room's deadline. Nobody gets one that has been met or moved."""
        partition = keys.partition_of(code)
        claim = keys.claim_in(partition, f"deadline:{code}:{deadline}")
        return self._hold([claim, keys.deadlines(partition)], code, deadline)

    def on_recording(self, race: str) -> Claim:
        """Claims an ended race. Nobody gets one that has been recorded."""
        partition = keys.partition_of_id(race)
        claim = keys.claim_in(partition, f"record:{race}")
        return self._hold([claim, keys.unrecorded(partition)], race)

    async def once_in(self, seconds: int, name: str, work: Callable[[], Awaitable[object]]) -> None:
        """Does some work, unless a hub is doing it or has done it within so many seconds."""
        async with self._hold([keys.claim(name)], rest_ms=seconds * 1000) as mine:
            if mine:
                await work()

    @asynccontextmanager
    async def _hold(
        self, touched: list[str], *queued: Argument, rest_ms: int = 0
    ) -> AsyncIterator[bool]:
        claim, holder = touched[0], secrets.token_hex(8)
        if not await self._database.run(_CLAIM, touched, holder, LEASE_MS, *queued):
            yield False
            return
        renewing = asyncio.create_task(self._renew(claim, holder))
        stopping = False
        try:
            yield True
        except asyncio.CancelledError:
            stopping = True  # Its claim lapses, so a hub that stops need not wait for Redis.
            raise
        finally:
            renewing.cancel()
            if not stopping:
                await self._keep(claim, holder, rest_ms)

    async def _renew(self, claim: str, holder: str) -> None:
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            await self._keep(claim, holder, LEASE_MS)

    async def _keep(self, claim: str, holder: str, for_ms: int) -> None:
        with suppress(StoreError):
            await self._database.run(_KEEP, [claim], holder, for_ms)
