"""Whole races over real sockets."""

import asyncio
from contextlib import AsyncExitStack

from freecell_race.sdk import Client, Refusal
from tests.support.boards import moves
from tests.support.oracle import rows, solution
from tests.support.races import KNOWN_DEAL, eventually, play, racing
from tests.support.raw import RawSocket


async def test_two_race_through_two_hubs_while_a_third_watches(client, second_server):
    ann, bob = await client.create_player("Ann"), await client.create_player("Bob")
    code = await client.create_room(ann, **KNOWN_DEAL)
    async with (
        Client(second_server.url) as elsewhere,
        client.enter(code, ann) as first,
        elsewhere.enter(code, bob) as second,
        elsewhere.enter(code) as spectator,
    ):
        await asyncio.gather(first.join(), second.join())
        await asyncio.gather(first.ready(), second.ready())
        race, _ = await asyncio.gather(first.started(), second.started())
        await play(second, solution()[:40])
        await play(first)
        await second.until(lambda: second.racers[ann.id].outcome == "finished")
        await play(second, solution()[40:])
        results = await spectator.finished()

        assert [(each.player, each.place, each.home) for each in results] == [
            (ann.id, 1, 52),
            (bob.id, 2, 52),
        ]
        assert spectator.game_of(bob.id).won
    report = await client.race(race.id)
    assert (report.deal, report.results, len(report.played)) == (1, results, 2 * len(solution()))


async def test_the_wire_has_the_documented_shape(client, server):
    ann = await client.create_player("Ann")
    code = await client.create_room(ann, **{**KNOWN_DEAL, "countdown": 1})
    async with RawSocket(server, code, ann) as racer, RawSocket(server, code) as spectator:
        assert await racer.ask("join") == await racer.ask("start") == "ok"
        assert (racer.snapshot["room"]["phase"], racer.snapshot["race"]) == ("countdown", None)
        assert racer.snapshot["you"] == {"n": 0, "moves": [], "board": None}
        race = (await racer.next("started"))["race"]
        assert (race["columns"], race["cells"]) == (rows("deals")[0]["columns"], [None] * 4)
        assert race["ends_at"] - race["starts_at"] == 900_000

        for n, move in enumerate(moves("6a 6b 6h"), 1):
            assert await racer.move(race["id"], n, move) == "ack"
        progress = await spectator.next("progress")
        assert progress["racers"] == [{"player": ann.id, "home": 1}]
        first = spectator.heard_of("played")[0]["moves"][0]
        wanted = {"player": ann.id, "n": 1, "type": "move", "from": "t5", "to": "c0", "count": 1}
        assert first.items() >= wanted.items()

        assert await racer.ask("resign", race=race["id"]) == "ok"
        (result,) = (await spectator.next("results"))["results"]
        wanted = {"place": 1, "outcome": "resigned", "home": 1, "moves": 3, "time_ms": None}
        assert result.items() >= wanted.items()


async def test_twenty_who_join_at_once_through_two_hubs_fill_exactly_twelve_seats(
    client, second_server
):
    players = [await client.create_player(f"Player {n}") for n in range(20)]
    code = await client.create_room(players[0])
    async with Client(second_server.url) as elsewhere, AsyncExitStack() as stack:
        seats = [
            await stack.enter_async_context((client, elsewhere)[n % 2].enter(code, player))
            for n, player in enumerate(players)
        ]
        answers = await asyncio.gather(*(seat.join() for seat in seats), return_exceptions=True)
        refused = [answer.code for answer in answers if isinstance(answer, Refusal)]
        assert refused == ["room_full"] * 8
        for seat in seats:
            await seat.until(lambda seat=seat: len(seat.room.players) == 12)
            assert seat.room.players == seats[0].room.players


async def test_the_grace_clock_ends_the_race_for_an_idle_rival(client):
    async with racing(client, "Ann", "Bob", grace=1) as race:
        await play(race.seats[0])
        results = await race.seats[1].finished()
    assert [each.outcome for each in results] == ["finished", "timed_out"]


async def test_a_race_ends_on_time_with_nobody_connected(client):
    async with racing(client, "Ann", time_limit=5) as race:
        pass

    async def report():
        try:
            return await client.race(race.race)
        except Refusal:
            return None

    assert (await eventually(report)).results[0].outcome == "timed_out"


async def test_without_undo_a_racer_with_no_legal_move_is_out(client):
    async with racing(client, "Ann", undo=False) as race:
        await play(race.seats[0], moves("1a 2b 3c 4d"))
        assert (await race.seats[0].finished())[0].outcome == "stuck"


async def test_a_rematch_starts_afresh_on_a_new_deal(client):
    async with racing(client, "Ann", "Bob", deal=None) as race:
        ann, bob = race.seats
        first = ann.race
        await play(ann, moves("1a"))
        await asyncio.gather(ann.resign(), bob.resign())
        await asyncio.gather(ann.finished(), bob.finished())
        await asyncio.gather(ann.rematch(), bob.rematch())
        second = await ann.started()
        assert (second.id, second.columns) != (first.id, first.columns)
        await play(ann, moves("2b"))
        assert ann.hand.stored == 1


async def test_chat_reaches_everyone_and_is_kept_for_those_who_come_later(client):
    async with racing(client, "Ann", "Bob") as race:
        await race.seats[0].say(" good  luck <3 ")
        await race.seats[1].until(lambda: race.seats[1].chat)
        async with client.enter(race.code) as late:
            assert [(line.name, line.text) for line in late.chat] == [("Ann", "good luck <3")]
