"""Redis's time, without asking Redis each time."""

import time
from collections.abc import Awaitable

_SLOWEST_READING_MS = 1000


class Clock:
    def __init__(self) -> None:
        self._offset = time.time() * 1000 - _monotonic_ms()

    async def set(self, reading: Awaitable[int]) -> None:
        """Sets the clock by a reading of Redis's.

        A reading is as old as its trip here, so this clock is never ahead of Redis's.
        """
        asked = _monotonic_ms()
        redis_now = await reading
        if _monotonic_ms() - asked < _SLOWEST_READING_MS:
            self._offset = redis_now - _monotonic_ms()

    def now(self) -> int:
        return int(_monotonic_ms() + self._offset)


def _monotonic_ms() -> float:
    return time.monotonic() * 1000
