"""Getting the runs that a countdown waits for."""

import asyncio
import random
from functools import partial

from ..race.commands import Cast
from ..race.ghosts import Ghost, Rerun, bot_ghost, uncast
from ..race.room import Player, Room
from ..store import Store
from .solvers import Solvers


async def cast_for(room: Room, store: Store, solvers: Solvers) -> Cast | None:
    race, waiting = room.race, uncast(room)
    if race is None or not waiting:
        return None
    record = await store.races.get(room.ghosts_of) if room.ghosts_of else None

    async def run_of(player: Player) -> Ghost:
        assert player.bot
        if player.bot != "ghost":
            return await solvers.run(
                partial(bot_ghost, race, player.id, player.bot, random.Random())
            )
        assert record, "Races are kept for good"
        return Rerun(record).ghost(player.id)

    return Cast(race.id, await asyncio.gather(*map(run_of, waiting)))
