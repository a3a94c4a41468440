"""Leaderboards and the daily deal."""

from datetime import date
from typing import Annotated, Literal, Self, TypeAlias

from msgspec import Meta, Struct

from ..games import GameName
from ..race.room import Person
from ..race.settings import DealNumber
from ..race.steps import Outcome
from ..ranking.boards import BoardName
from ..ranking.calendar import Period
from ..ranking.careers import Attempt, Streak
from .http import RulesQuery

Offset: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]
PageSize: TypeAlias = Annotated[int, Meta(ge=1, le=100)]


class LeaderboardQuery(RulesQuery):
    period: Period = "all"
    deal: DealNumber | None = None
    day: date | None = None
    among: Literal["everyone", "rivals"] = "everyone"
    offset: Offset = 0
    limit: PageSize = 50
    since: str | None = None
    """The `version` that the caller already shows."""


class BoardCardsQuery(Struct):
    deal: DealNumber | None = None


class LeaderboardEntry(Struct):
    rank: int
    player: Person
    value: int
    race: str | None
    """The replay of a time or a number of moves."""
    provisional: bool


class LeaderboardPage(Struct):
    entries: list[LeaderboardEntry]
    total: int
    me: LeaderboardEntry | None
    around: list[LeaderboardEntry]
    """The caller's entry with its neighbours."""
    resets_at: int | None
    timezone: str
    version: str


class BoardCard(Struct):
    name: BoardName
    variant: GameName
    cells: int
    period: Period
    total: int


class BoardCards(Struct):
    """The leaderboards that have entries."""

    boards: list[BoardCard]
    timezone: str
    day_ends_at: int | None
    week_ends_at: int | None
    version: str


class AttemptView(Struct):
    race: str
    outcome: Outcome
    home: int
    moves: int
    time_ms: int | None
    too_fast: bool
    rank: int | None

    @classmethod
    def of(cls, attempt: Attempt, rank: int | None) -> Self:
        run = attempt.placing
        return cls(attempt.race, run.outcome, run.home, run.moves, run.time_ms, run.too_fast, rank)


class DayView(Struct):
    day: date
    ends_at: int
    opens_at: int
    deal: int | None
    """Null before `opens_at`, unless the caller has played."""
    finishers: int
    best: LeaderboardEntry | None
    result: AttemptView | None


class Yesterday(Struct):
    """The caller's attempt at the day before. It is running if `day` has no `result`."""

    day: DayView
    code: str


class Today(Struct):
    now: int
    timezone: str
    today: DayView
    state: Literal["new", "racing", "done"]
    code: str | None
    """The caller's room, once they have asked for one."""
    streak: Streak
    time_limit: int
    yesterday: Yesterday | None = None
    """While that attempt runs, and once it has ended until its deal's `opens_at`."""


class ArchiveQuery(Struct):
    before: date | None = None
    limit: PageSize = 30


class Archive(Struct):
    days: list[DayView]
    more: bool
