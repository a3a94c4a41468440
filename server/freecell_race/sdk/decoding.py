"""Reading what a newer server sends, as protocol 2 promises to."""

from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin

import msgspec
from msgspec import Struct

T = TypeVar("T")


def decode_leniently(data: str | bytes, shape: type[T]) -> T:
    """Decodes JSON, and leaves a value that its type does not allow as it came.

    So a new variant, kind or outcome is a plain string in the usual struct.
    """
    try:
        return msgspec.json.decode(data, type=shape)
    except msgspec.ValidationError:
        return cast(T, _convert(msgspec.json.decode(data), shape))


def _convert(value: Any, shape: Any) -> Any:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError:
        origin, parts = get_origin(shape), get_args(shape)
        if origin in (Union, UnionType):
            return _convert(value, next(part for part in parts if part is not NoneType))
        if origin in (list, tuple) and isinstance(value, list):
            return origin(_convert(item, parts[0]) for item in value)
        if origin is dict and isinstance(value, dict):
            return {key: _convert(item, parts[1]) for key, item in value.items()}
        if not (isinstance(shape, type) and issubclass(shape, Struct)):
            return value
        fields = msgspec.structs.fields(shape)
        if not isinstance(value, dict) or any(
            field.required and field.encode_name not in value for field in fields
        ):
            raise
        given = (field for field in fields if field.encode_name in value)
        return shape(**{each.name: _convert(value[each.encode_name], each.type) for each in given})
