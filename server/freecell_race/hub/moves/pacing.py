"""A busy hub works in batches, as a network card coalesces its interrupts.

Woken for each move, a hub spends much of its time on waking: system calls, cold caches, and a write
to disk for every few moves. If it naps instead, moves gather in the kernel and are then read,
checked, stored and acknowledged together. The price is that a move waits for its batch,
which no player sees, because the browser has already shown it.
"""

import asyncio
import time

from ...store import Store

BATCH_SECONDS = 0.016
BUSY_RACERS = 75
"""Who move within one look. One racer's burst is no crowd, and would only be slowed."""

_LOOK_SECONDS = 0.25
_TURNS_OF_THE_LOOP = 4
"""Enough for what has been read to get as far as Redis, or as the sockets."""


async def pace(store: Store) -> None:
    """Watches how many racers are moving, and works in batches for as long as they are many."""
    await asyncio.sleep(_LOOK_SECONDS)
    while store.steps.count_movers() >= BUSY_RACERS:
        until = time.monotonic() + _LOOK_SECONDS
        with store.steps.held():
            while time.monotonic() < until:
                await _batch(store)


async def _batch(store: Store) -> None:
    ends = time.monotonic() + BATCH_SECONDS
    await _let_others_run()
    store.steps.flush()
    await _let_others_run()
    # Work that needs several answers from Redis gets them now, rather than one in each batch.
    while (left := ends - time.monotonic()) > 0 and await store.wait_for_answers(left):
        await _let_others_run()
    # Blocking is the point: the loop's own sleep would end at the first frame.
    time.sleep(max(0, ends - time.monotonic()))  # noqa: ASYNC251


async def _let_others_run() -> None:
    for _ in range(_TURNS_OF_THE_LOOP):
        await asyncio.sleep(0)
