import asyncio
import sys

import pytest

from freecell_race.sdk import Client, Refusal
from tests.support.races import racing
from tests.support.raw import PATIENCE_SECONDS
from tests.support.server import Server

WITH_NO_ROOM_FOR_SEARCHES = """
from freecell_race.cli import main
from freecell_race.services import solvers
solvers.MAX_WAITING = 0
main()
"""


async def test_a_hint_that_the_solver_is_too_busy_for_is_refused_and_not_counted(redis_url):
    command = [sys.executable, "-c", WITH_NO_ROOM_FOR_SEARCHES]
    with Server("--redis", redis_url, "--no-rate-limits", command=command) as server:
        async with Client(server.url) as client, racing(client, "Ann", hints=True) as race:
            (ann,) = race.seats
            with pytest.raises(Refusal) as refused:
                await asyncio.wait_for(ann.hint(), PATIENCE_SECONDS)
            assert refused.value.code == "busy"
            await ann.resign()
            assert [result.hints for result in await ann.finished()] == [0]
