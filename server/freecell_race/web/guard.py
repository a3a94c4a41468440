"""What every request passes through: the Origin check, and the headers that confine a page."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..race.refusal import Refusal
from .errors import refuse
from .identity import COOKIE, bearer_token

_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; "
        b"form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    # A room's address is its key.
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        if scope["type"] == "lifespan" or _is_allowed(HTTPConnection(scope)):
            await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
        else:
            refusal = Refusal(
                "foreign_origin",
                "That request came from another site's page. If you run this server behind a "
                "proxy, have it pass on the Host header.",
            )
            await refuse(refusal)(scope, receive, send_with_headers)


def _is_allowed(request: HTTPConnection) -> bool:
    """Another site's page must not act with our visitor's cookie, nor replace it."""
    headers = request.headers
    origin = headers.get("origin")
    if origin is None or headers.get("sec-fetch-site") == "same-origin":
        return True
    # A page cannot forge either header, so a proxy's word can be taken without configuration.
    forwarded = headers.get("x-forwarded-host", "").partition(",")[0].strip()
    ours = {_without_usual_port(host) for host in (headers.get("host"), forwarded) if host}
    if _without_usual_port(origin.partition("://")[2]) in ours:
        return True
    return bearer_token(request) is not None and COOKIE not in request.cookies


def _without_usual_port(host: str) -> str:
    return host.lower().removesuffix(":443").removesuffix(":80")
