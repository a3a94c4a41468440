"""Searches, in a few processes of low priority, shared fairly among those who ask.

One process is kept for short tries, so an ordinary hint never waits for a long search to end. A
search that outlasts its tries begins again when one of the other processes is free.
"""

import asyncio
import math
import multiprocessing
import os
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from ..phrases import t
from ..race.refusal import Refusal
from .askers import Asker
from .fair_shares import FairShares, greediest
from .solver_process import OutOfTime, become_solver, search_in

T = TypeVar("T")

PROCESSES = min(4, max(2, (os.cpu_count() or 1) - 1))
MAX_WAITING = 256
"""Requests. A whole class may ask at once."""
TRIES = (0.2, 1.5)
"""Seconds of processor time."""
WANTED_SECONDS = 0.5
_LOWEST_PRIORITY = 19
_NOBODY = Asker()

_SPAWN = multiprocessing.get_context("spawn")


@dataclass(eq=False)
class _Search:
    work: Callable[[], Any]
    asker: Asker
    refusable: bool
    tries: list[float]
    """Those that it has left."""
    answer: asyncio.Future[Any] = field(default_factory=asyncio.Future)


class Solvers:
    def __init__(
        self,
        processes: int = PROCESSES,
        niceness: int = _LOWEST_PRIORITY,
        tries: Sequence[float] = TRIES,
    ) -> None:
        """With no `tries`, every process runs its search to the end."""
        self._processes = processes
        self._niceness = niceness
        self._tries = tries
        self._most_untimed = processes - 1 if tries else processes
        self._pool: ProcessPoolExecutor | None = None
        self._shares = FairShares()
        self._waiting: list[_Search] = []
        self._running: dict[int, _Search] = {}
        self._allowances = _SPAWN.RawArray("d", processes)
        """The seconds that the search in each slot may take. The processes read it as they go."""

    async def request(self, search: Callable[[], T], asker: Asker = _NOBODY) -> T:
        """Runs a search that someone asked for. A full queue refuses whoever has most in it."""
        answer: T = await self._wait_for(_Search(search, asker, True, list(self._tries)))
        return answer

    async def run(self, search: Callable[[], T], asker: Asker = _NOBODY) -> T:
        """Runs a search that a race needs, however long the queue is."""
        answer: T = await self._wait_for(_Search(search, asker, False, list(self._tries)))
        return answer

    def close(self) -> None:
        """Ends searches in progress too, since nobody is left to hear their answers."""
        self._waiting.clear()
        if self._pool:
            for process in multiprocessing.active_children():
                process.terminate()
            self._pool.shutdown(cancel_futures=True)

    async def _wait_for(self, search: _Search) -> Any:
        self._waiting.append(search)
        requests = [each for each in self._waiting if each.refusable]
        if len(requests) > MAX_WAITING:
            self._refuse(requests[greediest([each.asker for each in requests])])
        self._start_next()
        try:
            return await search.answer
        finally:  # If the caller was cancelled, the search is dropped wherever it has got to.
            if search in self._waiting:
                self._waiting.remove(search)
            for slot, running in self._running.items():
                if running is search:
                    self._allowances[slot] = 0

    def _refuse(self, search: _Search) -> None:
        self._waiting.remove(search)
        if not search.answer.done():
            busy = Refusal("busy", t("The solver is busy. Try again in a moment."))
            search.answer.set_exception(busy)

    def _start_next(self) -> None:
        for slot in set(range(self._processes)) - self._running.keys():
            untimed = sum(self._allowances[each] == math.inf for each in self._running)
            to_the_end = untimed < self._most_untimed
            if ready := [each for each in self._waiting if to_the_end or each.tries]:
                search = min(ready, key=lambda each: self._shares.rank(each.asker))
                self._waiting.remove(search)
                self._allowances[slot] = math.inf if to_the_end else search.tries.pop(0)
                self._start(search, slot)

    def _start(self, search: _Search, slot: int) -> None:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._processes, _SPAWN, become_solver, (self._niceness, self._allowances)
        )

        async def outcome() -> Any:
            return await asyncio.wrap_future(pool.submit(search_in, slot, search.work))

        self._running[slot] = search
        ended = partial(self._ended, slot, pool, time.monotonic())
        asyncio.create_task(outcome()).add_done_callback(ended)

    def _ended(
        self, slot: int, pool: ProcessPoolExecutor, began: float, outcome: asyncio.Task[Any]
    ) -> None:
        search = self._running.pop(slot)
        self._shares.charge(search.asker, time.monotonic() - began)
        if outcome.cancelled():
            search.answer.cancel()
            return
        error = outcome.exception()
        if isinstance(error, BrokenProcessPool):
            self._pool = None if self._pool is pool else self._pool
            error = Refusal("busy", t("The solver had to restart. Try again."))
        if not search.answer.done():
            if isinstance(error, OutOfTime):
                self._waiting.append(search)
            elif error:
                search.answer.set_exception(error)
            else:
                search.answer.set_result(outcome.result())
        self._start_next()


async def while_wanted(work: Awaitable[T], wanted: Callable[[], Awaitable[bool]]) -> T:
    """Waits for a search, and drops it with a refusal once nobody wants its answer."""
    task = asyncio.ensure_future(work)
    try:
        while not (await asyncio.wait([task], timeout=WANTED_SECONDS))[0]:
            if not await wanted() and not task.done():
                raise Refusal("busy", t("The solver is busy. Try again in a moment."))
        return task.result()
    finally:
        task.cancel()
