"""The cookie that holds a browser's token.

A browser sends a host's cookies to every port, so two servers on one host see each other's. Each
takes the first name that is free, and touches only the cookies whose tokens it knows.
"""

import asyncio
from typing import NamedTuple

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ..protocol.accounts import SignOutReason
from ..store.players import TOKEN_LIFE_SECONDS, Account
from .exchange import services_of

COOKIE = "freecell_race"
MOST_COOKIES = 12

_NAMES = (COOKIE, *(f"{COOKIE}_{n}" for n in range(2, MOST_COOKIES + 1)))


class OwnCookie(NamedTuple):
    name: str
    token: str
    account: Account


def sent_cookies(request: HTTPConnection) -> dict[str, str]:
    """Returns the tokens by cookie name, with stale ones and other servers'."""
    return {name: token for name in _NAMES if (token := request.cookies.get(name))}


async def own_cookies(request: HTTPConnection) -> list[OwnCookie]:
    """Lists the cookies whose tokens this server knew when the request first asked.

    The answer is kept, so that a cookie can still be cleared after its token has been ended.
    """
    if not hasattr(request.state, "own_cookies"):
        sent = sent_cookies(request)
        accounts = await asyncio.gather(
            *map(services_of(request).store.players.identify, sent.values())
        )
        request.state.own_cookies = [
            OwnCookie(name, sent[name], account)
            for name, account in zip(sent, accounts, strict=True)
            if account
        ]
    cookies: list[OwnCookie] = request.state.own_cookies
    return cookies


async def signed_out_cookies(request: HTTPConnection) -> dict[str, SignOutReason]:
    """Returns, by cookie name, why this server lately ended a token."""
    sent, players = sent_cookies(request), services_of(request).store.players
    reasons = await asyncio.gather(*map(players.why_signed_out, sent.values()))
    return {name: reason for name, reason in zip(sent, reasons, strict=True) if reason}


async def set_cookie(request: HTTPConnection, response: Response, token: str) -> None:
    own = [each.name for each in await own_cookies(request)] or await signed_out_cookies(request)
    free = (name for name in _NAMES if not request.cookies.get(name))
    name = [*own, *free, _NAMES[-1]][0]
    secure = wants_secure_cookie(request)
    response.set_cookie(name, token, TOKEN_LIFE_SECONDS, httponly=True, secure=secure)


def wants_secure_cookie(request: HTTPConnection) -> bool:
    """Friends on a LAN use plain http, where a browser would drop a Secure cookie."""
    return bool(
        request.scope["scheme"] == "https"
        or request.headers.get("x-forwarded-proto") == "https"
        or request.headers.get("origin", "").startswith("https:")
    )


async def clear_cookies(request: HTTPConnection, response: Response) -> None:
    for cookie in await own_cookies(request):
        response.delete_cookie(cookie.name, httponly=True)
