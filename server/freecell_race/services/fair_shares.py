"""Whose turn it is: the address that has had least lately, and there the player who has."""

import time
from collections import Counter
from collections.abc import Callable, Sequence

from .askers import Asker

HALF_LIFE_SECONDS = 60
_FORGOTTEN_SECONDS = 0.01
_LITTLE_SECONDS = 0.15
"""Someone who has had a few ordinary hints ranks with those who have had none."""


class FairShares:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._faded_at = clock()
        self._used: dict[str | Asker, float] = {}
        """Seconds of work, by address and by asker."""

    def charge(self, asker: Asker, seconds: float) -> None:
        self._fade()
        for who in asker.address, asker:
            self._used[who] = self._used.get(who, 0) + seconds

    def rank(self, asker: Asker) -> tuple[float, float]:
        """Gives the key that orders askers. The lowest goes first."""
        return self._used.get(asker.address, 0), max(_LITTLE_SECONDS, self._used.get(asker, 0))

    def _fade(self) -> None:
        now = self._clock()
        if (passed := now - self._faded_at) >= 1:
            kept, self._faded_at = 0.5 ** (passed / HALF_LIFE_SECONDS), now
            faded = ((who, used * kept) for who, used in self._used.items())
            self._used = {who: used for who, used in faded if used > _FORGOTTEN_SECONDS}


def greediest(queue: Sequence[Asker]) -> int:
    """Finds the last place of whoever holds most, at the address that holds most."""
    addresses, askers = Counter(each.address for each in queue), Counter(queue)
    return max(range(len(queue)), key=lambda n: (addresses[queue[n].address], askers[queue[n]], n))
