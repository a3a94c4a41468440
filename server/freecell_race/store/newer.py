"""Reading, and writing back, what a hub of a later release has stored."""

from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from .deflating import inflate
from .redis.errors import RedisError

T = TypeVar("T")

_IDENTIFYING = ("id", "race", "player")


class NewerData(RedisError):
    """The store holds a value that this release does not know. A newer hub can do the work."""


def read(decoder: msgspec.json.Decoder[T], stored: bytes) -> T:
    try:
        return decoder.decode(inflate(stored))
    except msgspec.ValidationError as error:
        raise NewerData(f"A later release stored this: {error}") from None


def with_unknown_fields(encoded: bytes, value: Struct, stored: bytes) -> bytes:
    """Adds to `value`'s JSON the fields of `stored` that this release has no name for."""
    merged = msgspec.json.decode(encoded)
    unknown = list(_unknown(value, merged, msgspec.json.decode(inflate(stored))))
    for fields, name, kept in unknown:
        fields[name] = kept
    return msgspec.json.encode(merged) if unknown else encoded


def _unknown(value: Any, new: Any, old: Any) -> Iterator[tuple[dict[str, Any], str, Any]]:
    """Walks the value and both JSON trees together, and yields where each such field belongs."""
    if isinstance(new, list) and isinstance(old, list) and isinstance(value, list):
        earlier = {_identity(each): each for each in old if isinstance(each, dict)}
        for item, fields in zip(value, new, strict=True):
            if isinstance(fields, dict):
                yield from _unknown(item, fields, earlier.get(_identity(fields)))
    elif isinstance(new, dict) and isinstance(old, dict):
        if isinstance(value, Struct):
            if _identity(new) != _identity(old):
                return
            names = value.__struct_encode_fields__
            value = dict(zip(names, msgspec.structs.astuple(value), strict=True))
            yield from ((new, name, old[name]) for name in old if name not in value)
        for name in new.keys() & value.keys():
            yield from _unknown(value[name], new[name], old.get(name))


def _identity(fields: dict[str, Any]) -> str | None:
    """A field of one race or player must not pass to the next that takes its place."""
    return next((fields[key] for key in _IDENTIFYING if isinstance(fields.get(key), str)), None)
