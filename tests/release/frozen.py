"""Derives protocol/first_release.json from the golden schemas."""

from tests.release.additions import golden

_ROOTS = ("Room", "RaceRecord", "Round", "Chat", "Raced", "Banned", "Deleted", "Voided", "Unbanned")
_PROSE = ("title", "description")


def frozen_schemas():
    """Gives the schemas of what hubs share and of every answer, with all that they refer to."""
    api = golden("openapi")
    every = api["components"]["schemas"] | golden("stored.schema")["$defs"]
    found = {}

    def tidy(part):
        if isinstance(part, list):
            return list(map(tidy, part))
        if not isinstance(part, dict):
            return part
        tidied = {key: tidy(value) for key, value in part.items() if key not in _PROSE}
        return tidied | ({"$ref": add(part["$ref"].rpartition("/")[2])} if "$ref" in part else {})

    def add(name):
        if name not in found:
            found[name] = tidy(every[name])
        return name

    for name in _ROOTS:
        add(name)
    for path in api["paths"].values():
        tidy([operation["responses"] for operation in path.values()])
    return dict(sorted(found.items()))
