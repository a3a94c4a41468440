"""Ended races in the store: packed, borrowed by ghosts, dropped and deleted."""

import pytest
from msgspec import structs

from freecell_race.race.commands import Context
from freecell_race.race.decide import Decision
from freecell_race.race.founding import ghosts_room
from freecell_race.race.ghosts import Rerun, runner_of
from freecell_race.store import keys
from freecell_race.store.packing import Borrowed, unpack
from freecell_race.store.records import KEEP_WITHOUT_PEOPLE_MS
from tests.support.evening import Evening


@pytest.fixture
def end(store):
    async def end(room, race):
        """Commits a race's end as a hub does, in a room of its own."""
        await store.rooms.delete(room.code)
        await store.rooms.commit(None, Decision(room, race))
        await store.races.record(race.id)
        return race

    return end


@pytest.fixture
async def first(store, end):
    evening = Evening("ann", "bob", grace=0)
    evening.now = await store.now()
    evening.start()
    for home in range(20):
        evening.wait(1.001)
        evening.step("ann", home)
        evening.step("bob", home // 2)
    evening.finish("ann")
    return await end(evening.room, evening.records[0])


@pytest.fixture
def rerun(end):
    async def rerun(source, *, shown=None, delay=0, people=("cy",)):
        """Ends a race against a race's ghosts, a second later, that showed some of their steps."""
        evening = Evening("cy")
        evening.play_round("cy")
        room = ghosts_room("ROOM", "cy", source, Context(0, evening.dice))
        room.latest = evening.room.latest
        ghosts = [Rerun(source).ghost(each.id) for each in room.players]
        steps = {
            each.player: [structs.replace(x, at=x.at + delay) for x in each.steps[:shown]]
            for each in ghosts
        }
        results = [
            structs.replace(result, player=ghost, bot=True)
            for ghost in steps
            for result in source.results
            if result.player == runner_of(ghost)
        ]
        own = evening.records[0]
        race = structs.replace(
            own,
            id=keys.new_id("ROOM"),
            ended_at=source.ended_at + 1000,
            results=results + [each for each in own.results if people],
            steps=steps | (own.steps if people else {}),
        )
        return await end(room, race)

    return rerun


async def lenders(database, race):
    runs = unpack(await database.call("GET", keys.of_record(race.id).replay)).runs
    return {each: run.race for each, run in runs.items() if isinstance(run, Borrowed)}


async def test_an_ended_race_is_stored_once_and_its_room_still_shows_it(store, database, first):
    assert await store.races.get(first.id) == first
    assert not await database.call("EXISTS", keys.of_room("ROOM").steps)
    assert (await store.rooms.load("ROOM", whole=True)).steps == first.steps
    assert await store.format() == 2


async def test_ghosts_point_at_the_first_run_through_any_reruns(store, database, first, rerun):
    second = await rerun(first, shown=15)
    third = await rerun(second, shown=10)
    assert await lenders(database, second) == {"ghost-ann": first.id, "ghost-bob": first.id}
    assert await lenders(database, third) == {
        "ghost-ghost-ann": first.id,
        "ghost-ghost-bob": first.id,
        "ghost-cy": second.id,
    }
    assert [await store.races.get(each.id) for each in (second, third)] == [second, third]


async def test_a_ghost_that_differs_from_its_run_is_copied(store, database, first, rerun):
    second = await rerun(first, delay=1)
    assert await lenders(database, second) == {}
    assert await store.races.get(second.id) == second


async def test_a_ghost_outlives_the_deletion_of_its_race(store, database, first, rerun):
    second = await rerun(first)
    await store.records.delete(first.id)
    assert await store.races.get(first.id) is None
    assert await store.races.get(second.id) == second
    await store.records.delete(second.id)
    assert not await database.call("EXISTS", *keys.of_record(second.id)[:2])


async def test_a_ghost_whose_race_was_deleted_meanwhile_is_copied(store, first, rerun):
    await store.records.delete(first.id)
    second = await rerun(first)
    assert await store.races.get(second.id) == second


async def test_a_replay_lasts_as_long_as_its_ghosts_and_its_results_longer(store, first, rerun):
    second = await rerun(first)
    assert await store.records.drop_replays(first.ended_at) == 0
    assert await store.races.get(second.id) == second
    assert await store.records.drop_replays(second.ended_at) == 2
    left = await store.races.get(first.id)
    assert left == structs.replace(first, steps={"ann": [], "bob": []}, replay_gone=True)


async def test_a_race_with_no_person_expires_and_leaves_nothing(store, database, first, rerun):
    unmanned = await rerun(first, people=())
    assert await store.races.get(unmanned.id) == unmanned
    assert (await store.races.counted(unmanned.id)).players == []
    for key in keys.of_record(unmanned.id)[:2]:
        assert 0 < await database.call("PTTL", key) <= KEEP_WITHOUT_PEOPLE_MS
    assert not await store.ledger.has(unmanned.id)
    assert await store.directory.ghost_races("ann") == [unmanned.id]
    assert await lenders(database, await rerun(unmanned)) == dict.fromkeys(
        ["ghost-ghost-ann", "ghost-ghost-bob"], first.id
    )


async def test_a_replay_that_is_wanted_keeps_every_run_that_it_points_at(store, first, rerun):
    second = await rerun(first)
    third = await rerun(second)
    await store.records.want_replay(third.id, third.ended_at + 1000)
    assert await store.records.drop_replays(third.ended_at) == 0
    assert await store.races.get(third.id) == third
    assert await store.records.drop_replays(third.ended_at + 1000) == 3


async def test_a_replay_that_lends_one_run_keeps_those_that_it_borrowed(store, first, rerun):
    second = await rerun(first)
    only_cy = [each for each in second.results if each.player == "cy"]
    moved = structs.replace(second, results=only_cy)
    await rerun(moved)
    assert await store.records.drop_replays(second.ended_at) == 0
    assert await store.races.get(second.id) == second
