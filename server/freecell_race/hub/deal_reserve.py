"""Winnable deals, found ahead of time, for the games that have no catalogue."""

import asyncio
from collections import defaultdict
from functools import partial

from ..games import GameType
from ..race.refusal import Refusal
from ..race.room import Room
from ..services.solver_process import draw
from .chores import Chores
from .solvers import Solvers

DEALS_KEPT = 4
"""Of each game that a room here has asked for."""

_PROCESSES, _NICENESS = 2, 5
"""They are its own, and ahead of those that find hints and bots, so that no start waits for one."""
_RETRY_SECONDS = 0.5


class DealReserve:
    """Gives each deal out once. The deals are only in this hub's memory until a race takes one."""

    def __init__(self, chores: Chores) -> None:
        self._chores = chores
        self._solvers = Solvers(_PROCESSES, _NICENESS)
        self._deals: defaultdict[str, asyncio.Queue[int]] = defaultdict(asyncio.Queue)
        # Stocking up leaves a process free for a race that finds the reserve empty.
        self._stocking = asyncio.Lock()

    def prepare_for(self, room: Room) -> None:
        """Stocks up in the background, if this room's next race will need a deal from here."""
        game = room.settings.game
        if game.rules is None and not (room.settings.deal or room.hidden_deal):
            self._stock_up(game)

    async def take(self, game: GameType) -> int:
        deals = self._deals[game.id]
        if deals.empty():
            self._chores.start(object(), partial(self._draw, game))
        deal = await deals.get()
        self._stock_up(game)
        return deal

    def close(self) -> None:
        self._solvers.close()

    def _stock_up(self, game: GameType) -> None:
        if self._deals[game.id].qsize() < DEALS_KEPT:
            self._chores.start(("stock up", game.id), partial(self._fill, game))

    async def _fill(self, game: GameType) -> None:
        while self._deals[game.id].qsize() < DEALS_KEPT:
            async with self._stocking:
                await self._draw(game)

    async def _draw(self, game: GameType) -> None:
        while True:
            try:
                return self._deals[game.id].put_nowait(await self._solvers.run(partial(draw, game)))
            except Refusal:  # A process was killed, and the next search starts another.
                await asyncio.sleep(_RETRY_SECONDS)
