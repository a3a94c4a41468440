"""The cookie that holds the operator's session. It has nothing to do with any player's."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ..race.refusal import Refusal, technical
from ..store.operator_access import SESSION_HOURS
from .cookies import wants_secure_cookie
from .exchange import services_of

OPERATOR_COOKIE = "freecell_race_operator"


def operator_token(request: HTTPConnection) -> str:
    return request.cookies.get(OPERATOR_COOKIE, "")


async def require_operator(request: HTTPConnection) -> None:
    if not await services_of(request).store.operator.admits(operator_token(request)):
        raise Refusal(
            "not_operator", technical("Run “freecell-race operator” on the server for a link.")
        )


def set_operator_cookie(request: HTTPConnection, response: Response, token: str | None) -> None:
    """Sets or clears it. With no path it covers the route's folder alone, under any prefix."""
    response.set_cookie(
        OPERATOR_COOKIE,
        token or "",
        SESSION_HOURS * 3600 if token else 0,
        path=None,
        secure=wants_secure_cookie(request),
        httponly=True,
        samesite="strict",
    )
