"""Ratings that one person tries to make with players of their own."""

import asyncio
from datetime import UTC, datetime

import msgspec
import pytest

from freecell_race.engine import Rules
from freecell_race.ranking.entries import Raced, Voided
from freecell_race.ranking.ratings import MOST_ABOVE_BEATEN, NEWCOMERS_CEILING, PROVISIONAL_RACES
from tests.support.ledgers import ended_race, put

MINUTE = 60_000


@pytest.fixture
async def race(database, store):
    """Records a race that began at this minute and took five. `times` are in seconds."""
    zero = await store.now() - 600 * MINUTE

    async def race(minute, **times):
        ended = ended_race(times, at=zero + (minute + 5) * MINUTE)
        ended.starts_at = zero + minute * MINUTE
        await store.races.record(await put(database, ended))
        return ended.id

    return race


@pytest.fixture
def skill(store):
    async def skill(player):
        return (await store.books.read(lambda books: books.career(player))).skill(Rules.of().id)

    return skill


@pytest.fixture
def change(store):
    async def change(race, player):
        counted = await store.races.counted(race)
        return next(each.rating for each in counted.players if each.player == player)

    return change


async def test_twenty_races_at_once_raise_a_rating_as_one_does(store, race, skill, change):
    races = await asyncio.gather(*(race(0, mal=60 + n, **{f"g{n}": None}) for n in range(20)))
    farmed = await skill("mal")
    assert (farmed.rating, farmed.races) == (1579, 1)
    assert [(await change(each, "mal")).held for each in races].count("overlap") == 19
    await store.books.rebuild()
    assert await skill("mal") == farmed


async def test_a_second_room_is_no_way_out_of_a_loss(race, change):
    await race(0, mal=60, guest=None)
    lost = await race(0, ann=100, mal=None)
    mal, ann = await change(lost, "mal"), await change(lost, "ann")
    assert mal.after < mal.before
    assert ann.after > ann.before


async def test_someone_who_is_done_may_race_elsewhere_before_the_others_finish(race, change):
    races = [await race(2, ann=60, cy=100), await race(0, ann=60, bob=None)]
    assert [(await change(each, "ann")).held for each in races] == [None, None]


async def test_beating_newcomers_leads_only_so_far(store, race, skill, change):
    races = [await race(5 * n, mal=60, **{f"g{n}": None}) for n in range(20)]
    assert (await skill("mal")).rating == NEWCOMERS_CEILING
    assert (await change(races[-1], "mal")).held == "ceiling"
    await store.books.correct(Voided(races[0], await store.now()))
    revised = await skill("mal"), [await change(each, "mal") for each in races[1:]]
    await store.books.rebuild()
    assert (await skill("mal"), [await change(each, "mal") for each in races[1:]]) == revised


async def test_a_clubs_rounds_are_all_rated_and_its_best_player_passes_the_ceiling(race, skill):
    rounds = 2 * PROVISIONAL_RACES
    for n in range(rounds):
        await race(5 * n, ann=60, bob=100, cy=200, di=None)
    ann, *others = [await skill(each) for each in ("ann", "bob", "cy", "di")]
    assert {each.races for each in (ann, *others)} == {rounds}
    assert NEWCOMERS_CEILING < ann.rating <= others[0].rating + MOST_ABOVE_BEATEN


async def test_entries_from_before_the_ceilings_rebuild_as_they_were(store, skill):
    for n in range(20):
        ended = ended_race({"mal": 60, f"g{n}": None}, at=await store.now())
        entry = msgspec.to_builtins(Raced.of(ended, datetime.now(UTC).date()))
        del entry["has_ceilings"]
        await store.ledger.add_race(msgspec.convert(entry, Raced))
    await store.books.rebuild()
    old = await skill("mal")
    assert (old.rating, old.provisional) == (2138, False)
