"""Saying what is wrong with an address, in words that a page can show."""

from collections.abc import Mapping

import msgspec
from msgspec import inspect

from ..phrases import shown_as, t
from ..race.refusal import Refusal

_MAX_QUOTED = 24


def bad_query(given: Mapping[str, str], shape: type) -> Refusal:
    """Names the first parameter that does not fit `shape`, what it takes, and what came."""
    for field in msgspec.structs.fields(shape):
        if field.encode_name in given:
            value = given[field.encode_name]
            try:
                msgspec.convert(value, field.type, strict=False)
            except msgspec.ValidationError:
                expected = inspect.type_info(field.type)
                return _mismatch(field.encode_name, value[:_MAX_QUOTED], expected)
    return Refusal("bad_query", t("Part of that address is missing or mistyped."))


def _mismatch(name: str, value: str, expected: inspect.Type) -> Refusal:
    match expected:
        case inspect.UnionType(types=(optional, inspect.NoneType())):
            return _mismatch(name, value, optional)
        case inspect.DateType():
            return Refusal(
                "bad_query",
                t("“{name}” is a date such as 2027-01-31, not “{value}”.", name=name, value=value),
            )
        case inspect.IntType(ge=int(least), le=int(most)):
            return Refusal(
                "bad_query",
                shown_as(
                    f"“{name}” is a number from {least:,} to {most:,}, not “{value}”.",
                    t(
                        "“{name}” is a number from {least} to {most}, not “{value}”.",
                        name=name,
                        least=least,
                        most=most,
                        value=value,
                    ),
                ),
            )
        case inspect.LiteralType(values=values):
            choices = ", ".join(map(str, values))
            return Refusal(
                "bad_query",
                t(
                    "“{name}” cannot be “{value}”. Use one of: {choices}.",
                    name=name,
                    value=value,
                    choices=choices,
                ),
            )
    return Refusal("bad_query", t("“{name}” cannot be “{value}”.", name=name, value=value))
