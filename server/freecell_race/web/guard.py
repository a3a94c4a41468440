"""What every request passes through: the Origin check, and the headers that confine a page."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..phrases import t
from ..race.refusal import Refusal
from .cookies import sent_cookies
from .errors import refuse
from .identity import bearer_token
from .origins import browser_vouches, is_https, is_ours, witness_cookie
from .site.assets import boot_script_hash

_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; "
        b"form-action 'self'; frame-ancestors 'none'; script-src 'self' " + boot_script_hash(),
    ),
    _NO_SNIFFING,
    (b"x-frame-options", b"DENY"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=()"),
    # A room's address is its key.
    (b"referrer-policy", b"same-origin"),
]
# On plain http a browser ignores this, with an error in its console.
_HTTPS_HEADERS = [(b"cross-origin-opener-policy", b"same-origin")]

_FOREIGN = Refusal(
    "foreign_origin",
    t(
        "That request came from another site's page. If you run this server behind a proxy, have "
        "it pass on the Host header, or set --public-url."
    ),
)


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = {name for name, _ in message["headers"]} - {b"set-cookie"}
                added = (header for header in self._headers(request) if header[0] not in own)
                message["headers"] = [*message["headers"], *added]
            await send(message)

        app = self._app if self._allows(request) else refuse(_FOREIGN)
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _allows(self, request: HTTPConnection) -> bool:
        """Checks where a request came from.

        Another site's page must not act with our visitor's cookie, nor replace it.
        """
        origin = request.headers.get("origin")
        if origin is None and _is_embedded_elsewhere(request):
            return False
        if origin is None or browser_vouches(request) or is_ours(origin, request, self._public_url):
            return True
        return bearer_token(request) is not None and not sent_cookies(request)

    def _headers(self, request: HTTPConnection) -> list[tuple[bytes, bytes]]:
        path = request.scope["path"]
        if path.startswith("/static/") and path.endswith((".js", ".css")):
            return [_NO_SNIFFING]  # The rest govern documents, and would outweigh a small module.
        headers = [*_HEADERS, *(_HTTPS_HEADERS if is_https(request) else [])]
        if cookie := witness_cookie(request, self._public_url):
            headers.append((b"set-cookie", cookie.encode()))
        return headers


def _is_embedded_elsewhere(request: HTTPConnection) -> bool:
    """Says whether another site's page has embedded this address.

    Another site's <img> has no Origin, and could use up our visitor's limits.
    """
    headers = request.headers
    embedded = headers.get("sec-fetch-dest", "document") != "document"
    ours_to_lend = request.scope["path"].endswith((".png", ".svg"))
    return headers.get("sec-fetch-site") == "cross-site" and embedded and not ours_to_lend
