"""When to look for cycles among old objects, which stalls every move while it lasts.

Python looks whenever a quarter as many new objects have survived as it has old ones, and under load
those that are merely in flight soon add up to that. Here it is done when memory has really grown.
"""

import asyncio
import gc
import sys

_YOUNG_THRESHOLDS = 5000, 1
_NEVER = 2**31 - 1
_LOOK_SECONDS = 2
_LEAST_GROWTH_BLOCKS = 20_000
"""About 2 MB, or what 150 closed sockets leave."""


async def collect_as_memory_grows() -> None:
    gc.freeze()  # The program itself.
    gc.set_threshold(*_YOUNG_THRESHOLDS, _NEVER)
    program = live = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        if sys.getallocatedblocks() - live > max(_LEAST_GROWTH_BLOCKS, live - program):
            gc.collect()
            live = sys.getallocatedblocks()
