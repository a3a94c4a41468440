"""How the solver's processes are shared, with real searches."""

import asyncio
import time
from functools import partial

import pytest

from freecell_race.race.refusal import Refusal
from freecell_race.services import solvers as module
from freecell_race.services.askers import Asker
from freecell_race.services.fair_shares import HALF_LIFE_SECONDS, FairShares
from freecell_race.services.solvers import Solvers, while_wanted
from tests.support.raw import PATIENCE_SECONDS

ANN, BOB, MAL = (Asker("school", name) for name in ("ann", "bob", "mal"))
STRANGER = Asker("far away", "eve")

ENDLESS = partial(exec, "while True: pass")


def work(seconds):
    """Makes a search that takes this much processor time."""
    code = f"import time\nt = time.process_time()\nwhile time.process_time() - t < {seconds}: pass"
    return partial(exec, code, {})


@pytest.fixture
async def solvers():
    solvers = Solvers(2, niceness=0, tries=[0.05])
    yield solvers
    solvers.close()


@pytest.fixture
async def start(solvers):
    """Starts searches in the background, and drops them after the test."""
    tasks = []

    async def start(search, asker):
        tasks.append(asyncio.create_task(solvers.request(search, asker)))
        await asyncio.sleep(0)
        return tasks[-1]

    yield start
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def soon(awaitable):
    return asyncio.wait_for(awaitable, PATIENCE_SECONDS)


def test_the_turn_goes_by_address_and_then_by_player_and_old_work_fades():
    now = 0
    shares = FairShares(lambda: now)
    shares.charge(MAL, 8)
    shares.charge(ANN, 1)
    shares.charge(STRANGER, 5)
    assert sorted([MAL, ANN, BOB, STRANGER], key=shares.rank) == [STRANGER, BOB, ANN, MAL]
    now = 2 * HALF_LIFE_SECONDS
    shares.charge(ANN, 2)
    assert shares.rank(MAL) == (4.25, 2) < shares.rank(ANN)


async def test_endless_searches_under_many_names_hold_up_no_short_one(solvers, start):
    for n in range(4):
        await start(ENDLESS, Asker("school", f"guest {n}"))
    assert await soon(solvers.request(int, ANN)) == 0
    assert await soon(solvers.run(int, ANN)) == 0


async def test_a_long_second_try_gives_way_to_a_newcomer():
    solvers = Solvers(2, niceness=0, tries=[0.2, 3600])
    endless = [asyncio.create_task(solvers.request(ENDLESS, MAL)) for _ in range(2)]
    try:
        for _ in range(3):  # The second try begins as soon as nobody else is waiting.
            assert await soon(solvers.request(int, ANN)) == 0
    finally:
        for task in endless:
            task.cancel()
        solvers.close()


async def test_an_abandoned_search_is_stopped_and_a_long_one_then_runs_to_its_end(solvers, start):
    endless, queued = await start(ENDLESS, MAL), await start(ENDLESS, MAL)
    long = await start(work(0.3), ANN)

    async def unwanted():
        return False

    queued.cancel()
    with pytest.raises(Refusal):
        await while_wanted(endless, unwanted)
    await soon(long)


async def test_a_newcomer_goes_before_the_rest_of_a_long_queue(start):
    queue = [await start(time.monotonic, MAL) for _ in range(10)]
    newcomer = await start(time.monotonic, STRANGER)
    queue += [await start(time.monotonic, MAL) for _ in range(10)]
    ran_at = await soon(asyncio.gather(*queue))
    assert await newcomer < sorted(ran_at)[10]


async def test_a_full_queue_refuses_whoever_has_most_in_it(start, monkeypatch):
    monkeypatch.setattr(module, "MAX_WAITING", 4)
    mals = [await start(int, MAL) for _ in range(6)]  # Two are running.
    others = [await start(int, ANN), await start(int, STRANGER)]
    answers = await soon(asyncio.gather(*mals, *others, return_exceptions=True))
    assert [getattr(each, "code", each) for each in answers] == [0, 0, 0, 0, "busy", "busy", 0, 0]
