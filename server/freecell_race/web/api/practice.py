"""The catalogue, the solver and the text formats, for games that the server does not hold."""

from functools import partial

from starlette.requests import Request

from ...protocol.practice import (
    DealQuery,
    DealVerdict,
    DrawQuery,
    GameAsText,
    HintAnswer,
    PastedBoard,
    PlayedGame,
    ReviewAnswer,
)
from ...protocol.views import BoardView
from ...services.askers import Caller
from ...services.services import Services
from .endpoint import endpoint


@endpoint("GET /deals/draw")
async def draw_deal(
    request: Request, services: Services, caller: Caller, query: DrawQuery
) -> DealVerdict:
    return await services.practice.draw_deal(caller, query, partial(_is_waiting, request))


@endpoint("GET /deals/{number}")
async def judge_deal(
    request: Request, services: Services, caller: Caller, query: DealQuery
) -> DealVerdict:
    return await services.practice.judge_deal(caller, query, partial(_is_waiting, request))


@endpoint("POST /solver/hint")
async def hint(
    request: Request, services: Services, caller: Caller, body: PlayedGame
) -> HintAnswer:
    return await services.practice.hint(caller, body, partial(_is_waiting, request))


@endpoint("POST /solver/review")
async def review(
    request: Request, services: Services, caller: Caller, body: PlayedGame
) -> ReviewAnswer:
    return await services.practice.review(caller, body, partial(_is_waiting, request))


@endpoint("POST /text/read")
async def read_board(services: Services, caller: Caller, body: PastedBoard) -> BoardView:
    return await services.practice.read_board(caller, body)


@endpoint("POST /text/write")
async def write_game(services: Services, caller: Caller, body: PlayedGame) -> GameAsText:
    return await services.practice.write_game(caller, body)


async def _is_waiting(request: Request) -> bool:
    return not await request.is_disconnected()
