"""Who gets a claim, and when it comes free. tests/faults has them between real hubs."""

import asyncio

import pytest

from freecell_race.store import claims, keys
from freecell_race.store.backup.lasting import lasts
from tests.support.races import eventually

RACE = keys.new_id("ROOM")


async def gets(claim):
    async with claim as mine:
        return mine


async def test_a_claim_is_free_again_once_its_work_is_done_or_has_failed(store):
    async with store.claims.on("work") as mine:
        assert (mine, await gets(store.claims.on("work"))) == (True, False)
        assert await gets(store.claims.on("other work"))
    with pytest.raises(ZeroDivisionError):
        async with store.claims.on("work") as mine:
            assert mine / 0
    assert await gets(store.claims.on("work"))


async def test_work_that_is_no_longer_queued_goes_to_nobody(store, database):
    partition = keys.partition_of("ROOM")
    assert not await gets(store.claims.on_deadline("ROOM", 1798182000001))
    assert not await gets(store.claims.on_recording(RACE))
    await database.call("ZADD", keys.deadlines(partition), 1798182000001, "ROOM")
    await database.call("ZADD", keys.unrecorded(partition), 5, RACE)
    assert not await gets(store.claims.on_deadline("ROOM", 1798182000000))
    assert await gets(store.claims.on_deadline("ROOM", 1798182000001))
    assert await gets(store.claims.on_recording(RACE))


async def test_a_hub_that_lost_its_claim_leaves_its_successors_alone(store, database):
    async with store.claims.on("work"):
        await database.call("SET", keys.claim("work"), "successor")
    assert await database.call("PTTL", keys.claim("work")) == -1


async def test_the_claim_of_a_hub_that_stops_lapses(store, database):
    began = asyncio.Event()

    async def work():
        began.set()
        await asyncio.Future()

    working = asyncio.create_task(store.claims.once_in(3600, "sweep", work))
    await began.wait()
    working.cancel()
    await asyncio.wait([working])
    assert await database.call("PTTL", keys.claim("sweep")) <= claims.LEASE_MS
    await eventually(lambda: gets(store.claims.on("sweep")))


async def test_periodic_work_is_done_once_in_its_period(store, database):
    for _ in range(3):
        await store.claims.once_in(3600, "sweep", lambda: database.call("INCR", "sweeps"))
    assert await database.call("GET", "sweeps") == b"1"
    assert 3_500_000 < await database.call("PTTL", keys.claim("sweep")) <= 3_600_000


async def test_a_full_redis_still_gives_claims_since_expiry_makes_room(store, database):
    await database.call("CONFIG", "SET", "maxmemory", 1)
    try:
        assert await gets(store.claims.on("expiry"))
    finally:
        await database.call("CONFIG", "SET", "maxmemory", 0)


def test_a_backup_holds_no_claim():
    assert not any(lasts(key.encode()) for key in (keys.claim("x"), keys.claim_in(3, "x")))
