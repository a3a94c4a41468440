"""The catalogue, the solver and the text formats, for games that the server does not hold."""

import random
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response

from ... import catalogue, solver
from ...engine import text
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
from ...protocol.views import BoardView, MoveView
from ...race.settings import require_deal, require_grade
from ...services.limits import SEARCHES
from ...services.solver_process import draw
from ...services.solvers import while_wanted
from ...solver.lines import boards_along
from ..asking import asker_of, spend_share
from ..exchange import answer, read_body, read_query, services_of

T = TypeVar("T")


async def draw_deal(request: Request) -> Response:
    query = read_query(request, DrawQuery)
    require_grade(query.game, query.difficulty, "bad_query")
    if query.game.rules is None:
        # Practice has no secrets, so its numbers can be short. None is ever drawn for a race.
        await spend_share(request, SEARCHES)
        number = await _search(request, partial(draw, query.game, catalogue.MILLION))
        return answer(DealVerdict(number, "winnable", None))
    number = catalogue.draw(query.rules, random.SystemRandom(), difficulty=query.difficulty)
    return answer(
        DealVerdict(number, "winnable", catalogue.look_up(query.rules, number).difficulty)
    )


async def judge_deal(request: Request) -> Response:
    query = read_query(request, DealQuery)
    game = query.game
    require_deal(game, query.number, "bad_query")
    entry = (
        catalogue.look_up(game.rules, query.number) if game.rules else catalogue.Entry("unknown")
    )
    verdict = entry.verdict
    if verdict == "unknown":
        await spend_share(request, SEARCHES)
        verdict = (await _search(request, partial(game.solve, query.number))).verdict
    return answer(DealVerdict(query.number, verdict, entry.difficulty))


async def hint(request: Request) -> Response:
    played = await _played_game(request)
    if played.game.rules:
        search = partial(solver.hint, *played.checked())
    else:
        _, seen = played.checked_deal()
        search = partial(played.game.hint, seen, played.line)
    found = await _search(request, partial(search, autoplay=played.autoplay))
    return answer(HintAnswer(found.verdict, MoveView.of(found.move) if found.move else None))


async def review(request: Request) -> Response:
    played = await _played_game(request)
    if played.game.rules:
        search = partial(solver.review, *played.checked())
    else:
        deal, _ = played.checked_deal()
        search = partial(played.game.review, deal, played.line)
    found = await _search(request, partial(search, autoplay=played.autoplay))
    line = [MoveView.of(move) for move in found.line]
    return answer(ReviewAnswer(found.verdict, found.lost_at, found.winnable_after, line))


async def read_board(request: Request) -> Response:
    await spend_share(request, SEARCHES)
    pasted = await read_body(request, PastedBoard)
    return answer(BoardView.of(text.read_board(pasted.text, pasted.rules)))


async def write_game(request: Request) -> Response:
    game = await _played_game(request)
    opening, line = game.checked()
    reached = boards_along(opening, line, autoplay=game.autoplay)[-1]
    moves = text.write_moves(opening, line, autoplay=game.autoplay)
    rules = text.write_rules(opening.rules)
    return answer(GameAsText(text.write_board(opening), text.write_board(reached), moves, rules))


async def _played_game(request: Request) -> PlayedGame:
    """Charges before the game is checked, since playing its moves through is work too."""
    await spend_share(request, SEARCHES)
    return await read_body(request, PlayedGame)


async def _search(request: Request, search: Callable[[], T]) -> T:
    async def wanted() -> bool:
        return not await request.is_disconnected()

    asker = await asker_of(request)
    return await while_wanted(services_of(request).solvers.request(search, asker), wanted)
