"""Redis's time, without asking Redis each time."""

import time


class Clock:
    def __init__(self) -> None:
        self._offset = time.time() * 1000 - _monotonic_ms()

    def set(self, redis_now: int) -> None:
        """The reading is as old as its trip here, so this clock is never ahead of Redis's."""
        self._offset = redis_now - _monotonic_ms()

    def now(self) -> int:
        return int(_monotonic_ms() + self._offset)


def _monotonic_ms() -> float:
    return time.monotonic() * 1000
