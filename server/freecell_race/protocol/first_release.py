"""The types of the first release, rebuilt from their frozen schemas in first_release.json.

Decoding with one does what that release does: it drops the fields that came later, and fails on a
value that came later. So no new field or value needs to be listed anywhere.
"""

import operator
from datetime import date
from functools import cache, reduce
from importlib.resources import files
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta

SCHEMAS: dict[str, Any] = msgspec.json.decode(
    files(__package__).joinpath("first_release.json").read_bytes()
)
"""By the name of the class. The file never changes."""

_SCALARS = {"string": str, "integer": int, "number": float, "boolean": bool, "null": type(None)}
_BOUNDS = {"minimum": "ge", "maximum": "le"}


def knows(name: str, encoded: bytes | msgspec.Raw) -> bool:
    """Says whether the first release can decode this JSON as its class of that name."""
    return rewritten(name, encoded) is not None


def rewritten(name: str, encoded: bytes | msgspec.Raw) -> msgspec.Struct | None:
    """Keeps what the first release would keep of this JSON. None if it could not decode it."""
    if name not in SCHEMAS:
        return None
    try:
        kept: msgspec.Struct = msgspec.json.decode(encoded, type=_named(name))
    except msgspec.ValidationError:
        return None
    return kept


@cache
def _named(name: str) -> Any:
    schema = SCHEMAS[name]
    if "prefixItems" in schema:
        items = enumerate(schema["prefixItems"])
        fields: list[Any] = [
            (f"item_{i}", _type(item), *([item["default"]] if "default" in item else []))
            for i, item in items
        ]
        return msgspec.defstruct(name, fields, array_like=True, gc=False)
    fields = [
        (f"_{key}", _type(each), *([] if key in schema["required"] else [UNSET]))
        for key, each in schema["properties"].items()
    ]
    return msgspec.defstruct(name, fields, kw_only=True, gc=False, rename=lambda field: field[1:])


def _type(schema: dict[str, Any]) -> Any:
    match schema:
        case {"$ref": name}:
            return _named(name)
        case {"enum": values}:
            return Literal[*values]
        case {"anyOf": members}:
            return reduce(operator.or_, map(_type, members))
        case {"type": "array", "items": item}:
            return list[_type(item)]  # type: ignore[misc]
        case {"type": "object", "additionalProperties": value}:
            return dict[str, _type(value)]  # type: ignore[misc]
        case {"format": "date"}:
            return date
    bounds = {_BOUNDS[key]: schema[key] for key in _BOUNDS.keys() & schema}
    scalar = _SCALARS[schema["type"]]
    return Annotated[scalar, Meta(**bounds)] if bounds else scalar
