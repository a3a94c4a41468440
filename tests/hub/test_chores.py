"""Background work that is asked for while it runs."""

import asyncio
from functools import partial

from freecell_race.services.chores import Chores


async def test_the_latest_request_is_what_runs_afterwards():
    chores, done = Chores(), asyncio.Queue()
    for race in "first", "second", "third":
        chores.start("draw", partial(done.put, race))
    assert [await done.get(), await done.get()] == ["first", "third"]
    await chores.stop()
    assert done.empty()
