"""The ledger and the books that are made from it."""

import asyncio
import random
from datetime import UTC, datetime

import pytest
import redis

from freecell_race.durations import DAY_MS
from freecell_race.engine import Rules
from freecell_race.race.decide import Decision
from freecell_race.ranking.boards import Leaderboard
from freecell_race.ranking.calendar import ONE_DAY, Span
from freecell_race.ranking.entries import Banned, Deleted, Raced, Unbanned, Voided
from freecell_race.ranking.ratings import NEWCOMERS_CEILING
from freecell_race.store import Store, keys
from freecell_race.store.results import Overtaken
from tests.support.evening import Evening
from tests.support.ledgers import ended_race, put

PEOPLE = ["ann", "bob", "cy", "di", "ed", "flo"]


@pytest.fixture
async def other_hub(own_redis):
    async with Store.open(own_redis) as opened:
        yield opened


@pytest.fixture
def record(database, store):
    async def record(times, *, by=store, days_ago=0, **details):
        at = await store.now() - days_ago * DAY_MS
        race = await put(database, ended_race(times, at=at, **details))
        await by.races.record(race)
        return race

    return record


@pytest.fixture
def all_books(own_redis):
    def all_books():
        """Every key of every edition, by its name within the edition."""
        with redis.Redis.from_url(own_redis, decode_responses=True) as client:
            readers = {
                "hash": client.hgetall,
                "set": client.smembers,
                "list": lambda key: client.lrange(key, 0, -1),
                "zset": lambda key: client.zrange(key, 0, -1, withscores=True),
            }
            return sorted(
                (key.split(":", 4)[4], client.pexpiretime(key), readers[client.type(key)](key))
                for key in client.keys(f"{keys.BOOKS}*")
            )

    return all_books


async def ranking(store, name, span=None):
    board = Leaderboard(name, Rules.of(), span or Span())
    found = await store.books.read(lambda books: books.ranking(board, 0, 10))
    return [(row.player, row.value) for row in found.rows]


async def record_at_random(record, chance, count, **details):
    races = []
    for _ in range(count):
        racers = chance.sample(PEOPLE, chance.randint(1, 4))
        times = {each: chance.choice([None, 5, 60, 60, 90, 120]) for each in racers}
        kind = chance.choice([{}, {}, {}, {"counts": "deal"}, {"counts": "none"}, {"cells": 3}])
        days_ago = chance.choice([0, 0, 1, 30])
        races.append(await record(times, days_ago=days_ago, **kind, **details))
    return races


async def end_in_a_room(store):
    evening = Evening("ann", "bob", grace=0)
    evening.now = await store.now()
    evening.start()
    evening.wait(60)
    evening.finish("ann")
    (race,) = evening.records
    await store.rooms.commit(None, Decision(evening.room, race))
    return race


async def test_a_race_counts_once_however_many_hubs_record_it(store, other_hub):
    race = await end_in_a_room(store)
    assert (await store.rooms.due()).races == [race.id]
    await asyncio.gather(*(hub.races.record(race.id) for hub in [store, other_hub] * 3))
    assert await ranking(store, "wins") == [("ann", 1)]
    assert (await store.rooms.due()).races == []


async def test_a_race_counts_once_when_its_hub_dies_after_writing_the_ledger(store, other_hub):
    race = await end_in_a_room(store)
    await store.ledger.add_race(Raced.of(race, datetime.now(UTC).date()))
    assert await ranking(other_hub, "wins") == [("ann", 1)]
    await other_hub.races.record(race.id)
    assert await ranking(other_hub, "wins") == [("ann", 1)]


async def test_one_players_races_that_end_together_all_count(store, other_hub, record):
    hubs = [store, other_hub] * 10
    await asyncio.gather(*(record({"ann": 60, str(n): 90}, by=hub) for n, hub in enumerate(hubs)))
    assert await ranking(store, "wins") == await ranking(store, "streak") == [("ann", 20)]
    chart = await store.books.read(lambda books: books.chart("ann", Rules.of()))
    assert [rating for _, rating, _ in chart] == [1579, 1647, *[NEWCOMERS_CEILING] * 18]
    assert len(chart) == 20


async def test_boards_keep_each_players_best_and_ties_go_to_the_earlier(store, record):
    for winner, seconds in [("zed", 90), ("ann", 120), ("ann", 90), ("zed", 200), ("bob", 61)]:
        await record({winner: seconds, "loser": None})
    assert await ranking(store, "time") == [("bob", 61000), ("zed", 90000), ("ann", 90000)]
    assert await ranking(store, "wins") == [("ann", 2), ("zed", 2), ("bob", 1)]


async def test_equal_moves_in_one_race_rank_as_the_racers_finished(store, record):
    await record({"mo": 70, "zed": 60, "bob": 80})
    await record({"ann": 50, "loser": None})
    assert await ranking(store, "moves") == [(each, 80) for each in ("zed", "mo", "bob", "ann")]


async def test_a_streak_is_the_longest_run_of_wins(store, record):
    for winner, loser in ["ab", "ab", "ba", "ab"]:
        await record({winner: 60, loser: 90})
    assert await ranking(store, "streak") == [("a", 2), ("b", 1)]


async def test_a_days_and_a_weeks_boards_start_afresh(store, record):
    await record({"ann": 60, "bob": 90}, days_ago=7)
    race = await store.races.get(await record({"ann": 70, "bob": 90}))
    day = (await store.days.calendar()).day_of(race.ended_at)
    assert await ranking(store, "wins") == [("ann", 2)]
    for period in "day", "week":
        assert await ranking(store, "wins", Span.of(period, day)) == [("ann", 1)]
        assert (await ranking(store, "time", Span.of(period, day)))[0] == ("ann", 70000)
    assert await ranking(store, "wins", Span.of("day", day + ONE_DAY)) == []


async def test_only_the_first_attempt_at_a_daily_counts(store, record):
    day = datetime.now(UTC).date()
    for times in {"ann": None}, {"ann": 60}, {"bob": 90}, {"bob": 70}, {"cy": 5}:
        await record(times, counts="daily", day=day)
    assert await ranking(store, "daily", Span(day.isoformat())) == [("bob", 90000)]


async def test_voiding_leaves_the_boards_as_if_the_race_had_not_been_run(store, database, record):
    async def boards():
        return [await ranking(store, name) for name in ("rating", "wins", "time", "streak")]

    honest = [{"ann": 60, "bob": 90}, {"ann": 80, "cy": 90}, {"bob": 70, "cy": 75}]
    for times in honest:
        await record(times)
    expected = await boards()
    await database.call("FLUSHDB")
    races = [await record(times) for times in [honest[0], {"bob": 20, "ann": 90}, *honest[1:]]]
    assert await boards() != expected
    await store.books.rebuild(Voided(races[1], await store.now()))
    assert await boards() == expected
    assert (await store.races.counted(races[1])).unrated == "voided"


async def test_rebuilt_books_equal_the_live_ones(store, record, all_books):
    chance = random.Random(1)
    races = await record_at_random(record, chance, 30)
    await record({"cy": 60}, counts="daily", day=datetime.now(UTC).date())
    await store.books.rebuild(Voided(races[3], await store.now()))
    await store.ledger.add_removal(Banned("di", await store.now()))
    await record_at_random(record, chance, 15)
    await store.books.rebuild(Unbanned("di", await store.now()))
    await store.ledger.add_removal(Banned("bob", await store.now()))
    await store.ledger.add_removal(Deleted("cy"))
    await record_at_random(record, chance, 30)
    live = all_books()
    assert {player for player, _ in await ranking(store, "rating")} == {"ann", "di", "ed", "flo"}
    assert not [name for name, _, _ in live if {"bob", "cy"} & set(name.split(":"))]
    await store.books.rebuild()
    assert all_books() == live


async def test_a_rebuild_loses_no_race_and_shows_no_half_built_board(
    store, other_hub, record, all_books
):
    await asyncio.gather(*(record({"ann": 60, "bob": 90}) for _ in range(120)))
    rebuild, wins = asyncio.create_task(other_hub.books.rebuild()), 120
    while not rebuild.done():
        await record({"ann": 60, "bob": 90})
        wins += 1
        assert await ranking(store, "wins") == [("ann", wins)]
    assert await rebuild >= 120
    live = all_books()
    await store.books.rebuild()
    assert all_books() == live


async def test_of_two_rebuilds_at_once_one_gives_way_and_changes_nothing(store, record):
    races = [await record({name: 60, "loser": 90}) for name in ("ann", "bob")]
    voids = (store.books.rebuild(Voided(race, 0)) for race in races)
    first, second = await asyncio.gather(*voids, return_exceptions=True)
    assert (type(first), second) == (Overtaken, 2)
    await store.books.rebuild()
    assert await ranking(store, "wins") == [("ann", 1)]


async def test_a_decision_made_on_an_old_version_is_not_committed(store):
    await end_in_a_room(store)
    stale = await store.rooms.load("ROOM")
    assert await store.rooms.commit(stale, Decision(stale.room))
    assert await store.rooms.commit(stale, Decision(stale.room)) is None
