"""What is kept of a race that has ended."""

from datetime import date

from msgspec import Struct

from .race import Counts, Result
from .settings import Settings
from .steps import Step


class RaceSummary(Struct):
    """All that leaderboards need."""

    id: str
    room: str
    deal: int
    settings: Settings
    counts: Counts
    starts_at: int
    ended_at: int
    cut_short: bool
    """The host ended it."""
    results: list[Result]
    day: date | None
    """Of the daily deal that it was an attempt at."""


class RaceRecord(RaceSummary):
    """The summary, and every step for replays."""

    steps: dict[str, list[Step]]
