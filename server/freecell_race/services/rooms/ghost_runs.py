"""Getting the runs that a countdown waits for."""

import random
from functools import partial

from ... import catalogue
from ...race.commands import Cast
from ...race.ghosts import Rerun, bot_ghost, ghost_sources, runner_of, uncast, vanished_ghost
from ...race.racing import awaits_deal
from ...race.room import Room
from ...solver import DEFAULT_BUDGET
from ...store import Store
from ..askers import Asker
from ..solvers import Solvers

_HOPELESS_BUDGET = 2000
"""For a deal that is lost, or that has already defeated a bot; and for a room with nobody in it."""
_UNCATALOGUED_BUDGET = 20_000
"""A second or two. It wins any drawn deal, and a chosen one that is harder defeats the bot."""


async def cast_for(room: Room, store: Store, solvers: Solvers, asker: Asker) -> Cast | None:
    race, waiting = room.race, uncast(room)
    if race is None or awaits_deal(room) or not waiting:
        return None
    sources = ghost_sources(room)
    records = {id: await store.races.get(id) for id in set(sources.values())}

    rules = race.settings.game.rules
    lost = rules is not None and catalogue.look_up(rules, race.deal).verdict == "unwinnable"
    lost = lost or room.is_deserted
    ghosts = []
    # One after another, so that a room of many bots takes turns with other rooms.
    for player in waiting:
        assert player.bot
        if player.bot == "ghost":
            record = records[sources[player.id]]
            kept = record if record and record.steps[runner_of(player.id)] else None
            ghosts.append(Rerun(kept).ghost(player.id) if kept else vanished_ghost(player.id))
            continue
        budget = _HOPELESS_BUDGET if lost else DEFAULT_BUDGET if rules else _UNCATALOGUED_BUDGET
        search = partial(bot_ghost, race, player.id, player.bot, random.Random(), budget)
        ghosts.append(await solvers.run(search, asker))
        lost = lost or ghosts[-1].ending.outcome != "finished"
    return Cast(race.id, ghosts)
