"""The catalogue, the solver and the text formats, for games that the server does not hold."""

import random
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias, TypeVar

from .. import catalogue, solver
from ..engine import text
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
from ..race.settings import require_deal, require_grade
from ..solver.lines import boards_along
from .askers import Caller
from .limits import SEARCHES, Limits
from .solver_process import draw
from .solvers import Solvers, while_wanted

T = TypeVar("T")

Wanted: TypeAlias = Callable[[], Awaitable[bool]]
"""Says whether the caller is still waiting, so that nobody searches for one who has gone."""


class Practice:
    """Charges before it checks a game, since playing the moves through is work too."""

    def __init__(self, solvers: Solvers, limits: Limits) -> None:
        self._solvers = solvers
        self._limits = limits

    async def draw_deal(self, caller: Caller, query: DrawQuery, wanted: Wanted) -> DealVerdict:
        require_grade(query.game, query.difficulty, "bad_query")
        if query.game.rules is None:
            # Practice has no secrets, so its numbers can be short. None is ever drawn for a race.
            await self._limits.charge(SEARCHES, caller)
            search = partial(draw, query.game, catalogue.MILLION)
            return DealVerdict(await self._search(caller, search, wanted), "winnable", None)
        number = catalogue.draw(query.rules, random.SystemRandom(), difficulty=query.difficulty)
        return DealVerdict(number, "winnable", catalogue.look_up(query.rules, number).difficulty)

    async def judge_deal(self, caller: Caller, query: DealQuery, wanted: Wanted) -> DealVerdict:
        game, number = query.game, query.number
        require_deal(game, number, "bad_query")
        entry = catalogue.look_up(game.rules, number) if game.rules else catalogue.Entry("unknown")
        verdict = entry.verdict
        if verdict == "unknown":
            await self._limits.charge(SEARCHES, caller)
            verdict = (await self._search(caller, partial(game.solve, number), wanted)).verdict
        return DealVerdict(number, verdict, entry.difficulty)

    async def hint(self, caller: Caller, played: PlayedGame, wanted: Wanted) -> HintAnswer:
        await self._limits.charge(SEARCHES, caller)
        if played.game.rules:
            search = partial(solver.hint, *played.checked())
        else:
            _, seen = played.checked_deal()
            search = partial(played.game.hint, seen, played.line)
        found = await self._search(caller, partial(search, autoplay=played.autoplay), wanted)
        return HintAnswer(found.verdict, MoveView.of(found.move) if found.move else None)

    async def review(self, caller: Caller, played: PlayedGame, wanted: Wanted) -> ReviewAnswer:
        await self._limits.charge(SEARCHES, caller)
        if played.game.rules:
            search = partial(solver.review, *played.checked())
        else:
            deal, _ = played.checked_deal()
            search = partial(played.game.review, deal, played.line)
        found = await self._search(caller, partial(search, autoplay=played.autoplay), wanted)
        line = [MoveView.of(move) for move in found.line]
        return ReviewAnswer(found.verdict, found.lost_at, found.winnable_after, line)

    async def read_board(self, caller: Caller, pasted: PastedBoard) -> BoardView:
        await self._limits.charge(SEARCHES, caller)
        return BoardView.of(text.read_board(pasted.text, pasted.rules))

    async def write_game(self, caller: Caller, played: PlayedGame) -> GameAsText:
        await self._limits.charge(SEARCHES, caller)
        opening, line = played.checked()
        reached = boards_along(opening, line, autoplay=played.autoplay)[-1]
        moves = text.write_moves(opening, line, autoplay=played.autoplay)
        rules = text.write_rules(opening.rules)
        return GameAsText(text.write_board(opening), text.write_board(reached), moves, rules)

    async def _search(self, caller: Caller, search: Callable[[], T], wanted: Wanted) -> T:
        return await while_wanted(self._solvers.request(search, await caller.asker()), wanted)
