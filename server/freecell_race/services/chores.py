"""Work that a hub does in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import TypeAlias

from ..store import StoreError
from . import metrics

log = logging.getLogger(__name__)

Chore: TypeAlias = Callable[[], Awaitable[object]]
Loop: TypeAlias = tuple[float, Chore]
"""A pause in seconds, and the work that follows each."""


class Chores:
    """Runs background tasks. Each is safe to drop, since a periodic check asks for it again."""

    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._asked_again: dict[Hashable, Chore] = {}
        self._stopped = False

    def start(self, key: Hashable, chore: Chore) -> None:
        """Runs a chore. While one with this key is under way, the latest waits to follow it."""
        if key in self._running:
            self._asked_again[key] = chore
        elif not self._stopped:
            self._running[key] = asyncio.create_task(self._run(key, chore))

    def repeat(self, seconds: float, chore: Chore) -> None:
        async def forever() -> None:
            while not self._stopped:
                await _attempt(chore)
                await asyncio.sleep(seconds)

        self.start(chore, forever)

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: Hashable, chore: Chore) -> None:
        try:
            await _attempt(chore)
            while key in self._asked_again and not self._stopped:
                await _attempt(self._asked_again.pop(key))
        finally:
            del self._running[key]


async def _attempt(chore: Chore) -> None:
    try:
        await chore()
    except StoreError as error:
        metrics.REDIS_ERRORS.inc()
        log.debug("A chore could not reach Redis: %s", error)
    except Exception:
        log.exception("A chore failed")
