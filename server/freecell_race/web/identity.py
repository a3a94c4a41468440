"""Who is asking: a token from a program or a tab, else the browser's cookie."""

from functools import partial

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ..hub.sign_outs import banned, signed_out
from ..phrases import t
from ..protocol.accounts import Credentials
from ..race.refusal import Refusal
from ..race.room import Person
from ..services.askers import Caller
from ..store.players import Account
from .cookies import clear_cookies, own_cookies, sent_cookies, set_cookie
from .exchange import address_of, answer, services_of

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


async def token_of(request: HTTPConnection) -> str | None:
    """Returns the token that speaks for the request, which may be a stale cookie's."""
    if (bearer := bearer_token(request)) is not None:
        return bearer
    own = (cookie.token for cookie in await own_cookies(request))
    return next(own, None) or next(iter(sent_cookies(request).values()), None)


async def account_of(request: HTTPConnection) -> Account | None:
    """Finds the caller's account. A wrong token is refused; a stale cookie is a new visitor."""
    bearer = bearer_token(request)
    if bearer is None:
        return next((cookie.account for cookie in await own_cookies(request)), None)
    players = services_of(request).store.players
    account = await players.identify(bearer) if bearer else None
    if account is None:
        if reason := await players.why_signed_out(bearer):
            raise signed_out("bad_token", reason)
        raise Refusal("bad_token", t("That token belongs to no player."))
    return account


async def viewer_of(request: HTTPConnection) -> str | None:
    """Gives the caller's id even if they are banned, since a ban does not forbid reading."""
    account = await account_of(request)
    return account.id if account else None


def caller_of(request: HTTPConnection) -> Caller:
    return Caller(address_of(request), partial(viewer_of, request))


async def identify(request: HTTPConnection) -> Person | None:
    """Gives the caller as someone who takes part, and refuses one who is banned."""
    account = await account_of(request)
    if account and account.banned:
        raise banned()
    return account.person if account else None


async def welcome(request: HTTPConnection, person: Person, token: str, *, cookie: bool) -> Response:
    response = answer(Credentials(person.id, person.name, token), 201)
    if cookie:
        await set_cookie(request, response, token)
    return response


async def forget_cookie(request: HTTPConnection, response: Response) -> Response:
    """Clears the cookie, unless a tab's own token was used: then it is someone else's."""
    if bearer_token(request) is None:
        await clear_cookies(request, response)
    return response
