"""The catalogue, the solver and the text formats, for games that the server does not hold."""

import random
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response

from .. import catalogue, solver
from ..engine import deal, text
from ..hub.limits import SEARCHES
from ..protocol.practice import (
    DealQuery,
    DealVerdict,
    DrawQuery,
    GameAsText,
    HintAnswer,
    PastedBoard,
    PlayedGame,
    ReviewAnswer,
)
from ..protocol.views import BoardView, MoveView
from ..solver.lines import boards_along
from .exchange import address_of, answer, hub_of, read_body, read_query

T = TypeVar("T")


async def draw_deal(request: Request) -> Response:
    query = read_query(request, DrawQuery)
    number = catalogue.draw(query.rules, random.SystemRandom(), difficulty=query.difficulty)
    return answer(
        DealVerdict(number, "winnable", catalogue.look_up(query.rules, number).difficulty)
    )


async def judge_deal(request: Request) -> Response:
    query = read_query(request, DealQuery)
    entry = catalogue.look_up(query.rules, query.number)
    verdict = entry.verdict
    if verdict == "unknown":
        board = deal(query.number, query.rules)
        verdict = (await _search(request, partial(solver.solve, board))).verdict
    return answer(DealVerdict(query.number, verdict, entry.difficulty))


async def hint(request: Request) -> Response:
    game = await read_body(request, PlayedGame)
    found = await _search(request, partial(solver.hint, *game.checked(), autoplay=game.autoplay))
    return answer(HintAnswer(found.verdict, MoveView.of(found.move) if found.move else None))


async def review(request: Request) -> Response:
    game = await read_body(request, PlayedGame)
    found = await _search(request, partial(solver.review, *game.checked(), autoplay=game.autoplay))
    line = [MoveView.of(move) for move in found.line]
    return answer(ReviewAnswer(found.verdict, found.lost_at, found.winnable_after, line))


async def read_board(request: Request) -> Response:
    pasted = await read_body(request, PastedBoard)
    return answer(BoardView.of(text.read_board(pasted.text, pasted.rules)))


async def write_game(request: Request) -> Response:
    game = await read_body(request, PlayedGame)
    opening, line = game.checked()
    reached = boards_along(opening, line, autoplay=game.autoplay)[-1]
    moves = text.write_moves(opening, line, autoplay=game.autoplay)
    rules = text.write_rules(opening.rules)
    return answer(GameAsText(text.write_board(opening), text.write_board(reached), moves, rules))


async def _search(request: Request, search: Callable[[], T]) -> T:
    hub = hub_of(request)
    await hub.limits.spend(SEARCHES, address_of(request))
    return await hub.solvers.request(search)
