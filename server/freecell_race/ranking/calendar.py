"""Days and weeks, in the operator's time zone."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from typing import Literal, Self, TypeAlias

from ..race.daily import Daily

Period: TypeAlias = Literal["day", "week", "all"]

PERIODS: tuple[Period, ...] = ("day", "week", "all")
ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Calendar:
    zone: tzinfo = UTC

    def day_of(self, at: int) -> date:
        return datetime.fromtimestamp(at // 1000, self.zone).date()

    def start_of(self, day: date) -> int:
        return int(datetime.combine(day, time(), self.zone).timestamp()) * 1000

    def end_of(self, period: Period, day: date) -> int | None:
        return None if period == "all" else self.start_of(_first_day_after(period, day))

    def daily(self, day: date) -> Daily:
        return Daily(day, self.start_of(day + ONE_DAY))


@dataclass(frozen=True)
class Span:
    """One particular day or week, or all time."""

    name: str = "all"
    forget_at: int | None = None
    """When it is long over in every time zone."""

    @classmethod
    def of(cls, period: Period, day: date) -> Self:
        if period == "all":
            return cls()
        name = day.isoformat() if period == "day" else day.strftime("%G-W%V")
        return cls(name, Calendar().start_of(_first_day_after(period, day) + ONE_DAY))

    @staticmethod
    @lru_cache(maxsize=1024)
    def around(day: date) -> tuple["Span", ...]:
        """Returns the day itself, its week, and all time."""
        return tuple(Span.of(period, day) for period in PERIODS)


def _first_day_after(period: Period, day: date) -> date:
    return day + ONE_DAY * (1 if period == "day" else 7 - day.weekday())
