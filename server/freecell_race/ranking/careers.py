"""What is remembered of a player from one race to the next."""

from collections.abc import Mapping
from datetime import date

from msgspec import Struct, field

from .calendar import ONE_DAY, Span
from .entries import Placing
from .ratings import Skill


class Best(Struct):
    value: int
    race: str


class Streak(Struct):
    current: int
    longest: int


class Tally(Struct, omit_defaults=True):
    """Wins within one span."""

    forget_at: int | None = None
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0


class Form(Struct, omit_defaults=True):
    """In one game, on drawn deals."""

    skill: Skill = field(default_factory=Skill)
    races: int = 0
    finishes: int = 0
    best: dict[str, Best] = {}
    """By leaderboard: time and moves."""
    tallies: dict[str, Tally] = {}
    solo: Streak | None = None
    """Deals solved in a row in the room for a streak, once one has been played there."""

    def tally(self, span: Span) -> Tally:
        return self.tallies.setdefault(span.name, Tally(span.forget_at))

    def forget_before(self, now: int) -> None:
        self.tallies = {
            span: tally
            for span, tally in self.tallies.items()
            if tally.forget_at is None or tally.forget_at > now
        }


class Career(Struct, omit_defaults=True):
    forms: dict[str, Form] = {}
    latest_dailies: list[date] = []
    gone: bool = False
    """Banned or deleted, so a race that is recorded afterwards earns them nothing."""

    def form(self, game_id: str) -> Form:
        return self.forms.setdefault(game_id, Form())

    def skill(self, game_id: str) -> Skill:
        return self.forms.get(game_id, Form()).skill


class Attempt(Struct):
    """At a daily deal."""

    race: str
    placing: Placing


def daily_streak(attempts: Mapping[date, Attempt], today: date) -> Streak:
    """Days in a row with the deal finished. Today breaks nothing until it has been tried."""
    runs: dict[date, int] = {}
    for day, attempt in sorted(attempts.items()):
        if attempt.placing.time_ms is not None and not attempt.placing.too_fast:
            runs[day] = runs.get(day - ONE_DAY, 0) + 1
    latest = today if today in attempts else today - ONE_DAY
    return Streak(runs.get(latest, 0), max(runs.values(), default=0))
