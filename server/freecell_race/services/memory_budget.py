"""Refusing new rooms before Redis is full, so that the races under way can finish."""

import logging
import time
from collections.abc import Iterable
from typing import Literal, TypeAlias

from ..phrases import t
from ..race.refusal import Refusal
from ..store import Store
from ..store.redis.memory import InfoRefused, Memory

log = logging.getLogger(__name__)

WARN_AT, REFUSE_AT = 0.8, 0.9
REVIEW_SECONDS = 3
_REMIND_SECONDS = 3600

Pressure: TypeAlias = Literal["fine", "near", "full"]


def share_used(masters: Iterable[Memory], budget: int | None) -> float | None:
    """Returns the fullest master's share of the budget, or of its `maxmemory` if that is less."""
    limits = ((each.used, most) for each in masters for most in (budget, each.most) if most)
    return max((used / most for used, most in limits), default=None)


def pressure_at(share: float | None) -> Pressure:
    if share is None or share < WARN_AT:
        return "fine"
    return "near" if share < REFUSE_AT else "full"


class MemoryBudget:
    def __init__(self, store: Store, budget: int | None) -> None:
        self._store = store
        self._budget = budget
        self._pressure: Pressure = "fine"
        self._logged_at = 0.0

    def require_space(self) -> None:
        if self._pressure == "full":
            raise Refusal(
                "storage_full",
                t("This server is nearly full, so it opens no new rooms. Races under way go on."),
            )

    async def review(self) -> None:
        try:
            share = share_used(await self._store.memory(), self._budget)
        except InfoRefused:
            if self._budget and not self._logged_at:
                self._logged_at = time.monotonic()
                log.warning("--memory-budget has no effect until Redis's user is allowed +info.")
            return
        was, self._pressure = self._pressure, pressure_at(share)
        overdue = was != "fine" and time.monotonic() - self._logged_at > _REMIND_SECONDS
        if self._pressure != was or overdue:
            self._logged_at = time.monotonic()
            log.warning(
                "Redis uses %.0f%% of its memory budget. %s",
                100 * (share or 0),
                ADVICE[self._pressure],
            )


_REMEDY = "Raise its maxmemory or --memory-budget, or set --keep-replays."
ADVICE: dict[Pressure, str] = {
    "fine": "There is room again.",
    "near": f"From {REFUSE_AT:.0%} new rooms are refused. {_REMEDY}",
    "full": f"New rooms are refused. {_REMEDY}",
}
