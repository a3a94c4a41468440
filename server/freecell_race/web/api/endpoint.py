"""One route of the HTTP API.

A handler's signature is its declaration. The same types parse its request and make its OpenAPI
description, so the two cannot differ.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from inspect import signature
from types import ModuleType
from typing import Any, TypeAlias, get_args, get_type_hints

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from ...protocol.versions import declared_protocol, fitted_answer
from ...race.commands import identified
from ..exchange import answer, no_content, read_body, read_query, services_of
from ..identity import account_of, caller_of, identify, viewer_of
from ..operator_cookie import require_operator

Handler: TypeAlias = Callable[..., Awaitable[Any]]

_ALWAYS_THERE = {"request", "services", "caller", "viewer", "protocol"}
_NEED_A_NAME = {"person", "account"}


def endpoint(
    request: str,
    answer: type | str | None = None,
    *,
    creates: bool = False,
    operator: bool = False,
) -> Callable[[Handler], "Endpoint"]:
    """Makes a route of a handler, which is given each of its parameters by name.

    `body` and `query` are parsed as their annotations say. `person` and `account` need a name, and
    `person` refuses a ban. The others are the path's parameters, and those of `_ALWAYS_THERE`.

    The handler returns a struct, or None for 204. One that makes its own `Response` needs `answer`.
    """

    def declare(handler: Handler) -> Endpoint:
        types = get_type_hints(handler)
        returned = types.pop("return")
        shapes = (each for each in get_args(returned) or [returned] if issubclass(each, Struct))
        route = Endpoint(
            request,
            handler,
            next(shapes, answer),
            body=types.get("body"),
            query=types.get("query"),
            creates=creates,
            named=not _NEED_A_NAME.isdisjoint(types),
            operator=operator,
        )
        known = {"body", "query", *_ALWAYS_THERE, *_NEED_A_NAME, *route.path_names}
        if unknown := [name for name in route.parameters if name not in known]:
            raise TypeError(f"{request} has no {unknown[0]}. Use: {', '.join(sorted(known))}.")
        return route

    return declare


def endpoints_in(*modules: ModuleType) -> list["Endpoint"]:
    """Lists the modules' routes in the order of their source, which is the order of matching."""
    return [each for one in modules for each in vars(one).values() if isinstance(each, Endpoint)]


@dataclass(frozen=True)
class Endpoint:
    request: str
    """The method and the path: "GET /me"."""
    handler: Handler
    answer: type | str | None = None
    """The type of its JSON, or else its media type; None answers 204."""
    _: KW_ONLY
    body: type | None = None
    query: type | None = None
    creates: bool = False
    """Answers 201."""
    named: bool = False
    """Needs a player."""
    operator: bool = False
    """Needs the operator's session."""

    @property
    def method(self) -> str:
        return self.request.split()[0]

    @property
    def path(self) -> str:
        return self.request.split()[1]

    @property
    def status(self) -> int:
        if self.answer is None:
            return 204
        return 201 if self.creates else 200

    @property
    def path_names(self) -> list[str]:
        return re.findall(r"\{(\w+)\}", self.path)

    @cached_property
    def parameters(self) -> list[str]:
        return list(signature(self.handler).parameters)

    @property
    def route(self) -> Route:
        return Route(self.path, self.__call__, methods=[self.method], name=self.handler.__name__)

    async def __call__(self, request: Request) -> Response:
        """Runs the handler, and fits its answer to the protocol that the client declared."""
        if self.operator:
            await require_operator(request)
        protocol = declared_protocol(request.query_params)
        given = {name: await self._argument(name, request) for name in self.parameters}
        response = self._as_response(await self.handler(**given))
        whole = not isinstance(response, StreamingResponse)  # A stream fits its own rows.
        if isinstance(self.answer, type) and response.status_code == self.status and whole:
            response.body = fitted_answer(protocol, self.answer, bytes(response.body))
            response.headers["content-length"] = str(len(response.body))
        return response

    async def _argument(self, name: str, request: Request) -> object:
        match name:
            case "request":
                return request
            case "services":
                return services_of(request)
            case "caller":
                return caller_of(request)
            case "viewer":
                return await viewer_of(request)
            case "protocol":
                return declared_protocol(request.query_params)
            case "person":
                return identified(await identify(request))
            case "account":
                return identified(await account_of(request))
            case "query" if self.query:
                return read_query(request, self.query)
            case "body" if self.body:
                # Settings have refusals of their own, and defaults that depend on the game.
                if parse := getattr(self.body, "parse", None):
                    return parse(await read_body(request, dict[str, Any]))
                return await read_body(request, self.body)
        return request.path_params[name]

    def _as_response(self, returned: Response | Struct | None) -> Response:
        if returned is None:
            return no_content()
        return returned if isinstance(returned, Response) else answer(returned, self.status)
