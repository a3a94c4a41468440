"""What runs first in a solver's process. It imports little, so that the process starts soon."""

import multiprocessing
import os
import random
import signal
import threading

from ..games import GameType


def become_solver(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def draw(game: GameType, up_to: int | None = None) -> int:
    """Draws a winnable deal from the system's chance, which cannot be sent to a process."""
    return game.draw(random.SystemRandom(), up_to)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
