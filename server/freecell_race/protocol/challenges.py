"""Challenges, as clients see them. Times are milliseconds, by the server's clock."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

from msgspec import Meta, Struct, structs

from ..challenges.challenge import COUNTDOWN_SECONDS, MAX_ROUNDS, Run
from ..race.refusal import Refusal, technical
from ..race.room import Person
from ..race.series import Line
from ..race.settings import Settings
from ..race.statuses import Status
from ..race.steps import Outcome

ChallengeState: TypeAlias = Literal["open", "closing", "closed"]
"""It is `closing` while attempts that began before its closing time are still running."""

_MORE_THAN_ANY_SECONDS = 10**11
"""A smaller time was surely given in seconds."""


class NewChallenge(Settings, kw_only=True):
    """A room's settings, without `deal`, `knockout` or `teams`.

    `seats`, `grace`, `boards` and `listed` are ignored.
    """

    closes_at: int
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 1
    countdown: Annotated[int, Meta(ge=0, le=60)] = COUNTDOWN_SECONDS

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> Self:
        rules = {"countdown": COUNTDOWN_SECONDS, **fields}
        closes_at = rules.pop("closes_at", None)
        if type(closes_at) is not int or closes_at < _MORE_THAN_ANY_SECONDS:
            message = "`closes_at` is a whole number of milliseconds since 1970."
            raise Refusal("bad_closing_time", technical(message))
        return cls(closes_at=closes_at, **structs.asdict(Settings.parse(rules)))

    @property
    def settings(self) -> Settings:
        return Settings(**{name: getattr(self, name) for name in Settings.__struct_fields__})


class ChallengeCreated(Struct):
    id: str


class RunView(Struct):
    player: str
    place: int
    points: int
    outcome: Outcome
    status: Status | None
    time_ms: int | None
    home: int
    progress: int | None
    """Only where the challenge is ranked by it."""
    race: str | None
    """Null until you may see its replay."""

    @classmethod
    def of(cls, run: Run, points: int, *, with_race: bool) -> Self:
        result = run.result
        return cls(
            player=run.player,
            place=result.place,
            points=points,
            outcome=result.outcome,
            status=result.status,
            time_ms=result.time_ms,
            home=result.home,
            progress=result.progress,
            race=run.race if with_race else None,
        )


class ChallengeRoundView(Struct):
    deal: int | None
    """Null until you have played the round or the challenge has closed, and if nobody began it."""
    runs: list[RunView]
    """Best first."""


class ChallengeCard(Struct):
    id: str
    challenger: Person | None
    """Null once they are deleted or banned."""
    settings: Settings
    closes_at: int
    state: ChallengeState
    players: int
    """How many are in its table."""
    next_round: int | None
    """Your first round without an ended attempt, from 1. Null once you have played them all."""
    racing: bool
    """Your attempt at that round is under way."""
    place: int | None
    """Yours, if you are in its table."""
    evening: bool
    """It is a club's evening, and its challenger is the club's host."""


class ChallengeView(ChallengeCard):
    now: int
    table: list[Line]
    rounds: list[ChallengeRoundView]
    club: str | None
    """The code of the club whose evening it is, if you are in its table."""
    late: list[str]
    """Those who missed some of a club's live rounds, and played them afterwards."""


class ChallengeCards(Struct):
    challenges: list[ChallengeCard]
    """Those that are open, soonest to close first; then those that closed in the last week."""
