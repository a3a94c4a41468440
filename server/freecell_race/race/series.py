"""Rounds, points and tables: for a series, an evening, or all of a room's time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, Self, TypeAlias

from msgspec import Struct

from ..durations import HOUR_MS
from .forms.teams import Team, TeamLine
from .handicaps.paces import pace_of
from .race import Finish
from .statuses import Status
from .steps import Outcome
from .text import all_told_apart

NEW_EVENING_AFTER_MS = 6 * HOUR_MS

Tiebreak: TypeAlias = Literal["time", "finishes", "extra_round"]
Exit: TypeAlias = Literal["slowest", "away", "left"]
"""Why someone is out of a knockout: they came last, missed a round, or lost their seat."""


class Score(Struct):
    player: str
    name: str
    bot: bool
    place: int
    outcome: Outcome
    time_ms: int | None
    points: int
    """One for racing, and one for each rival beaten."""
    status: Status | None = None
    """Null in a round that was stored in format 1."""
    pace_ms: int | None = None
    """What a win would have taken them with no handicap, as far as this round can tell."""
    team: Team | None = None


class Excused(Struct):
    """Someone who was dealt in, but has no place and no points."""

    player: str
    name: str
    status: Status | None


class Round(Struct):
    race: str
    deal: int
    ended_at: int
    scores: list[Score]
    excused: list[Excused] = []
    variant: str | None = None
    cells: int | None = None
    """The game, which may change from round to round. Both are null in format 1."""
    teams: list[TeamLine] = []
    knocked_out: list[str] = []
    champions: list[str] = []
    """Of the knockout that this round decided."""

    @classmethod
    def of(cls, finish: Finish, ended_at: int) -> Self:
        raced = [result for result in finish.results if not result.excused]
        scores = [
            Score(
                player=result.player,
                name=result.name,
                bot=result.bot,
                place=result.place,
                outcome=result.outcome,
                time_ms=result.time_ms,
                points=1 + sum(rival.place > result.place for rival in raced),
                status=result.status,
                pace_ms=pace_of(result, finish),
                team=result.team,
            )
            for result in raced
        ]
        excused = [Excused(r.player, r.name, r.status) for r in finish.results if r.excused]
        return cls(
            race=finish.race,
            deal=finish.deal,
            ended_at=ended_at,
            scores=scores,
            excused=excused,
            variant=finish.variant,
            cells=finish.cells,
            teams=finish.teams,
            knocked_out=finish.knocked_out,
            champions=finish.champions,
        )

    @property
    def rows(self) -> list[Score | Excused]:
        return [*self.scores, *self.excused]


class Line(Struct):
    """One player's line in a table."""

    player: str
    name: str
    bot: bool
    place: int = 0
    played: int = 0
    wins: int = 0
    """First places with every card home, against at least one rival."""
    finishes: int = 0
    points: int = 0
    best_time_ms: int | None = None
    total_ms: int | None = None
    """Of the finishes. Null if there are none, or if some were added up in format 1."""
    out: Exit | None = None
    """Only in a knockout's own table."""
    out_in: int | None = None
    """The round that put them out, from 1. Null if they left between rounds."""

    @property
    def merit(self) -> tuple[int, int]:
        """The lowest is first."""
        return -self.points, -self.wins


class Cut(Struct):
    """Those who went out of a knockout together."""

    race: str | None
    """Null between rounds."""
    players: list[str]
    why: Exit


class Series(Struct):
    """Only the running table is kept here, since the room's state is sent whole at each change."""

    rounds: int
    """In a knockout, it assumes that each round still to come puts out one."""
    races: list[str] = []
    table: list[Line] = []
    voided: list[str] = []
    """Its rounds that were struck out, which return to it if the void is taken back."""
    planned: list[str] = []
    """The rounds that had been played when the host first added one to settle a tie."""
    settled_by: Tiebreak | None = None
    """What parted leaders who were level on points and wins."""
    knockout: bool = False
    """Its table is in finishing order, whatever the points. Those still in share first place."""
    cuts: list[Cut] = []
    """A knockout's, in order. They include those of voided rounds."""
    teams: list[TeamLine] = []

    @property
    def complete(self) -> bool:
        return len(self.races) >= self.rounds


def table(
    rounds: Iterable[Round], carried: Iterable[Line] = (), names: Mapping[str, str] | None = None
) -> list[Line]:
    """Ranks by points, then wins. Equals share a place. The `carried` lines are added to.

    A line bears the name in `names`, or else the one that its player last raced under.
    """
    lines = {line.player: line for line in carried}
    for played in rounds:
        for score in played.scores:
            line = lines.setdefault(score.player, Line(score.player, score.name, score.bot))
            line.name = score.name
            line.played += 1
            line.points += score.points
            if score.time_ms is not None:
                if line.total_ms is not None or not line.finishes:
                    line.total_ms = (line.total_ms or 0) + score.time_ms
                line.finishes += 1
                line.wins += score.place == 1 and len(played.scores) > 1
                line.best_time_ms = min(score.time_ms, line.best_time_ms or score.time_ms)
    _name([line for line in lines.values() if not line.bot], names or {})
    ranked = sorted(lines.values(), key=lambda line: line.merit)
    places: dict[tuple[int, int], int] = {}
    for place, line in enumerate(ranked, 1):
        line.place = places.setdefault(line.merit, place)
    return ranked


def evenings(rounds: Sequence[Round]) -> Iterator[Sequence[Round]]:
    """Split at long pauses rather than at midnight, which is in the middle of somebody's."""
    first = 0
    for index, played in enumerate(rounds[1:], 1):
        if played.ended_at - rounds[index - 1].ended_at > NEW_EVENING_AFTER_MS:
            yield rounds[first:index]
            first = index
    if rounds:
        yield rounds[first:]


def _name(lines: list[Line], names: Mapping[str, str]) -> None:
    wanted = [names.get(line.player, line.name) for line in lines]
    for line, name in zip(lines, all_told_apart(wanted), strict=True):
        line.name = name
