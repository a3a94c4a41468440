"""Doing the store's jobs: each kind has a handler, and one that fails is tried again."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from ..durations import HOUR_MS
from ..race.refusal import Refusal
from ..store import StoreError
from ..store.jobs import Jobs, Lease

log = logging.getLogger(__name__)

FIRST_RETRY_MS = 1000
LONGEST_RETRY_MS = HOUR_MS

W = TypeVar("W", bound=Struct)


class TryAgain(Exception):
    """A handler cannot do its job yet. With no `wait_ms`, each try waits twice as long."""

    def __init__(self, wait_ms: int | None = None) -> None:
        self.wait_ms = wait_ms


class _Tagged(Struct):
    type: str


def retry_wait_ms(tries: int) -> int:
    return min(FIRST_RETRY_MS << min(tries - 1, 30), LONGEST_RETRY_MS)


def _will_pass(error: Exception) -> bool:
    waits = isinstance(error, Refusal) and error.code in ("busy", "upgrade_pending")
    return waits or isinstance(error, StoreError)


class JobRunner:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._handlers: dict[object, tuple[type, Callable[[Lease[Any]], Awaitable[None]]]] = {}

    def handle(self, kind: type[W], handler: Callable[[Lease[W]], Awaitable[None]]) -> None:
        self._handlers[kind.__struct_config__.tag] = kind, handler

    async def run(self, lease: Lease[bytes]) -> None:
        """Does a job. One of a later release's kinds is left for a hub that knows it."""
        tag = msgspec.json.decode(lease.work, type=_Tagged).type
        if tag not in self._handlers:
            return
        kind, handler = self._handlers[tag]
        try:
            await handler(replace(lease, work=msgspec.json.decode(lease.work, type=kind)))
        except TryAgain as again:
            await self._jobs.put_off(lease, again.wait_ms or retry_wait_ms(lease.tries))
        except Exception as error:
            if passes := _will_pass(error):
                log.debug("A job has to wait: %s", error)
            else:
                log.exception("A job failed", extra={"job": tag, "tries": lease.tries})
            await self._jobs.put_off(lease, retry_wait_ms(1 if passes else lease.tries))
        else:
            await self._jobs.finish(lease)
