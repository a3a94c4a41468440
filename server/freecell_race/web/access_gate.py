"""What stands before every route of a private server, so that a new route is private too."""

import hmac
import re
from urllib.parse import parse_qs, unquote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from ..access import ENTRANCE, is_code, plain
from ..hub.connection import dismiss
from ..hub.fanout.feed import UNAVAILABLE
from ..phrases import t
from ..protocol.to_client import Close
from ..race.refusal import Refusal
from ..services.limits import WRONG_CODES
from ..services.pasted_links import without_sentence
from ..services.services import Services
from ..store import StoreError
from .errors import refuse
from .exchange import address_of, read_bytes, services_of
from .identity import SUBPROTOCOL
from .origins import is_https
from .runtime.transport import WIRE
from .site.access_form import FIELD, AccessForm

OPEN_PATHS = ("/healthz", "/readyz")
PASS_SECONDS = 400 * 24 * 3600

_COOKIE = "freecell_race_access"
_NEEDED = "access_needed"


class AccessGate:
    """Admits a request that has the code in its path, or the pass that a browser got for it.

    A pass is the code signed with the store's secret. Nobody can make one from a guess, so it
    needs no limit, and a guesser cannot shut out the others on their network.
    """

    def __init__(self, app: ASGIApp, code: str, form: AccessForm) -> None:
        self._app = app
        self._code = code
        self._form = form
        self._secret = b""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"] in OPEN_PATHS:
            await self._app(scope, receive, send)
            return
        request, app = HTTPConnection(scope), self._app
        offered = _take_code_from_path(scope)
        try:
            if _is_the_form(request):
                offered = await _typed_code(Request(scope, receive))
                app = _back_to_the_page(scope)
            await self._admit(request, offered)
        except (Refusal, StoreError) as error:
            refusal = error if isinstance(error, Refusal) else UNAVAILABLE
            if scope["type"] == "websocket":
                await _hang_up(WebSocket(scope, receive, send), refusal)
            else:
                answer = await self._turn_away(Request(scope), refusal, tried=offered is not None)
                await answer(scope, receive, send)
            return
        except ClientDisconnect:
            return

        async def send_privately(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._mark(request, MutableHeaders(scope=message), offered=offered is not None)
            await send(message)

        await app(scope, receive, send_privately if scope["type"] == "http" else send)

    async def _admit(self, request: HTTPConnection, offered: str | None) -> None:
        services = services_of(request)
        self._secret = self._secret or await services.store.access_secret()
        held = request.cookies.get(self._cookie, "")
        if hmac.compare_digest(held.encode(), self._signed(self._code).encode()):
            return
        if offered is None:
            raise Refusal(_NEEDED, t("This server is private, and needs its access code."))
        await self._judge(services, address_of(request), offered)

    async def _judge(self, services: Services, address: str, offered: str) -> None:
        """Refuses a wrong code, and past the limit a right one too, or it would tell.

        Right and wrong take the same steps, so that in a burst the right one overtakes none.
        """
        is_right = is_code(offered, self._code)
        if services.limits.enforced:
            await services.limits.spend(WRONG_CODES, address, uses=0)
            # A class that taps one old invitation has made one guess.
            tried, window_ms = self._signed(address + offered), WRONG_CODES.seconds * 1000
            is_new = not await services.store.counters.use("access-tried", tried, 1, window_ms, 1)
            await services.limits.spend(WRONG_CODES, address, uses=int(is_new and not is_right))
        if not is_right:
            raise Refusal(_NEEDED, t("That access code is wrong, or has been changed."))

    async def _turn_away(self, request: Request, refusal: Refusal, *, tried: bool) -> Response:
        refused = refuse(refusal)
        if _is_for_programs(request):
            return refused
        problem = refusal if tried or refusal.code != _NEEDED else None
        return await run_in_threadpool(self._form.page, request, problem, refused.status_code)

    @property
    def _cookie(self) -> str:
        """Names the cookie after the store, since servers on one host see each other's."""
        return f"{_COOKIE}_{self._signed('')[:8]}"

    def _signed(self, code: str) -> str:
        return hmac.digest(self._secret, plain(code).encode(), "sha256")[:16].hex()

    def _mark(self, request: HTTPConnection, headers: MutableHeaders, *, offered: bool) -> None:
        """Keeps an answer out of shared caches, and gives or renews the pass."""
        caching = headers.get("cache-control", "no-cache").removeprefix("public, ")
        headers["cache-control"] = f"private, {caching}"
        if offered:
            headers["referrer-policy"] = "strict-origin"  # The page's address has the code.
        if offered or headers.get("content-type", "").startswith("text/html"):
            # Friends on a LAN use plain http, where a browser would drop a Secure cookie.
            secure = "; Secure" if is_https(request) else ""
            terms = f"Max-Age={PASS_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
            headers.append("set-cookie", f"{self._cookie}={self._signed(self._code)}; {terms}")


async def _hang_up(socket: WebSocket, refusal: Refusal) -> None:
    """Says why, since a client would go on retrying a refused handshake."""
    close = Close.BAD_TOKEN if refusal.code == _NEEDED else Close.TRY_AGAIN
    await socket.accept(SUBPROTOCOL if SUBPROTOCOL in socket.scope["subprotocols"] else None)
    dismiss(socket.scope["extensions"][WIRE], refusal, close)


def _take_code_from_path(scope: Scope) -> str | None:
    """Leaves `raw_path` whole, since a page finds the site's root by it."""
    found = ENTRANCE.match(scope["path"])
    if found is None:
        return None
    scope["path"] = scope["path"][found.end() :] or "/"
    return without_sentence(found[1])


def _is_the_form(request: HTTPConnection) -> bool:
    kind = request.headers.get("content-type", "")
    posted = request.scope.get("method") == "POST" and "x-www-form-urlencoded" in kind
    return posted and not _is_for_programs(request)


def _is_for_programs(request: HTTPConnection) -> bool:
    path: str = request.scope["path"]
    return path.startswith("/api/")


async def _typed_code(request: Request) -> str:
    """Reads the form, into which someone may have pasted a whole invitation."""
    typed = parse_qs((await read_bytes(request)).decode(errors="replace")).get(FIELD, [""])[0]
    link = ENTRANCE.search(typed)
    return without_sentence(unquote(link[1])) if link else typed


def _back_to_the_page(scope: Scope) -> Response:
    """Redirects by a relative address, which works under any prefix and leads to no other site."""
    asked, query = scope["raw_path"].decode("latin-1"), scope["query_string"].decode("latin-1")
    root = "./" + "../" * (asked.count("/") - 1)
    page = re.sub(f"^{ENTRANCE.pattern}", "", asked).lstrip("/")
    return RedirectResponse(root + page + (query and f"?{query}"), 303)
