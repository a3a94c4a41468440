"""One racer's steps in eight bytes each. As objects they would be a quarter of a hub's memory."""

from array import array
from collections.abc import Iterable, Iterator

from ...protocol.views import StepView
from ...race.steps import Action, Step

_ACTIONS: list[Action] = []
"""Every action seen so far. Only legal ones are stored, and there are a few thousand of those."""
_NUMBERS: dict[Action, int] = {}
_ACTION_BITS, _HOME_BITS = 16, 7


class PackedSteps:
    __slots__ = ("_packed", "_player", "home", "n", "progress")

    def __init__(self, player: str, steps: Iterable[Step] = ()) -> None:
        self._player = player
        self._packed = array("q")
        self.n = self.home = 0
        """As in the latest step."""
        self.progress: int | None = 0
        """As in the latest step. The others' is not kept."""
        for step in steps:
            self.append(step)

    def __iter__(self) -> Iterator[Step]:
        return map(self.numbered, range(1, self.n + 1))

    def is_same_as(self, other: "PackedSteps") -> bool:
        return self._packed == other._packed

    def numbered(self, n: int) -> Step:
        rest, action = divmod(self._packed[n - 1], 1 << _ACTION_BITS)
        at, home = divmod(rest, 1 << _HOME_BITS)
        return Step(at, self._player, n, home, _ACTIONS[action])

    def views(self) -> list[StepView]:
        """Without making each `Step` first, since a snapshot wants thousands."""
        player, shift = self._player, _HOME_BITS + _ACTION_BITS
        return [
            StepView.of_action(player, n, _ACTIONS[packed % (1 << _ACTION_BITS)], packed >> shift)
            for n, packed in enumerate(self._packed, 1)
        ]

    def append(self, step: Step) -> None:
        action = _NUMBERS.get(step.action)
        if action is None:
            action = _NUMBERS[step.action] = len(_ACTIONS)
            _ACTIONS.append(step.action)
        self._packed.append((step.at << _HOME_BITS | step.home) << _ACTION_BITS | action)
        self.n, self.home, self.progress = step.n, step.home, step.progress
