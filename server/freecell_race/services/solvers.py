"""Searches, in a few processes of low priority, shared fairly among those who ask.

One process is kept for short tries, so an ordinary hint never waits for a long search to end. A
search that outlasts its tries begins again when one of the other processes is free.
"""

import asyncio
import math
import multiprocessing
import os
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
    tried: int = 0
    answer: asyncio.Future[Any] = field(default_factory=asyncio.Future)

    def fail(self, error: Exception) -> None:
        if not self.answer.done():
            self.answer.set_exception(error)


class Solvers:
    def __init__(
        self,
        processes: int = PROCESSES,
        niceness: int = _LOWEST_PRIORITY,
        tries: Sequence[float] = TRIES,
    ) -> None:
        """Makes a pool. With no `tries`, every process runs its search to the end."""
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
        answer: T = await self._wait_for(_Search(search, asker, refusable=True))
        return answer

    async def run(self, search: Callable[[], T], asker: Asker = _NOBODY) -> T:
        """Runs a search that a race needs, however long the queue is."""
        answer: T = await self._wait_for(_Search(search, asker, refusable=False))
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
            refused = requests[greediest([each.asker for each in requests])]
            self._waiting.remove(refused)
            refused.fail(_busy())
        self._start_next()
        if search in self._waiting:
            self._cut_later_try(search.asker)
        try:
            return await search.answer
        finally:  # If the caller was cancelled, the search is dropped wherever it has got to.
            if search in self._waiting:
                self._waiting.remove(search)
            for slot, running in self._running.items():
                if running is search:
                    self._allowances[slot] = 0

    def _cut_later_try(self, newcomer: Asker) -> None:
        """Interrupts a try that is not a first, for someone whose turn it is. It is made again."""
        for slot, running in self._running.items():
            is_later_try = running.tried > 1 and 0 < self._allowances[slot] < math.inf
            if is_later_try and self._shares.rank(newcomer) < self._shares.rank(running.asker):
                self._allowances[slot] = 0
                running.tried -= 1

    def _start_next(self) -> None:
        for slot in set(range(self._processes)) - self._running.keys():
            untimed = sum(self._allowances[each] == math.inf for each in self._running)
            to_the_end = untimed < self._most_untimed
            ready = [x for x in self._waiting if to_the_end or x.tried < len(self._tries)]
            if ready:
                # Of equals the latest, so that a backlog under many new names holds nobody up.
                search = min(reversed(ready), key=lambda each: self._shares.rank(each.asker))
                self._waiting.remove(search)
                self._allowances[slot] = math.inf if to_the_end else self._tries[search.tried]
                search.tried += not to_the_end
                self._start(search, slot)

    def _start(self, search: _Search, slot: int) -> None:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._processes, _SPAWN, become_solver, (self._niceness, self._allowances)
        )

        async def outcome() -> Any:
            return await asyncio.wrap_future(pool.submit(search_in, slot, search.work))

        self._running[slot] = search
        asyncio.create_task(outcome()).add_done_callback(partial(self._ended, slot, pool))

    def _ended(self, slot: int, pool: ProcessPoolExecutor, outcome: asyncio.Task[Any]) -> None:
        search = self._running.pop(slot)
        try:
            found, seconds = outcome.result()
        except asyncio.CancelledError:  # The hub is closing.
            search.answer.cancel()
            return
        except OutOfTime as interrupted:
            self._shares.charge(search.asker, *interrupted.args)
            if not search.answer.done():
                self._waiting.insert(0, search)
        except BrokenProcessPool:
            self._pool = None if self._pool is pool else self._pool
            search.fail(Refusal("busy", t("The solver had to restart. Try again.")))
        except Exception as error:
            search.fail(error)
        else:
            self._shares.charge(search.asker, seconds)
            if not search.answer.done():
                search.answer.set_result(found)
        self._start_next()


def _busy() -> Refusal:
    return Refusal("busy", t("The solver is busy. Try again in a moment."))


async def while_wanted(work: Awaitable[T], wanted: Callable[[], Awaitable[bool]]) -> T:
    """Waits for a search, and drops it with a refusal once nobody wants its answer."""
    task = asyncio.ensure_future(work)
    try:
        while not (await asyncio.wait([task], timeout=WANTED_SECONDS))[0]:
            if not await wanted() and not task.done():
                raise _busy()
        return task.result()
    finally:
        task.cancel()
