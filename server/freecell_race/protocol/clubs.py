"""A club as its page shows it, and what its hosts send. Times are milliseconds."""

from datetime import date, datetime
from typing import Annotated, Any, Literal, Self, TypeAlias

from msgspec import Meta, Struct, structs

from ..clubs.plans import MOST_LATE_HOURS, Plan
from ..clubs.seasons import SeasonStage, Standing
from ..clubs.webhooks import Delivery, Service, Webhook
from ..race.room import Person
from ..race.settings import MAX_SEATS, Settings

Role: TypeAlias = Literal["owner", "cohost", "member"]

WayIn: TypeAlias = Literal["wait", "live", "late"]
"""How the viewer can play an evening: once its doors open, in its room, or as a challenge."""


class Member(Struct):
    id: str
    name: str
    role: Role


class PlanView(Struct):
    id: str
    starts_at: int
    """Of its next evening, as are the other times."""
    doors_at: int
    closes_at: int
    local: Annotated[datetime, Meta(tz=False)]
    zone: str
    weekly: bool
    late_hours: int
    settings: Settings

    @classmethod
    def of(cls, plan: Plan) -> Self:
        return cls(**{name: getattr(plan, name) for name in cls.__struct_fields__})


class EveningLine(Struct):
    player: str
    name: str
    place: int
    points: int
    late: bool


class EveningView(Struct):
    id: str
    """Also its challenge's, whose page is `/c/ID`."""
    starts_at: int
    closes_at: int
    open: bool
    voided: bool
    table: list[EveningLine]


class SeasonLine(Struct):
    player: str
    name: str
    place: int
    points: int
    wins: int
    evenings: list[int | None]
    """The points of each of the season's evenings in turn, or null for one not played."""
    counted: list[int]
    """Which of those count."""

    @classmethod
    def of(cls, line: Standing, name: str) -> Self:
        return cls(name=name, **structs.asdict(line))


class SeasonView(Struct):
    id: str
    name: str
    first_day: date
    last_day: date
    zone: str
    best: int
    finalists: int
    stage: SeasonStage
    champions: list[Person]
    evenings: list[int]
    """When each of its table's evenings began."""
    table: list[SeasonLine]
    """On a club's page it is empty for all ended seasons but the latest."""


class WebhookView(Struct):
    """All that anyone is told of a webhook."""

    service: Service
    delivery: Delivery

    @classmethod
    def of(cls, webhook: Webhook) -> Self:
        return cls(webhook.service, webhook.delivery)


class NextEvening(Struct):
    club: str
    """Its code."""
    name: str | None
    starts_at: int
    closes_at: int
    way_in: WayIn
    plan: str | None = None
    """Until it has begun."""
    challenge: str | None = None
    """Once it has."""


class NextFinal(Struct):
    """A season's final that is set up in its club's room, and has not been won."""

    club: str
    name: str | None
    """The club's."""
    season: str
    """Its id."""
    finalist: bool
    """The viewer has a seat in it."""


class NextEvenings(Struct):
    now: int
    evenings: list[NextEvening]
    """Those that the viewer can still play, the earliest first."""
    finals: list[NextFinal]


class ClubPage(Struct):
    code: str
    name: str | None
    description: str
    now: int
    role: Role | None
    """The viewer's."""
    locked: bool
    members: list[Member]
    next: list[NextEvening]
    final: NextFinal | None
    plans: list[PlanView]
    evenings: list[EveningView]
    """The latest first, as are `seasons`."""
    seasons: list[SeasonView]
    webhook: WebhookView | None
    """For hosts alone."""
    may_post: bool
    """The server allows webhooks."""


class NewDescription(Struct, forbid_unknown_fields=True):
    description: str


class NewRole(Struct, forbid_unknown_fields=True):
    cohost: bool


class NewPlan(Struct, forbid_unknown_fields=True):
    local: str
    """The first start by the clocks of `zone`, as 2027-03-21T19:30."""
    zone: str
    weekly: bool = False
    late_hours: Annotated[int, Meta(ge=1, le=MOST_LATE_HOURS)] = 48
    """For how long after the start those who missed it may play."""
    settings: dict[str, Any] = {}


class Voiding(Struct, forbid_unknown_fields=True):
    voided: bool


class NewSeason(Struct, forbid_unknown_fields=True):
    name: str
    first_day: date
    last_day: date
    zone: str
    best: Annotated[int, Meta(ge=1, le=250)]
    """How many of each member's evenings count."""
    finalists: Annotated[int, Meta(ge=0, le=MAX_SEATS)] = 0


class NewWebhook(Struct, forbid_unknown_fields=True):
    address: str
    language: Annotated[str, Meta(max_length=20)] = "en"
    service: Service | None = None
    """The form to post in. Left out, the address tells."""
