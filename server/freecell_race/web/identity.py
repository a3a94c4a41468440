"""Who is asking: a token from a program or a tab, else the browser's cookie."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ..race.refusal import Refusal
from ..race.room import Person
from ..store.players import TOKEN_LIFE_SECONDS
from .exchange import hub_of

COOKIE = "freecell_race"
SUBPROTOCOL = "freecell-race"
_TOKEN_SUBPROTOCOL = "bearer."


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    # A page cannot set a socket's headers, and a token in the URL would end up in logs.
    offered: list[str] = request.scope.get("subprotocols", [])
    for subprotocol in offered:
        if subprotocol.startswith(_TOKEN_SUBPROTOCOL):
            return subprotocol.removeprefix(_TOKEN_SUBPROTOCOL)
    return None


async def identify(request: HTTPConnection) -> Person | None:
    """A wrong token is an error. A stale cookie is not: its browser is simply a new visitor."""
    players = hub_of(request).store.players
    if (token := bearer_token(request)) is not None:
        if person := await players.identify(token):
            return person
        raise Refusal("bad_token", "That token belongs to no player.")
    cookie = request.cookies.get(COOKIE)
    return await players.identify(cookie) if cookie else None


def set_cookie(request: HTTPConnection, response: Response, token: str) -> None:
    # Friends on a LAN use plain http, where a browser would drop a Secure cookie.
    secure = (
        request.scope["scheme"] == "https"
        or request.headers.get("x-forwarded-proto") == "https"
        or request.headers.get("origin", "").startswith("https:")
    )
    response.set_cookie(COOKIE, token, TOKEN_LIFE_SECONDS, httponly=True, secure=secure)
