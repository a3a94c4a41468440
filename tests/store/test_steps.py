"""Steps of many rooms in one call of the script."""

import asyncio

import pytest

from freecell_race.hub.moves.pacing import BUSY_RACERS, pace
from freecell_race.race.steps import Action, Step
from freecell_race.sdk import Client
from freecell_race.store import Store, keys
from freecell_race.store.steps import PendingStep
from tests.support import redises
from tests.support.races import racing
from tests.support.server import Server

RESTART = Action("restart")


def add(store, pending):
    answer = asyncio.get_running_loop().create_future()
    store.steps.add(pending, answer.set_result)
    return answer


def stray(number):
    """A step for a room that is not there."""
    return PendingStep(f"ROOM{number}", "race", f"connection {number}", "ann", 1, 0, RESTART, None)


@pytest.mark.parametrize("kind", [redises.single, redises.cluster])
async def test_each_step_of_a_batch_gets_its_own_answer(tmp_path, kind):
    strays = list(map(stray, range(20)))
    assert len({keys.partition_of(each.room) for each in strays}) > 1
    with kind(tmp_path, "installed") as set_up, Server("--redis", set_up.url) as server:
        async with (
            Client(server.url) as client,
            racing(client, "Ann") as race,
            Store.open(set_up.url) as store,
        ):
            (ann,) = (await store.rooms.load(race.code)).room.players
            tries = [
                PendingStep(race.code, race.race, connection, ann.id, n, 0, RESTART, None)
                for connection, n in [("another", 1), (ann.connection, 1), (ann.connection, 1)]
            ]
            answers = await asyncio.gather(*(add(store, each) for each in strays + tries))
            stored = (await store.rooms.load(race.code, whole=True)).steps
    (step,) = stored[ann.id]
    assert step == Step(step.at, ann.id, 1, 0, RESTART)
    assert answers == ["race_over"] * 20 + ["displaced", step, "out_of_step"]


async def test_a_crowds_steps_wait_for_their_round_and_none_is_left_waiting(redis_url):
    async with Store.open(redis_url) as store:
        pacing = asyncio.create_task(pace(store))
        rounds = 0
        while not store.steps.holding or (rounds := rounds + 1) < 5:
            answers = await asyncio.gather(*(add(store, stray(n)) for n in range(BUSY_RACERS)))
            assert set(answers) == {"race_over"}
        last = add(store, stray(0))
        await pacing  # It ends by itself once the crowd has gone.
        assert (await last, store.steps.holding) == ("race_over", False)
