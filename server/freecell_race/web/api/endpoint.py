"""One route of the HTTP API, with the types that its description is generated from."""

from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from ...protocol.versions import declared_protocol, fitted_answer
from ..operator_cookie import require_operator


@dataclass(frozen=True)
class Endpoint:
    request: str
    """The method and the path: "GET /me"."""
    handler: Callable[[Request], Awaitable[Response]]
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
    def route(self) -> Route:
        return Route(self.path, self._serve, methods=[self.method], name=self.handler.__name__)

    async def _serve(self, request: Request) -> Response:
        """Runs the handler, and fits its answer to the protocol that the client declared."""
        if self.operator:
            await require_operator(request)
        protocol = declared_protocol(request.query_params)
        response = await self.handler(request)
        whole = not isinstance(response, StreamingResponse)  # A stream fits its own rows.
        if isinstance(self.answer, type) and response.status_code == self.status and whole:
            response.body = fitted_answer(protocol, self.answer, bytes(response.body))
            response.headers["content-length"] = str(len(response.body))
        return response
