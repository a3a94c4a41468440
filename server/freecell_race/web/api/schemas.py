"""The HTTP API as OpenAPI and the socket's messages as JSON Schema, from the protocol's types."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from importlib.metadata import version
from typing import Any, TypeAlias, get_args

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from ...protocol.http import ErrorBody
from ...protocol.to_client import ToClient
from ...protocol.to_server import Ping, ToServer, Turn
from ..cookies import COOKIE
from ..operator_cookie import OPERATOR_COOKIE
from ..site.assets import compressed
from .endpoint import Endpoint

Json: TypeAlias = dict[str, Any]

_JSON = "application/json"
_PROTOCOL = {
    "name": "protocol",
    "in": "query",
    "required": False,
    "description": (
        "2 says that the client ignores enum values, message types and fields that it does not "
        "know. Without it, lists leave out rows that the first release's client could not decode, "
        "and such a room or race is refused with `upgrade_needed`."
    ),
    "schema": {"type": "integer", "minimum": 1, "default": 1},
}


class Schemas:
    def __init__(self, endpoints: Sequence[Endpoint]) -> None:
        self._endpoints = endpoints

    async def openapi(self, request: Request) -> Response:
        return compressed(request, self.document, _JSON, "no-cache")

    async def socket(self, request: Request) -> Response:
        return compressed(request, socket_schema(), _JSON, "no-cache")

    @cached_property
    def document(self) -> bytes:
        used = (shape for each in self._endpoints for shape in (each.answer, each.body, each.query))
        shapes = [ErrorBody, *dict.fromkeys(shape for shape in used if isinstance(shape, type))]
        references, components = msgspec.json.schema_components(
            shapes, ref_template="#/components/schemas/{name}"
        )
        reference = dict(zip(shapes, references, strict=True))
        paths: defaultdict[str, Json] = defaultdict(dict)
        for each in self._endpoints:
            query = components[each.query.__name__]["properties"] if each.query else {}
            paths[each.path][each.method.lower()] = _operation(each, reference, query)
        ways_in = {
            "token": {"type": "http", "scheme": "bearer"},
            "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
            "operator": {"type": "apiKey", "in": "cookie", "name": OPERATOR_COOKIE},
        }
        return msgspec.json.encode(
            {
                "openapi": "3.1.0",
                "info": {"title": "FreeCell Race", "version": version("freecell-race")},
                "servers": [{"url": "."}],
                "paths": paths,
                "components": {"schemas": components, "securitySchemes": ways_in},
            }
        )


def _operation(endpoint: Endpoint, reference: dict[type, Json], query: Json) -> Json:
    def content(shape: type | str) -> Json:
        return {shape: {}} if isinstance(shape, str) else {_JSON: {"schema": reference[shape]}}

    in_path = endpoint.path_names
    answer = {"content": content(endpoint.answer)} if endpoint.answer else {}
    module = endpoint.handler.__module__.rpartition(".")[2]
    operation: Json = {
        "operationId": f"{module}_{endpoint.handler.__name__}",
        "tags": [module],
        "security": [{"token": []}, {"cookie": []}, *([] if endpoint.named else [{}])],
        "parameters": [
            {
                "name": name,
                "in": "path" if name in in_path else "query",
                "required": name in in_path,
                "schema": schema,
            }
            for name, schema in ({name: {"type": "string"} for name in in_path} | query).items()
        ]
        + [_PROTOCOL],
        "responses": {
            str(endpoint.status): {"description": "Done.", **answer},
            "default": {"description": "Refused.", "content": content(ErrorBody)},
        },
    }
    if endpoint.operator:
        operation["security"] = [{"operator": []}]
    if "since" in query:
        operation["responses"]["204"] = {"description": "Nothing has changed."}
    if endpoint.body:
        operation["requestBody"] = {"content": content(endpoint.body)}
    return operation


@cache
def socket_schema() -> bytes:
    (to_server, to_client), definitions = msgspec.json.schema_components([ToServer, ToClient])
    for command in set(get_args(ToServer)) - {*get_args(Turn), Ping}:
        definitions[command.__name__]["properties"]["id"] = {"type": "integer"}
    return msgspec.json.encode(
        {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": "A message on a FreeCell Race socket",
            "anyOf": [{"$ref": "#/$defs/ToServer"}, {"$ref": "#/$defs/ToClient"}],
            "$defs": {"ToServer": to_server, "ToClient": to_client, **definitions},
        }
    )
