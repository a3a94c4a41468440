"""The time zone in which days and weeks begin."""

import warnings
from zoneinfo import ZoneInfo

import click
import tzlocal

_UNKNOWN = (LookupError, ValueError, OSError)


def read_timezone(_: click.Context, __: click.Parameter, name: str | None) -> str:
    if name is None:
        return _of_this_machine()
    try:
        return ZoneInfo(name).key
    except _UNKNOWN:
        raise click.BadParameter(f"Expected a name like Europe/Paris, not {name!r}.") from None


def _of_this_machine() -> str:
    try:
        with warnings.catch_warnings(action="ignore"):  # A container often has none.
            return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
    except _UNKNOWN:
        return "UTC"
