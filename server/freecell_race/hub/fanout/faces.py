"""Which of a racer's stored steps first showed which faces."""

from itertools import chain

from ...games import Shown


class TurnedCards:
    """Holds only what stored steps showed. A play may be a step ahead, so it is never asked."""

    __slots__ = ("_by_step", "n")

    def __init__(self) -> None:
        self.n = 0
        """The number of steps that it covers."""
        self._by_step: dict[int, Shown] = {}

    def note(self, n: int, shown: Shown) -> None:
        if n == self.n + 1:
            self.n = n
            if shown:
                self._by_step[n] = shown

    def by_step(self, n: int) -> Shown:
        return self._by_step.get(n, ())

    @property
    def so_far(self) -> Shown:
        return tuple(chain.from_iterable(self._by_step.values()))


def together(*parts: Shown) -> Shown:
    """Lists each card once, in the order of the ids."""
    return tuple(sorted(set(chain(*parts))))
