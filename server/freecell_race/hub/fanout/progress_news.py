"""Which of a room's racers have come further, or ended, since its sockets last heard."""

from msgspec.structs import replace

from ...protocol.views import RacerView
from ...race.steps import Step
from .mirror import Mirror
from .snapshots import racer_views, without_progress


class ProgressNews:
    __slots__ = ("_has_first_protocol", "_has_progress", "_moved", "_told")

    def __init__(self, mirror: Mirror) -> None:
        self._has_first_protocol = self._has_progress = False
        self.start_again(mirror)

    def start_again(self, mirror: Mirror) -> None:
        """Takes the racers as the mirror has them to be known."""
        self._told = {view.player: view for view in racer_views(mirror)}
        self._moved: set[str] = set()

    def serve(self, protocol: int, mirror: Mirror) -> None:
        """Starts to work out the news for a protocol. All the news so far must have been taken."""
        if protocol < 2:
            self._has_first_protocol = True
        elif not self._has_progress:
            self._has_progress = True
            self.start_again(mirror)

    def note(self, step: Step) -> bool:
        """Says whether a step is news."""
        told = self._told.get(step.player)
        if (
            told is None
            or told.home != step.home
            or (told.progress != step.progress and self._has_progress)
        ):
            self._moved.add(step.player)
            return True
        return False

    def take(self, mirror: Mirror, *, everyone: bool) -> tuple[list[RacerView], list[RacerView]]:
        """Returns the news for protocol 2, and that for clients who know nothing of `progress`.

        It looks at those who have moved, or at `everyone` when the room itself has changed.
        """
        changed, plain = [], []
        for view in racer_views(mirror) if everyone else self._after_moves(mirror):
            told = self._told.get(view.player)
            if view != told:
                self._told[view.player] = view
                changed.append(view)
                if self._has_first_protocol:
                    bare = without_progress(view)
                    if told is None or without_progress(told) != bare:
                        plain.append(bare)
        self._moved.clear()
        return changed, plain

    def _after_moves(self, mirror: Mirror) -> list[RacerView]:
        views = []
        for player in self._moved:
            told, steps = self._told.get(player), mirror.steps_of(player)
            if told is None or told.outcome or steps.progress is None:
                return racer_views(mirror, self._moved)
            views.append(replace(told, home=steps.home, progress=steps.progress))
        return views
