"""Leased jobs: added with their cause, held by one hub at a time, and kept until they are done."""

import asyncio
import io
from dataclasses import replace

import pytest
from msgspec import Struct

from freecell_race.race.decide import Decision
from freecell_race.race.refusal import Refusal
from freecell_race.services.jobs import JobRunner, TryAgain, retry_wait_ms
from freecell_race.store import Store, keys
from freecell_race.store.backup import back_up, restore, verify
from freecell_race.store.jobs import Job
from freecell_race.store.store import open_database
from tests.support import redises
from tests.support.evening import Evening
from tests.support.races import eventually


class Greet(Struct, tag="greet"):
    name: str


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with redises.single(tmp_path_factory.mktemp("jobs"), "installed") as running:
        yield running


@pytest.fixture
async def database(redis):
    async with open_database(redis.url) as opened:
        await opened.call("FLUSHALL")
        yield opened


@pytest.fixture
def store(database):
    return Store(database)


async def cause(store, *jobs):
    before = await store.rooms.load("ROOM")
    assert await store.rooms.commit(before, Decision(Evening("Ann").room), jobs)


async def test_a_job_is_added_only_if_its_cause_is_committed(store):
    await cause(store)
    assert not await store.rooms.commit(None, Decision(Evening("Bob").room), [Job("a", Greet("A"))])
    assert await store.jobs.claim() == []


async def test_one_of_many_hubs_gets_a_job_and_none_gets_it_early(store):
    await cause(store, Job("now", Greet("A")), Job("later", Greet("B"), await store.now() + 60_000))
    claims = await asyncio.gather(*(store.jobs.claim() for _ in range(5)))
    assert [lease.id for leases in claims for lease in leases] == ["now"]


async def test_a_lapsed_lease_passes_on_and_its_holder_cannot_finish_the_job(store, database):
    await cause(store, Job("a", Greet("A")))
    (dead,) = await store.jobs.claim(lease_ms=1)
    (heir,) = await eventually(store.jobs.claim)
    assert (dead.tries, heir.tries) == (1, 2)
    await store.jobs.finish(dead)
    assert await database.call("EXISTS", *keys.jobs(heir.partition)) == 2
    await store.jobs.finish(heir)
    assert await database.call("EXISTS", *keys.jobs(heir.partition)) == 0


async def test_finishing_a_job_does_not_remove_the_one_that_replaced_it(store):
    await cause(store, Job("a", Greet("Old")))
    (old,) = await store.jobs.claim()
    await cause(store, Job("a", Greet("New")))
    await store.jobs.finish(old)
    (new,) = await store.jobs.claim()
    assert (b"New" in new.work, new.tries) == (True, 1)


async def test_a_handler_is_tried_until_it_succeeds(store, database):
    runner, seen = JobRunner(store.jobs), []

    async def greet(lease):
        seen.append((lease.work, lease.tries))
        if lease.tries < 3:
            raise TryAgain(1)

    runner.handle(Greet, greet)
    await cause(store, Job("a", Greet("Ann")))
    for _ in range(3):
        (lease,) = await eventually(store.jobs.claim)
        await runner.run(lease)
    assert seen == [(Greet("Ann"), tries) for tries in (1, 2, 3)]
    assert await database.call("EXISTS", *keys.jobs(lease.partition)) == 0


async def test_a_busy_room_is_no_failure_and_is_tried_again_soon(store, database, caplog):
    async def greet(_):
        raise Refusal("busy", "The room is busy.")

    runner = JobRunner(store.jobs)
    runner.handle(Greet, greet)
    await cause(store, Job("a", Greet("Ann")))
    (lease,) = await store.jobs.claim()
    await runner.run(replace(lease, tries=20))
    due = await database.call("ZSCORE", keys.jobs(lease.partition)[0], "a")
    assert float(due) <= await store.now() + 1000
    assert not caplog.records


async def test_a_job_of_an_unknown_kind_is_left_for_another_hub(store):
    await cause(store, Job("a", Greet("Ann")))
    (lease,) = await store.jobs.claim(lease_ms=1)
    await JobRunner(store.jobs).run(lease)
    assert [each.id for each in await eventually(store.jobs.claim)] == ["a"]


def test_retries_slow_down_to_one_an_hour():
    waits = [retry_wait_ms(tries) for tries in (1, 2, 3, 13, 10_000)]
    assert waits == [1000, 2000, 4000, 3_600_000, 3_600_000]


async def test_a_leased_job_survives_backup_and_restore(store, database):
    await store.check()
    await cause(store, Job("a", Greet("Ann")))
    (before,) = await store.jobs.claim(lease_ms=1)
    file = io.BytesIO()
    await back_up(database, file, io.BytesIO())
    await database.call("FLUSHALL")
    await restore(database, file, verify(file), alone=True)
    (after,) = await store.jobs.claim()
    assert (after.id, after.work, after.tries) == ("a", before.work, 2)
