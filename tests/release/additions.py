"""Compares a description of today's product with the release's, and allows only additions."""

import json
from pathlib import Path

_PROSE = ("description", "title", "version", "tags")
_CEILINGS = ("maximum", "maxLength", "maxItems")
_FLOORS = ("minimum", "minLength", "minItems")
_NARROWING = ("required", "enum", "pattern", *_CEILINGS, *_FLOORS)


def golden(name):
    return json.loads((Path(__file__).with_name("golden") / f"{name}.json").read_text())


def breaks(released, today, at=""):
    """Lists what `today` has taken from `released`, changed in it, or newly demands."""
    if isinstance(released, dict) and isinstance(today, dict):
        return list(_in_object(released, today, at))
    if isinstance(released, list) and isinstance(today, list):
        return [
            f"{at} has lost {each}"
            for each in released
            if all(breaks(each, candidate, at) for candidate in today)
        ]
    return [] if released == today else [f"{at} was {released!r}, and is {today!r}"]


def _in_object(released, today, at):
    # The keys of these are names, which may be spelt like a schema's keywords.
    names = at.endswith(("/properties", "/members"))
    if not names:
        yield from (f"{at} has a new {key}" for key in _NARROWING if key in today.keys() - released)
    for key, old in released.items():
        new, where = today.get(key), f"{at}/{key}"
        if not names and key in _KEYWORDS:
            yield from _KEYWORDS[key](old, new, where)
        elif key in today:
            yield from breaks(old, new, where)
        else:
            yield f"{where} is gone"


def _in_order(old, new, at):
    new = new or []
    if len(new) < len(old):
        yield f"{at} had {len(old)} items, and has {len(new)}"
    for index, pair in enumerate(zip(old, new, strict=False)):
        yield from breaks(*pair, f"{at}/{index}")


def _arguments(old, new, at):
    known = {each["name"] for each in old}
    for each in new or []:
        if each["name"] not in known and not each.get("optional"):
            yield f"{at} needs the new {each['name']}"
    by_position = [
        [each for each in side if each["kind"].startswith("positional")]
        for side in (old, new or [])
    ]
    yield from _in_order(*by_position, at)
    yield from breaks([each for each in old if each not in by_position[0]], new or [], at)


def _required(old, new, at):
    same = set(old) == set(new or []) if isinstance(old, list) else old == new
    return [] if same else [f"{at} was {old}, and is {new}"]


def _no_lower(old, new, at):
    return [] if new is None or new >= old else [f"{at} fell from {old} to {new}"]


def _no_higher(old, new, at):
    return [] if new is None or new <= old else [f"{at} rose from {old} to {new}"]


_KEYWORDS = {
    **dict.fromkeys(_PROSE, lambda *_: []),
    **dict.fromkeys(_CEILINGS, _no_lower),
    **dict.fromkeys(_FLOORS, _no_higher),
    "prefixItems": _in_order,
    "arguments": _arguments,
    "required": _required,
}
