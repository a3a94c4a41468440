"""A challenge's table. Each round is scored as if all its runs had been one race."""

from collections.abc import Iterable, Mapping

from msgspec import structs

from ..race.race import UNDRAWN, Finish
from ..race.series import Line, Round, table
from ..race.standings import placed
from .challenge import Challenge, Run

MAX_GHOSTS = 7


class Scores:
    def __init__(self, challenge: Challenge, runs: Iterable[Run], names: Mapping[str, str]) -> None:
        """Takes the runs that count, and what each of their players is called."""
        self._challenger = challenge.challenger
        self._rounds: dict[int, list[Run]] = {number: [] for number in challenge.rounds}
        for run in sorted(runs, key=lambda run: (run.ended_at, run.player)):
            named = structs.replace(run.result, name=names[run.player])
            self._rounds[run.round].append(structs.replace(run, result=named))
        self._scored = {number: _score(runs) for number, runs in self._rounds.items()}
        self.table: list[Line] = table(self._scored.values())

    def runs_at(self, round: int) -> list[Run]:
        """Lists a round's runs, best first."""
        return sorted(self._rounds[round], key=lambda run: run.result.place)

    def points_at(self, round: int) -> dict[str, int]:
        return {score.player: score.points for score in self._scored[round].scores}

    def ghosts_for(self, round: int) -> list[Run]:
        """Picks the runs to race beside: the challenger's and the best, of those that got going."""
        begun = [run for run in self.runs_at(round) if run.result.moves or run.result.undos]
        return sorted(begun, key=lambda run: run.player != self._challenger)[:MAX_GHOSTS]


def _score(runs: list[Run]) -> Round:
    """Places the runs among each other. The round is of no one race, and must not name its deal."""
    results = placed([run.result for run in runs], cut_short=False)
    return Round.of(Finish("", UNDRAWN, results), ended_at=0)
