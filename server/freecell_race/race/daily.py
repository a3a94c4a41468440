"""The daily deal: one attempt each, and a secret until the last of them has ended."""

from datetime import date

from msgspec import Struct

from ..phrases import t
from .refusal import Refusal
from .settings import Settings

DAILY = Settings(seats=1, countdown=3, time_limit=1800, boards="sealed", name="Daily deal")


class Daily(Struct, frozen=True):
    day: date
    ends_at: int
    """No attempt begins after this."""

    @property
    def opens_at(self) -> int:
        """When anyone may see it. An attempt begun just before midnight runs on until then."""
        return self.ends_at + (DAILY.countdown + DAILY.time_limit) * 1000


def already_played() -> Refusal:
    return Refusal("already_played", t("You have had your attempt at this daily deal."))
