"""A void or a lifted ban revises the live books, and leaves them as a rebuild would."""

import json
import random

import pytest
import redis
from msgspec import structs

from freecell_race.durations import DAY_MS
from freecell_race.engine import Rules
from freecell_race.ranking.boards import Leaderboard
from freecell_race.ranking.entries import Banned, Deleted, Raced, Unbanned, Voided
from freecell_race.store import keys
from freecell_race.store.results import Overtaken, bookkeeper, posting, revision
from tests.support.ledgers import ended_race

PEOPLE = ["ann", "bob", "cy", "di", "ed", "flo", "gus", "hal"]
KINDS = [{}] * 5 + [{"counts": "deal"}, {"counts": "none"}, {"counts": "daily"}, {"cells": 3}]


class League:
    def __init__(self, store, url, seed=0):
        self.store, self.chance = store, random.Random(seed)
        self.redis = redis.Redis.from_url(url)
        self.races = []

    async def race(self, times, *, days_ago=0, flaw=None, **details):
        race = ended_race(times, at=await self.store.now() - days_ago * DAY_MS, **details)
        if flaw and (len(times) > 1 or race.for_streak):
            race.results[0] = structs.replace(race.results[0], **{flaw: True}, status=None)
        day = (await self.store.days.calendar()).day_of(race.ended_at)
        await self.store.ledger.add_race(Raced.of(race, day))
        self.races.append(race.id)
        return race.id

    async def race_at_random(self, count, *, days_ago=0):
        chance = self.chance
        for _ in range(count):
            racers = chance.sample(PEOPLE, chance.randint(1, 4))
            await self.race(
                {each: chance.choice([None, 5, 60, 60, 90, 120]) for each in racers},
                days_ago=days_ago,
                flaw=chance.choice([None] * 6 + ["excused", "forfeited", "late"]),
                deal=chance.randint(1, 4),
                **chance.choice(KINDS),
            )

    async def correct(self, correction):
        """Returns whether that took a rebuild, having checked that one now changes nothing."""
        await self.store.books.catch_up()
        edition = self.edition
        await self.store.books.correct(correction)
        rebuilt, corrected = self.edition != edition, self.books()
        await self.store.books.rebuild()
        assert corrected == self.books()
        return rebuilt

    @property
    def edition(self):
        return keys.Edition(int(self.redis.hget(keys.EDITIONS, "live") or 0))

    def books(self):
        """Leaves out the list of games played, whose readers skip a game with empty boards."""
        readers = {
            b"hash": self.redis.hgetall,
            b"list": lambda key: self.redis.lrange(key, 0, -1),
            b"zset": lambda key: self.redis.zrange(key, 0, -1, withscores=True),
        }
        prefix = self.edition.prefix.encode()
        return {
            key.removeprefix(prefix): (self.redis.pexpiretime(key), readers[kind](key))
            for key in self.redis.keys(prefix + b"*")
            if (kind := self.redis.type(key)) in readers
        }


@pytest.fixture
def league(store, own_redis):
    league = League(store, own_redis)
    with league.redis:
        yield league


@pytest.mark.parametrize("seed", range(4))
async def test_corrections_equal_a_rebuild_without_one(league, store, seed, monkeypatch):
    monkeypatch.setattr(posting, "CHART_POINTS", 4)
    league.chance.seed(seed)
    if seed % 2:
        await store.formats.raise_format()
    await league.race_at_random(10, days_ago=30)
    await league.race_at_random(10, days_ago=1)
    for banned in league.chance.sample(PEOPLE, 3):
        await store.ledger.add_removal(Banned(banned, await store.now()))
        await league.race_at_random(league.chance.choice([0, 6]))
        race = league.races.pop(league.chance.randrange(len(league.races)))
        assert not await league.correct(Voided(race, 0))
        assert not await league.correct(Unbanned(banned, await store.now()))
        await league.race_at_random(3)
        assert not await league.correct(Voided(league.races.pop(), 0))


async def test_ratings_pass_through_a_deleted_player(league, store):
    race = await league.race({"ann": 60, "bob": 90})
    await league.race({"bob": 60, "cy": 90})
    await league.race({"cy": 60, "di": 90})
    await store.ledger.add_removal(Deleted("cy"))
    await store.books.catch_up()
    await store.ledger.forget_appearances("cy", [2, 3])
    assert not await league.correct(Voided(race, 0))


async def test_what_a_revision_cannot_do_falls_to_a_rebuild(league, store, monkeypatch):
    races = [await league.race({"ann": 60 + n, "bob": 90}) for n in range(5)]
    await store.books.catch_up()
    counted = league.edition.counted
    first_release = json.loads(league.redis.hget(counted, races[4]))
    del first_release["skills"], first_release["number"]
    league.redis.hset(counted, races[4], json.dumps(first_release))
    assert await league.correct(Voided(races[3], 0))

    with monkeypatch.context() as patched:
        patched.setattr(revision, "MOST_RERATED", 1)
        assert await league.correct(Voided(races[1], 0))

    await store.ledger.add_removal(Deleted("ann"))
    await store.ledger.forget_appearances("ann", [1, 2, 3, 4, 5])
    assert await league.correct(Voided(races[0], 0))


@pytest.mark.parametrize(("racers", "revisions"), [("cy di", 1), ("bob cy", 2)])
async def test_a_race_that_ends_meanwhile_is_not_lost(league, monkeypatch, racers, revisions):
    race, made = await league.race({"ann": 60, "bob": 90}), []

    class Interrupted(revision.Revision):
        async def make(self, correction):
            await super().make(correction)
            made.append(correction)
            if len(made) == 1:
                await league.race(dict(zip(racers.split(), [60, 70], strict=True)))

    monkeypatch.setattr(bookkeeper, "Revision", Interrupted)
    assert not await league.correct(Voided(race, 0))
    assert len(made) == revisions


async def test_a_rebuild_under_way_cannot_bring_a_voided_race_back(league, store, monkeypatch):
    race = await league.race({"ann": 60, "bob": 90})
    hindsight = store.books._hindsight

    async def void_after_hindsight():
        known = await hindsight()
        await store.books.correct(Voided(race, 0))
        return known

    monkeypatch.setattr(store.books, "_hindsight", void_after_hindsight)
    with pytest.raises(Overtaken):
        await store.books.rebuild()
    assert (await store.races.counted(race)).unrated == "voided"


async def test_a_time_that_spans_a_restore_keeps_its_value_and_its_race(league, store):
    """A race that goes on from last year's backup has a time of far more than 25 bits."""
    year = 365 * 86_400
    races = [await league.race({name: time}) for name, time in [("ann", year), ("bob", 60)]]
    board = Leaderboard("time", Rules.of())
    found = await store.books.read(lambda books: books.ranking(board, 0, 10))
    assert [(row.player, row.value, row.race) for row in found.rows] == [
        ("bob", 60_000, races[1]),
        ("ann", year * 1000, races[0]),
    ]
