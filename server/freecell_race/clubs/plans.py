"""Evenings that have not begun: once, or every week."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, Self

from msgspec import Struct, structs

from ..challenges.challenge import require_playable_apart
from ..durations import DAY_MS, HOUR_MS, MINUTE_MS
from ..phrases import t
from ..race.refusal import Refusal, technical
from ..race.settings import MAX_SEATS, Settings
from .local_time import is_skipped, known_zone, moment

DOORS_OPEN_MS = 15 * MINUTE_MS
"""How long before its hour an evening's room opens."""
FURTHEST_AHEAD_MS = 366 * DAY_MS
MOST_LATE_HOURS = 7 * 24
MOST_UNATTENDED = 8
"""After so many evenings in a row that nobody played, a weekly plan ends."""

_COUNTDOWN_SECONDS = 10
_PAUSE_MS = 5 * MINUTE_MS
"""Generous for what comes between two rounds."""


class Doors(Struct):
    """What an evening is given when its doors open."""

    room: str
    challenge: str
    """The id that its challenge will have."""


class Plan(Struct):
    id: str
    local: datetime
    """Its next start, by the clocks of `zone`. Keeping this, and no offset, keeps the hour."""
    zone: str
    weekly: bool
    settings: Settings
    late_hours: int
    revision: int = 0
    """Tells a calendar which of two files is the newer."""
    unattended: int = 0
    doors: Doors | None = None
    """Of the next evening, once they are open."""

    @classmethod
    def checked(
        cls,
        id: str,
        local: datetime,
        zone: str,
        settings: Mapping[str, Any],
        now: int,
        *,
        weekly: bool,
        late_hours: int,
    ) -> Self:
        plan = cls(id, local, known_zone(zone), weekly, _evening_settings(settings), late_hours)
        if plan.starts_at <= now:
            raise Refusal("bad_time", t("That time has passed. Choose one that is still to come."))
        if plan.starts_at > now + FURTHEST_AHEAD_MS:
            raise Refusal("bad_time", t("Choose a time within a year from now."))
        if is_skipped(local, plan.zone):
            raise Refusal(
                "bad_time",
                t("The clocks skip that time in {zone}, as summer time begins.", zone=plan.zone),
            )
        return plan

    @property
    def starts_at(self) -> int:
        return moment(self.local, self.zone)

    @property
    def doors_at(self) -> int:
        return self.starts_at - DOORS_OPEN_MS

    @property
    def longest_ms(self) -> int:
        """The most that the live rounds should take."""
        return self.settings.rounds * (self.settings.time_limit * 1000 + _PAUSE_MS)

    @property
    def closes_at(self) -> int:
        return self.starts_at + max(self.late_hours * HOUR_MS, self.longest_ms)

    def a_week_on(self) -> "Plan":
        later = self.local + timedelta(weeks=1)
        return structs.replace(self, local=later, revision=self.revision + 1, doors=None)


def _evening_settings(asked: Mapping[str, Any]) -> Settings:
    settings = Settings.parse(asked)
    require_playable_apart(settings)
    if settings.hints:
        raise Refusal("bad_settings", technical("An evening has no hints."))
    # What belongs to a room, and not to the game, is the same for every evening.
    kept = ("variant", "cells", "difficulty", "autoplay", "undo", "time_limit", "boards", "ranking")
    return Settings(
        **{name: getattr(settings, name) for name in kept},
        rounds=settings.rounds,
        # Those who play late have the whole of the clock, so those who play live have it too.
        grace=settings.time_limit,
        seats=MAX_SEATS,
        countdown=_COUNTDOWN_SECONDS,
    )
