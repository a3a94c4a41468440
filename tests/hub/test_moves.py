"""Numbered moves: repeats, gaps, refusals, and who holds the seat."""

from contextlib import asynccontextmanager

import pytest

from freecell_race.engine import Move
from tests.support.boards import moves
from tests.support.oracle import solution
from tests.support.races import KNOWN_DEAL, racing
from tests.support.raw import RawSocket

FIRST, SECOND, THIRD = moves("6a 6b 6h")


@pytest.fixture
def race(client, server):
    """A race, with a bare socket in the first racer's seat."""

    @asynccontextmanager
    async def race(**settings):
        async with (
            racing(client, "Ann", "Bob", **settings) as started,
            RawSocket(server, started.code, started.players[0]) as socket,
        ):
            yield started, socket

    return race


async def stored(server, started):
    async with RawSocket(server, started.code, started.players[0]) as fresh:
        return fresh.first["you"]


async def test_a_move_sent_twice_is_applied_once(race, server):
    async with race() as (started, ann):
        assert [await ann.move(started.race, 1, FIRST) for _ in range(2)] == ["ack", "ack"]
        you = await stored(server, started)
    assert (you["n"], you["board"]["cells"]) == (1, ["3D", None, None, None])


async def test_a_stored_number_with_other_content_is_a_conflict(race):
    async with race() as (started, ann):
        await ann.move(started.race, 1, FIRST)
        assert await ann.move(started.race, 1, SECOND) == "conflict"


async def test_a_move_beyond_the_next_is_dropped_unanswered(race):
    async with race() as (started, ann):
        await ann.send_move(started.race, 2, SECOND)
        assert await ann.move(started.race, 1, FIRST) == "ack"


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Move("t0", "t1"), "does_not_build"),
        (Move("t0", "t1", 7), "not_a_run"),
        (Move("t0", "t1", 2**53), "too_few_cards"),
        (Move("t0", "c0", -1), "bad_count"),
        (Move("t9", "c0"), "no_such_pile"),
        (Move("t0", "c7"), "no_such_cell"),
    ],
)
async def test_a_refused_move_changes_nothing_and_keeps_its_number(race, server, move, code):
    async with race() as (started, ann):
        assert await ann.move(started.race, 1, move) == code
        assert await ann.move(started.race, 1, FIRST) == "ack"
        assert (await stored(server, started))["n"] == 1


async def test_a_run_that_is_too_long_is_refused(race, server):
    async with race() as (started, ann):
        for n, move in enumerate([*solution()[:12], *moves("1a 1b")], 1):
            assert await ann.move(started.race, n, move) == "ack"
        assert await ann.move(started.race, 15, solution()[12]) == "run_too_long"
        assert (await stored(server, started))["n"] == 14


async def test_undo_and_restart_share_the_numbering(race, server):
    async with race(autoplay=True) as (started, ann):
        await ann.send("undo", race=started.race, n=1)
        assert await ann.verdict(1) == "nothing_to_undo"
        await ann.move(started.race, 1, FIRST)
        await ann.move(started.race, 2, SECOND)
        await ann.send("undo", race=started.race, n=3)
        assert await ann.verdict(3) == "ack"
        you = await stored(server, started)
    assert [move["type"] for move in you["moves"]] == ["move", "move", "undo"]
    assert you["board"]["columns"][5] == ["7H", "QC", "AS", "AC", "2C"]


@pytest.mark.parametrize("type", ["undo", "restart"])
async def test_a_room_without_undo_refuses_it(race, type):
    async with race(undo=False) as (started, ann):
        await ann.move(started.race, 1, FIRST)
        await ann.send(type, race=started.race, n=2)
        assert await ann.verdict(2) == "undo_off"


async def test_moves_from_the_wrong_person_or_for_the_wrong_race_are_rejected(race, server):
    async with race() as (started, ann), RawSocket(server, started.code) as spectator:
        assert await spectator.move(started.race, 1, FIRST) == "not_racing"
        assert await ann.move("another", 1, FIRST) == "wrong_race"
        await ann.ask("resign", race=started.race)
        assert await ann.move(started.race, 1, FIRST) == "already_done"


async def test_a_move_before_the_start_is_rejected(client, server):
    player = await client.create_player("Ann")
    code = await client.create_room(player, **{**KNOWN_DEAL, "countdown": 60})
    async with RawSocket(server, code, player) as ann:
        await ann.ask("join")
        await ann.ask("start")
        assert await ann.move("", 1, FIRST) == "not_started"


async def test_the_winning_move_is_acknowledged_again_after_the_results(race):
    async with race(grace=0) as (started, ann):
        for n, move in enumerate(solution(), 1):
            await ann.send_move(started.race, n, move)
        await ann.next("results")
        assert await ann.move(started.race, n, move) == "ack"


async def test_a_new_connection_takes_the_seat_and_join_takes_it_back(race, second_server):
    async with race() as (started, old):
        await old.move(started.race, 1, FIRST)
        async with RawSocket(second_server, started.code, started.players[0]) as new:
            await old.next("displaced")
            assert await old.move(started.race, 2, SECOND) == "displaced"
            assert await new.move(started.race, 2, SECOND) == "ack"
            assert await old.ask("join") == "ok"
            assert old.snapshot["you"]["n"] == 2
            assert await old.move(started.race, 3, THIRD) == "ack"
            await new.next("displaced")


async def test_a_connection_that_only_watches_leaves_the_seat_alone(race, server):
    async with (
        race() as (started, ann),
        RawSocket(server, started.code, started.players[0], query="?watch=1") as watcher,
    ):
        assert (watcher.first["seat"], watcher.first["you"]) == ("elsewhere", None)
        assert await ann.move(started.race, 1, FIRST) == "ack"
