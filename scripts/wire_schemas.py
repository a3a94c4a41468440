"""Prints the shapes of the HTTP API and of the socket as one OpenAPI document, to be typed."""

import json

from msgspec import Struct

from freecell_race.web.api import ENDPOINTS
from freecell_race.web.api.schemas import Json, Schemas, socket_schema


def document() -> Json:
    api = json.loads(Schemas(ENDPOINTS).document)
    socket = json.loads(socket_schema().replace(b"#/$defs/", b"#/components/schemas/"))
    shapes = api["components"]["schemas"]
    for name, shape in socket["$defs"].items():
        if shapes.setdefault(name, shape) != shape:
            raise SystemExit(f"The API and the socket have different shapes named {name}.")
    for struct in Struct.__subclasses__():
        if ".protocol." in struct.__module__ and struct.__struct_config__.omit_defaults:
            _leave_out_defaults(shapes[struct.__name__])
    return {"openapi": api["openapi"], "info": api["info"], "components": {"schemas": shapes}}


def _leave_out_defaults(shape: Json) -> None:
    """Makes fields optional, since the generator takes one with a default to be always sent."""
    for field in shape["properties"].values():
        if field.pop("default", ...) is None:
            field["anyOf"].remove({"type": "null"})


if __name__ == "__main__":
    print(json.dumps(document()))
