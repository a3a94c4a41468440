"""The routes behind the operator's page."""

from starlette.requests import Request
from starlette.responses import Response

from ...protocol import operator as wire
from ...protocol.accounts import LinkSecret
from ...race.refusal import Refusal, technical
from ...services.operator import access, actions, reading
from ...services.rooms.codes import read_code
from ...services.services import Services
from ...store.operator_access import session_name
from ...store.results import Overtaken
from ..exchange import no_content
from ..operator_cookie import operator_token, set_operator_cookie
from .endpoint import endpoint


@endpoint("POST /operator/sign-in")
async def sign_in(request: Request, services: Services, body: LinkSecret) -> Response:
    return _with_session(request, await access.sign_in(services.store, body.secret))


@endpoint("GET /operator/overview", operator=True)
async def overview(services: Services) -> wire.Overview:
    return await reading.overview(services.store, services.config)


@endpoint("GET /operator/reports", operator=True)
async def reports(services: Services) -> wire.Cases:
    return await reading.cases(services.store)


@endpoint("GET /operator/reports/count", operator=True)
async def count_reports(services: Services) -> wire.CaseCount:
    return wire.CaseCount(await services.store.reports.count())


@endpoint("GET /operator/log", operator=True)
async def log(services: Services, query: wire.LogQuery) -> wire.OperatorLog:
    return await reading.action_log(services.store, query.offset)


@endpoint("POST /operator/search", operator=True)
async def search(services: Services, body: wire.SearchQuery) -> wire.Found:
    return await reading.search(services.store, body.text)


@endpoint("GET /operator/players/{id}", operator=True)
async def player(services: Services, id: str) -> wire.PlayerFile:
    return await reading.player_file(services.store, id)


@endpoint("GET /operator/rooms/{code}", operator=True)
async def room(services: Services, code: str) -> wire.RoomFile:
    return await reading.room_file(services.store, read_code(code))


@endpoint("POST /operator/actions", operator=True)
async def act(request: Request, services: Services, body: wire.Order) -> wire.Deed:
    try:
        return await actions.carry_out(services.store, body.action, _by(request))
    except Overtaken:
        raise Refusal("overtaken", technical(actions.OVERTAKEN)) from None


@endpoint("POST /operator/sign-out", operator=True)
async def sign_out(request: Request, services: Services) -> Response:
    await access.sign_out(services.store, operator_token(request))
    return _with_session(request, None)


@endpoint("POST /operator/sign-out-everywhere", operator=True)
async def sign_out_everywhere(request: Request, services: Services) -> Response:
    await access.sign_out_everywhere(services.store, _by(request))
    return _with_session(request, None)


def _by(request: Request) -> str:
    return session_name(operator_token(request))


def _with_session(request: Request, token: str | None) -> Response:
    response = no_content()
    set_operator_cookie(request, response, token)
    return response
