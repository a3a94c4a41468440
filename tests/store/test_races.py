"""The ledger and the leaderboards."""

import asyncio

import pytest

from freecell_race.engine import Rules
from freecell_race.race.decide import Decision
from freecell_race.race.leaderboards import Leaderboard
from freecell_race.store import Store, keys
from freecell_race.store.local import local_redis
from freecell_race.store.rooms import DAY_MS
from tests.support.evening import Evening


@pytest.fixture
def empty_redis(tmp_path):
    with local_redis(tmp_path, print) as url:
        yield url


@pytest.fixture
async def store(empty_redis):
    async with Store.open(empty_redis) as opened:
        yield opened


async def end_race(store, winner, seconds):
    """Store a race that has ended and is not yet recorded; return its id."""
    evening = Evening(winner, "loser", grace=0)
    evening.now = await store.now()
    evening.start()
    evening.wait(seconds)
    evening.finish(winner)
    (record,) = evening.records
    record.id, record.ended_at = keys.new_id("ROOM"), await store.now()
    await store.rooms.commit(await store.rooms.load("ROOM"), Decision(evening.room, record))
    return record.id


async def ranking(store, name, period="all", later_ms=0):
    board = Leaderboard(name, Rules.of(), period)
    rows, _ = await store.races.ranking(board, await store.now() + later_ms, 0, 10)
    return [(row.rank, row.player, row.value) for row in rows]


async def test_a_race_counts_once_however_many_hubs_record_it(store):
    race = await end_race(store, "ann", 60)
    assert (await store.rooms.due()).races == [race]
    await asyncio.gather(*(store.races.record(race) for _ in range(5)))
    assert await ranking(store, "wins") == [(1, "ann", 1)]
    assert (await store.rooms.due()).races == []


async def test_boards_keep_each_players_best_and_ties_go_to_the_earlier(store):
    for winner, seconds in [("zed", 90), ("ann", 120), ("ann", 90), ("zed", 200), ("bob", 61)]:
        await store.races.record(await end_race(store, winner, seconds))
    assert await ranking(store, "time") == [(1, "bob", 61000), (2, "zed", 90000), (3, "ann", 90000)]
    assert await ranking(store, "wins") == [(1, "ann", 2), (2, "zed", 2), (3, "bob", 1)]


async def test_a_days_and_a_weeks_boards_start_afresh(store):
    await store.races.record(await end_race(store, "ann", 60))
    assert await ranking(store, "wins", "day", DAY_MS) == []
    assert await ranking(store, "wins", "week", 7 * DAY_MS) == []
    assert await ranking(store, "wins", "all", 7 * DAY_MS) == [(1, "ann", 1)]


async def test_a_decision_made_on_an_old_version_is_not_committed(store):
    await end_race(store, "ann", 60)
    stale = await store.rooms.load("ROOM")
    assert await store.rooms.commit(stale, Decision(stale.room))
    assert await store.rooms.commit(stale, Decision(stale.room)) is None
