"""What each deal does to a solo streak and its two leaderboards, also after a correction."""

import asyncio
import io

import msgspec
import pytest

from freecell_race.games import game_for
from freecell_race.protocol.first_release import knows
from freecell_race.ranking.boards import SOLO_BOARDS, Leaderboard
from freecell_race.ranking.entries import Banned, Unbanned, Voided
from freecell_race.store import Store
from freecell_race.store.backup import back_up, restore, verify
from freecell_race.store.local import local_redis
from freecell_race.store.store import open_database
from tests.store.test_corrections import League

SOLVED, LAPSED, TOO_FAST = 90, None, 5


@pytest.fixture
def league(store, own_redis):
    league = League(store, own_redis)
    with league.redis:
        yield league


async def play(league, player, *deals, **details):
    return [await league.race({player: each}, for_streak=True, **details) for each in deals]


async def boards(store, cells=4):
    """The best streaks, and those that are still going."""

    async def read(books):
        wanted = [Leaderboard(name, game_for("freecell", cells)) for name in SOLO_BOARDS]
        rankings = [await books.ranking(board, 0, 10) for board in wanted]
        return [[(row.player, row.value) for row in each.rows] for each in rankings]

    return await store.books.read(read)


@pytest.mark.parametrize(
    ("deals", "best", "current"),
    [
        ([SOLVED] * 3, 3, 3),
        ([SOLVED, SOLVED, LAPSED], 2, 0),
        ([SOLVED, SOLVED, LAPSED, SOLVED], 2, 1),
        ([SOLVED, TOO_FAST, SOLVED], 1, 1),
        ([LAPSED], 0, 0),
    ],
)
async def test_a_streak_counts_fair_wins_in_a_row(league, store, deals, best, current):
    expected = [[("ann", value)] if value else [] for value in (best, current)]
    for deal in deals:
        await play(league, "ann", deal)
        await store.books.catch_up()
    assert await boards(store) == expected
    one_by_one = league.books()
    await store.books.rebuild()
    assert league.books() == one_by_one


async def test_other_races_other_games_and_cards_that_never_came_leave_it_alone(league, store):
    await play(league, "ann", SOLVED)
    await league.race({"ann": LAPSED})
    await league.race({"ann": SOLVED, "bob": 60})
    await play(league, "ann", LAPSED, cells=3)
    await play(league, "ann", LAPSED, flaw="excused")
    await play(league, "ann", SOLVED, flaw="late")
    assert await boards(store) == [[("ann", 2)]] * 2
    assert await boards(store, cells=3) == [[], []]


async def test_a_void_takes_a_deal_out_and_a_ban_the_player(league, store):
    first, _, loss, _ = await play(league, "ann", SOLVED, SOLVED, LAPSED, SOLVED)
    await play(league, "bob", SOLVED, SOLVED)
    assert await boards(store) == [[("ann", 2), ("bob", 2)], [("bob", 2), ("ann", 1)]]
    assert not await league.correct(Voided(loss, 0))
    assert await boards(store) == [[("ann", 3), ("bob", 2)]] * 2
    assert not await league.correct(Voided(first, 0))
    await store.ledger.add_removal(Banned("ann", await store.now()))
    assert await boards(store) == [[("bob", 2)]] * 2
    assert not await league.correct(Unbanned("ann", await store.now()))
    assert await boards(store) == [[("ann", 2), ("bob", 2)]] * 2


async def test_the_first_release_can_read_what_such_a_race_counted_for(league, store):
    races = await play(league, "ann", SOLVED)
    (counted,) = await store.books.read(lambda books: books.counted(races))
    assert counted.players[0].streak.after.current == 1
    assert knows("Counted", msgspec.json.encode(counted))


async def test_a_restore_brings_back_the_streak_and_its_one_room(
    league, store, own_redis, tmp_path
):
    await play(league, "ann", SOLVED, SOLVED)
    await store.directory.replace_streak_room("ann", "a-game", None, "BCDFGH")
    file = io.BytesIO()
    async with open_database(own_redis) as database:
        await back_up(database, file, io.BytesIO())
    with local_redis(tmp_path / "restored", print) as url:
        async with open_database(url) as database:
            await restore(database, file, await asyncio.to_thread(verify, file), alone=False)
            restored = Store(database)
            assert await boards(restored) == [[("ann", 2)]] * 2
            assert await restored.directory.streak_rooms("ann") == {"a-game": "BCDFGH"}
