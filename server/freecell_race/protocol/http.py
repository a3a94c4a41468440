"""Bodies and query strings of the HTTP API."""

from typing import Annotated, Self

from msgspec import Meta, Struct

from ..engine import Rules, VariantName
from ..race.leaderboards import Period
from ..race.race import Counts, Result
from ..race.record import RaceRecord
from ..race.room import Person
from ..race.settings import CellCount, DealNumber, Settings
from .views import StepView

MAX_BODY_BYTES = 65_536


class Problem(Struct):
    code: str
    message: str


class ErrorBody(Struct):
    error: Problem


class NewPlayer(Struct):
    name: str
    cookie: bool = True
    """False leaves the browser's identity alone, for a tab that plays as someone else."""


class Rename(Struct):
    name: str


class Credentials(Struct):
    id: str
    name: str
    token: str


class Me(Struct):
    player: Person | None


class RoomCreated(Struct):
    code: str


class RaceReport(Struct):
    id: str
    deal: int
    settings: Settings
    counts: Counts
    starts_at: int
    ended_at: int
    results: list[Result]
    played: list[StepView]

    @classmethod
    def of(cls, race: RaceRecord) -> Self:
        steps = sorted((step for run in race.steps.values() for step in run), key=lambda s: s.at)
        return cls(
            id=race.id,
            deal=race.deal,
            settings=race.settings,
            counts=race.counts,
            starts_at=race.starts_at,
            ended_at=race.ended_at,
            results=race.results,
            played=[StepView.of(step) for step in steps],
        )


class RulesQuery(Struct):
    variant: VariantName = "freecell"
    cells: CellCount | None = None

    @property
    def rules(self) -> Rules:
        return Rules.of(self.variant, self.cells)


class LeaderboardQuery(RulesQuery):
    period: Period = "all"
    deal: DealNumber | None = None
    offset: Annotated[int, Meta(ge=0, le=10**9)] = 0
    limit: Annotated[int, Meta(ge=1, le=100)] = 50


class LeaderboardEntry(Struct):
    rank: int
    player: Person
    value: int


class LeaderboardPage(Struct):
    entries: list[LeaderboardEntry]
    total: int
