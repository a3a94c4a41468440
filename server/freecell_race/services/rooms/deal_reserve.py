"""Winnable deals, found ahead of time, for the games that have no catalogue."""

import asyncio
from collections import defaultdict
from functools import partial

from ...games import GameType
from ...race.refusal import Refusal
from ...race.room import Room
from ..askers import Asker
from ..chores import Chores
from ..solver_process import draw
from ..solvers import Solvers

DEALS_KEPT = 4
"""Of each game that a room here has asked for."""

_PROCESSES, _NICENESS = 2, 5
"""They are its own, and ahead of those that find hints and bots, so that no start waits for one."""
_RETRY_SECONDS = 0.5


class DealReserve:
    """Gives each deal out once. The deals are only in this hub's memory until a race takes one."""

    def __init__(self, chores: Chores) -> None:
        self._chores = chores
        self._solvers = Solvers(_PROCESSES, _NICENESS, tries=())
        self._deals: defaultdict[str, list[int]] = defaultdict(list)
        # Stocking up leaves a process free for a race that finds the reserve empty.
        self._stocking = asyncio.Lock()

    def prepare_for(self, room: Room) -> None:
        """Stocks up in the background, if this room's next race will need a deal from here."""
        game = room.settings.game
        if game.rules is None and not (room.settings.deal or room.hidden_deal):
            self._stock_up(game)

    async def take(self, game: GameType, asker: Asker) -> int:
        """Gives a deal from the stock. If there is none, the asker waits their turn for a draw."""
        deals = self._deals[game.id]
        deal = deals.pop() if deals else await self._draw(game, asker)
        self._stock_up(game)
        return deal

    def close(self) -> None:
        self._solvers.close()

    def _stock_up(self, game: GameType) -> None:
        if len(self._deals[game.id]) < DEALS_KEPT:
            self._chores.start(("stock up", game.id), partial(self._fill, game))

    async def _fill(self, game: GameType) -> None:
        while len(self._deals[game.id]) < DEALS_KEPT:
            async with self._stocking:
                self._deals[game.id].append(await self._draw(game, Asker()))

    async def _draw(self, game: GameType, asker: Asker) -> int:
        while True:
            try:
                return await self._solvers.run(partial(draw, game), asker)
            except Refusal:  # A process was killed, and the next search starts another.
                await asyncio.sleep(_RETRY_SECONDS)
