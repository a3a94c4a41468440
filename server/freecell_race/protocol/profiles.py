"""A player's past, for anyone to see and for the player to take away."""

from datetime import date
from typing import Self

from msgspec import Struct

from ..games import GameName, GameType
from ..race.race import Counts
from ..race.room import Person
from ..race.statuses import Status
from ..race.steps import Outcome
from ..race.visibility import may_see_listed
from ..ranking.calendar import Span
from ..ranking.careers import Best, Form, Streak
from ..ranking.earnings import Counted, RatingChange, contestants
from ..ranking.entries import Raced
from .accounts import AccountView
from .leaderboards import Offset, PageSize
from .reports import OwnReport
from .views import StepView


class RatingPoint(Struct):
    at: int
    rating: int
    race: str


class FormView(Struct):
    """In one game."""

    variant: GameName
    cells: int
    rating: int | None
    provisional: bool
    rank: int | None
    chart: list[RatingPoint]
    races: int
    finishes: int
    wins: int
    streak: int
    longest_streak: int
    best_time: Best | None
    fewest_moves: Best | None
    solo_streak: Streak | None = None
    """Null until they have played for one."""

    @classmethod
    def of(cls, game: GameType, form: Form, rank: int | None, chart: list[RatingPoint]) -> Self:
        tally = form.tally(Span())
        return cls(
            variant=game.variant,
            cells=game.cells,
            rating=form.skill.rating if form.skill.races else None,
            provisional=form.skill.provisional,
            rank=rank,
            chart=chart,
            races=form.races,
            finishes=form.finishes,
            wins=tally.wins,
            streak=tally.streak,
            longest_streak=tally.longest_streak,
            best_time=form.best.get("time"),
            fewest_moves=form.best.get("moves"),
            solo_streak=form.solo,
        )


class RaceLine(Struct):
    """One player's part in one race."""

    race: str
    ended_at: int
    variant: GameName
    cells: int
    deal: int | None
    """Null for a daily deal or a challenge's, whose number only its own routes give."""
    day: date | None
    counts: Counts
    voided: bool
    people: int
    """The player and their rivals. As in a room's table, nobody who was excused is a rival."""
    place: int
    """Among people."""
    outcome: Outcome
    home: int
    moves: int
    time_ms: int | None
    too_fast: bool
    excused: bool
    forfeited: bool
    rating: RatingChange | None
    status: Status | None = None
    late: bool = False
    bots: int = 0
    """The bots and ghosts that raced too."""
    bots_ahead: int = 0
    contest: bool = False
    """Whether it counted for the player's wins, streak and head-to-heads."""
    for_streak: bool = False
    """It was a deal of their solo streak."""
    progress: int | None = None
    """Null unless the race was ranked by it."""

    @classmethod
    def of(cls, race: Raced, player: str, counted: Counted | None) -> Self:
        placing, daily = race.placing(player), race.counts == "daily"
        earned = counted.players if counted else []
        rivals = [each for each in race.placings if each.player != player and not each.excused]
        voided = counted is not None and counted.unrated == "voided"
        return cls(
            race=race.id,
            ended_at=race.at,
            variant=race.variant,
            cells=race.cells,
            deal=race.deal if may_see_listed(race.counts).deal else None,
            day=race.day if daily else None,
            counts=race.counts,
            voided=voided,
            people=1 + len(rivals),
            place=placing.place,
            outcome=placing.outcome,
            home=placing.home,
            moves=placing.moves,
            time_ms=placing.time_ms,
            too_fast=placing.too_fast,
            excused=placing.excused,
            forfeited=placing.forfeited,
            rating=next((each.rating for each in earned if each.player == player), None),
            status=placing.status,
            late=placing.late,
            bots=race.bots,
            bots_ahead=placing.bots_ahead,
            contest=not voided and placing in contestants(race),
            for_streak=race.for_streak,
            progress=placing.progress,
        )


class RivalView(Struct):
    player: Person
    races: int
    ahead: int
    """How often the profile's player placed above this rival."""
    behind: int


class Profile(Struct):
    player: Person
    created_at: int
    forms: list[FormView]
    """The most played rules first."""
    daily_streak: Streak
    rivals: list[RivalView]
    races: list[RaceLine]
    total_races: int


class RacesQuery(Struct):
    offset: Offset = 0
    limit: PageSize = 20


class RaceLines(Struct):
    races: list[RaceLine]
    total: int


class Meeting(Struct):
    player: RaceLine
    rival: RaceLine


class HeadToHead(Struct):
    player: Person
    rival: RivalView
    meetings: list[Meeting]


class Run(Struct):
    result: RaceLine
    name: str
    """The name that it was run under."""
    played: list[StepView]
    replay_gone: bool = False
    """The server no longer keeps its moves, so `played` is empty."""


class PersonalData(Struct):
    format: int
    account: AccountView
    forms: list[FormView]
    daily_streak: Streak
    rivals: list[RivalView]
    rooms: list[str]
    races: list[Run]
    challenges: list[str] = []
    """The ids of those that they made or began lately."""
    reports: list[OwnReport] = []
    clubs: list[str] = []
    """The codes of those that they have joined."""
