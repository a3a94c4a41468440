"""Who is asking: a token from a program or a tab, else the browser's cookie."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ..hub.doorman import banned
from ..protocol.accounts import Credentials
from ..race.refusal import Refusal
from ..race.room import Person
from ..store.players import TOKEN_LIFE_SECONDS, Account
from .exchange import answer, hub_of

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


def token_of(request: HTTPConnection) -> str | None:
    bearer = bearer_token(request)
    return request.cookies.get(COOKIE) if bearer is None else bearer


async def account_of(request: HTTPConnection) -> Account | None:
    """A wrong token is an error. A stale cookie is not: its browser is simply a new visitor."""
    token = token_of(request)
    account = await hub_of(request).store.players.identify(token) if token else None
    if account is None and bearer_token(request) is not None:
        raise Refusal("bad_token", "That token belongs to no player.")
    return account


async def viewer_of(request: HTTPConnection) -> str | None:
    """For reading, which a ban does not forbid."""
    account = await account_of(request)
    return account.id if account else None


async def identify(request: HTTPConnection) -> Person | None:
    """For taking part."""
    account = await account_of(request)
    if account and account.banned:
        raise banned()
    return account.person if account else None


def welcome(request: HTTPConnection, person: Person, token: str, *, cookie: bool) -> Response:
    response = answer(Credentials(person.id, person.name, token), 201)
    if cookie:
        set_cookie(request, response, token)
    return response


def forget_cookie(request: HTTPConnection, response: Response) -> Response:
    """Unless a tab's own token was speaking, and the cookie is someone else's."""
    if bearer_token(request) is None:
        response.delete_cookie(COOKIE, httponly=True)
    return response


def set_cookie(request: HTTPConnection, response: Response, token: str) -> None:
    # Friends on a LAN use plain http, where a browser would drop a Secure cookie.
    secure = (
        request.scope["scheme"] == "https"
        or request.headers.get("x-forwarded-proto") == "https"
        or request.headers.get("origin", "").startswith("https:")
    )
    response.set_cookie(COOKIE, token, TOKEN_LIFE_SECONDS, httponly=True, secure=secure)
