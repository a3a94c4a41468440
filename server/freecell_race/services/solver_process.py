"""What runs first in a solver's process. It imports little, so that the process starts soon."""

import multiprocessing
import os
import random
import signal
import threading
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from ..games import GameType

T = TypeVar("T")

_CHECK_SECONDS = 0.05

_allowances: Sequence[float] = ()
"""Memory that the hub writes: the processor time that the search in each slot may take."""


class OutOfTime(Exception):
    """A search used up its allowance. Its argument is the seconds that it took."""


def become_solver(niceness: int, allowances: Sequence[float]) -> None:
    global _allowances
    _allowances = allowances
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def search_in(slot: int, search: Callable[[], T]) -> tuple[T, float]:
    """Runs a search and times it, or interrupts it once it is past its slot's allowance."""
    began = time.process_time()

    def check(*_: object) -> None:
        if (took := time.process_time() - began) > _allowances[slot]:
            signal.signal(signal.SIGPROF, signal.SIG_IGN)
            raise OutOfTime(took)

    signal.signal(signal.SIGPROF, check)
    signal.setitimer(signal.ITIMER_PROF, _CHECK_SECONDS, _CHECK_SECONDS)
    try:
        return search(), time.process_time() - began
    finally:
        signal.signal(signal.SIGPROF, signal.SIG_IGN)


def draw(game: GameType, up_to: int | None = None) -> int:
    """Draws a winnable deal from the system's chance, which cannot be sent to a process."""
    return game.draw(random.SystemRandom(), up_to)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
