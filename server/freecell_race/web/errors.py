"""Every failure as `{"error": {"code", "message"}}`, with a fitting status."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import Response

from ..engine import GameError
from ..hub.fanout.feed import UNAVAILABLE
from ..protocol.http import ErrorBody, Problem
from ..race.refusal import Refusal, technical
from ..race.upgrading import upgrade_pending
from ..store import StoreError
from ..store.newer import NewerData
from .exchange import answer

_STATUS = {
    "access_needed": 401,
    "no_identity": 401,
    "bad_token": 401,
    "foreign_origin": 403,
    "banned": 403,
    "private_room": 403,
    "not_operator": 403,
    "switched_off": 403,
    "no_such_message": 404,
    "no_such_report": 404,
    "overtaken": 409,
    "daily_secret": 403,
    "challenge_secret": 403,
    "no_such_challenge": 404,
    "not_organiser": 403,
    "not_in_club": 404,
    "bad_link": 404,
    "bad_key": 404,
    "no_such_player": 404,
    "no_such_room": 404,
    "no_such_race": 404,
    "no_such_leaderboard": 404,
    "upgrade_needed": 406,
    "already_played": 409,
    "challenge_closed": 409,
    "challenge_full": 409,
    "replay_gone": 410,
    "doors_closed": 409,
    "no_final": 409,
    "season_over": 409,
    "too_large": 413,
    "rate_limited": 429,
    "busy": 503,
    "storage_full": 503,
    "unavailable": 503,
    "upgrade_pending": 503,
}


def refuse(refusal: Refusal | GameError) -> Response:
    return _answer(refusal, _STATUS.get(refusal.code, 400))


def _answer(refusal: Refusal | GameError, status: int) -> Response:
    reason = refusal.reason if isinstance(refusal, Refusal) else None
    problem = Problem(refusal.code, refusal.message, reason, refusal.key, refusal.params)
    response = answer(ErrorBody(problem), status)
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["www-authenticate"] = "Bearer"
    return response


def _unrouted(_: HTTPConnection, error: HTTPException) -> Response:
    status = HTTPStatus(error.status_code)
    refusal = Refusal(status.name.lower(), technical(f"{status.description}."))
    response = _answer(refusal, status)
    response.headers.update(error.headers or {})
    return response


HANDLERS: dict[Any, Callable[[Any, Any], Response]] = {
    Refusal: lambda _, refusal: refuse(refusal),
    GameError: lambda _, refusal: refuse(refusal),
    NewerData: lambda *_: refuse(upgrade_pending()),
    StoreError: lambda *_: refuse(UNAVAILABLE),
    ClientDisconnect: lambda *_: refuse(
        Refusal("cut_short", technical("The request was cut short."))
    ),
    HTTPException: _unrouted,
}
