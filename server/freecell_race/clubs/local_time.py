"""Times as a club's own clocks show them."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from ..phrases import shown_as, t
from ..race.refusal import Refusal


def moment(local: datetime, zone: str) -> int:
    """Finds when a zone's clocks show a time, as a calendar program would.

    A time that summer time skips comes as much later, and of one that comes twice it is the first.
    """
    return int(local.replace(tzinfo=ZoneInfo(zone)).timestamp()) * 1000


def read_local(typed: str) -> datetime:
    """Reads a date and a time of day, which mean nothing without a zone."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?", typed.strip()):
        with suppress(ValueError):
            return datetime.fromisoformat(typed.strip())
    raise Refusal(
        "bad_time",
        shown_as(
            f"A start is written like 2027-03-21T19:30, with no offset, not {typed[:40]!r}.",
            t("Choose a date and a time."),
        ),
    )


def is_skipped(local: datetime, zone: str) -> bool:
    there = local.replace(tzinfo=ZoneInfo(zone))
    return there.astimezone(UTC).astimezone(there.tzinfo).replace(tzinfo=None) != local


def known_zone(typed: str) -> str:
    """Returns a zone's name as the database spells it."""
    zone = _zones().get(typed.strip().replace(" ", "_").casefold())
    if zone is None:
        raise Refusal(
            "bad_zone",
            t("There is no time zone “{zone}”. Name one like Europe/Paris.", zone=typed[:60]),
        )
    return zone


@cache
def _zones() -> dict[str, str]:
    # "localtime" is each hub's own.
    return {zone.casefold(): zone for zone in available_timezones() - {"localtime", "Factory"}}
