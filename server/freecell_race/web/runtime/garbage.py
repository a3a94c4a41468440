"""When to look for cycles among old objects, which stalls every move while it lasts.

Python looks whenever a quarter as many new objects have survived as it has old ones, and under load
those that are merely in flight soon add up to that. Here it is done when memory has doubled, and
new sockets do not account for it: a crowd's arrival leaves little to collect.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_YOUNG_THRESHOLDS = 5000, 1
_NEVER = 2**31 - 1
_LOOK_SECONDS = 2
_LEAST_GROWTH_BLOCKS = 20_000
"""About 2 MB, or what 150 closed sockets leave."""
_BLOCKS_A_SOCKET = 250
"""While it is open."""
_BLOCKS_A_GAME, _MOST_GAMES = 250, 2000
"""Any socket may be a racer's, but one core serves no more racers than this."""


async def collect_as_memory_grows(sockets: Callable[[], int] = lambda: 0) -> None:
    gc.freeze()  # The program itself.
    gc.set_threshold(*_YOUNG_THRESHOLDS, _NEVER)
    program, kept = sys.getallocatedblocks(), 0
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        in_sockets = sockets() * _BLOCKS_A_SOCKET + min(sockets(), _MOST_GAMES) * _BLOCKS_A_GAME
        live = in_sockets + kept
        if sys.getallocatedblocks() - program - live > max(_LEAST_GROWTH_BLOCKS, live):
            gc.collect()
            kept = max(0, sys.getallocatedblocks() - program - in_sockets)
