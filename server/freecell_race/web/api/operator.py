"""The routes behind the operator's page."""

from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response

from ...protocol import operator as wire
from ...protocol.accounts import LinkSecret
from ...race.refusal import Refusal, technical
from ...services.operator import access, actions, reading
from ...services.rooms.codes import last_part, read_code
from ...store.operator_access import session_name
from ...store.results import Overtaken
from ..exchange import answer, no_content, read_body, read_query, services_of
from ..operator_cookie import operator_token, set_operator_cookie
from .endpoint import Endpoint


async def sign_in(request: Request) -> Response:
    secret = (await read_body(request, LinkSecret)).secret
    return _with_session(request, await access.sign_in(services_of(request).store, secret))


async def sign_out(request: Request) -> Response:
    await access.sign_out(services_of(request).store, operator_token(request))
    return _with_session(request, None)


async def sign_out_everywhere(request: Request) -> Response:
    await access.sign_out_everywhere(services_of(request).store, _by(request))
    return _with_session(request, None)


async def overview(request: Request) -> Response:
    hub = services_of(request)
    return answer(await reading.overview(hub.store, hub.config))


async def reports(request: Request) -> Response:
    return answer(await reading.cases(services_of(request).store))


async def count_reports(request: Request) -> Response:
    return answer(wire.CaseCount(await services_of(request).store.reports.count()))


async def log(request: Request) -> Response:
    offset = read_query(request, wire.LogQuery).offset
    return answer(await reading.action_log(services_of(request).store, offset))


async def search(request: Request) -> Response:
    text, code = (await read_body(request, wire.SearchQuery)).text, None
    with suppress(Refusal):
        code = read_code(text)
    return answer(
        await reading.search(services_of(request).store, text, id=last_part(text), code=code)
    )


async def player(request: Request) -> Response:
    return answer(await reading.player_file(services_of(request).store, request.path_params["id"]))


async def room(request: Request) -> Response:
    code = read_code(request.path_params["code"])
    return answer(await reading.room_file(services_of(request).store, code))


async def act(request: Request) -> Response:
    action = (await read_body(request, wire.Order)).action
    try:
        return answer(await actions.carry_out(services_of(request).store, action, _by(request)))
    except Overtaken:
        raise Refusal("overtaken", technical(actions.OVERTAKEN)) from None


def _by(request: Request) -> str:
    return session_name(operator_token(request))


def _with_session(request: Request, token: str | None) -> Response:
    response = no_content()
    set_operator_cookie(request, response, token)
    return response


OPERATOR_ENDPOINTS = [
    Endpoint("POST /operator/sign-in", sign_in, body=LinkSecret),
    Endpoint("GET /operator/overview", overview, wire.Overview, operator=True),
    Endpoint("GET /operator/reports", reports, wire.Cases, operator=True),
    Endpoint("GET /operator/reports/count", count_reports, wire.CaseCount, operator=True),
    Endpoint("GET /operator/log", log, wire.OperatorLog, query=wire.LogQuery, operator=True),
    Endpoint("POST /operator/search", search, wire.Found, body=wire.SearchQuery, operator=True),
    Endpoint("GET /operator/players/{id}", player, wire.PlayerFile, operator=True),
    Endpoint("GET /operator/rooms/{code}", room, wire.RoomFile, operator=True),
    Endpoint("POST /operator/actions", act, wire.Deed, body=wire.Order, operator=True),
    Endpoint("POST /operator/sign-out", sign_out, operator=True),
    Endpoint("POST /operator/sign-out-everywhere", sign_out_everywhere, operator=True),
]
