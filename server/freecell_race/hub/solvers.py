"""Searches, in a few processes of low priority, so that none of them delays a move."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from ..phrases import t
from ..race.refusal import Refusal
from ..services.solver_process import become_solver

T = TypeVar("T")

PROCESSES = min(4, max(2, (os.cpu_count() or 1) - 1))
MAX_WAITING = 8 * PROCESSES
_LOWEST_PRIORITY = 19


class Solvers:
    def __init__(self, processes: int = PROCESSES, niceness: int = _LOWEST_PRIORITY) -> None:
        self._processes = processes
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0
        # People's requests leave one process free, so that a race never waits long for its bots.
        self._for_requests = asyncio.Semaphore(processes - 1)

    async def request(self, search: Callable[[], T]) -> T:
        """Run a search that someone asked for, or refuse at once if too many are waiting."""
        if self._waiting >= MAX_WAITING:
            raise Refusal("busy", t("The solver is busy. Try again in a moment."))
        self._waiting += 1
        try:
            async with self._for_requests:
                return await self.run(search)
        finally:
            self._waiting -= 1

    async def run(self, search: Callable[[], T]) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._processes, multiprocessing.get_context("spawn"), become_solver, (self._niceness,)
        )
        try:
            return await asyncio.wrap_future(pool.submit(search))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise Refusal("busy", t("The solver had to restart. Try again.")) from None

    def close(self) -> None:
        """Ends searches in progress too, since nobody is left to hear their answers."""
        if self._pool:
            for process in multiprocessing.active_children():
                process.terminate()
            self._pool.shutdown(cancel_futures=True)
