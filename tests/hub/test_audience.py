"""Who is told what."""

import asyncio
import json

from tests.support.oracle import solution
from tests.support.races import play, racing
from tests.support.raw import RawSocket


def moves_heard(socket):
    return [move for each in socket.heard for move in each.get("moves", each.get("played", []))]


async def hear_of_finish(socket):
    await socket.next("progress", where=lambda each: each["racers"][0]["home"] == 52)
    await socket.catch_up()


async def test_a_racer_gets_counts_and_never_a_rivals_moves_on_any_connection(client, server):
    async with racing(client, "Ann", "Bob") as race:
        await play(race.seats[0], solution()[:20])
        async with (
            RawSocket(server, race.code, race.players[1]) as seat,
            RawSocket(server, race.code, race.players[1], query="?watch=1") as other_tab,
        ):
            await play(race.seats[0], solution()[20:])
            for socket in (seat, other_tab):
                await hear_of_finish(socket)
                assert moves_heard(socket) == []


async def test_a_sealed_race_shows_boards_only_to_finishers_until_it_ends(client, server):
    async with (
        racing(client, "Ann", "Bob", boards="sealed") as race,
        RawSocket(server, race.code) as stranger,
    ):
        ann, bob = race.seats
        await play(bob, solution()[:5])
        await play(ann)
        await ann.until(lambda: ann.game_of(race.players[1].id).moves == 5)
        await hear_of_finish(stranger)
        assert moves_heard(stranger) == []
        await bob.resign()
        await stranger.next("results")
        assert len((await stranger.next("snapshot"))["played"]) == 5 + len(solution())


async def test_a_drawn_deal_is_hidden_before_the_start_and_its_number_until_the_end(client, server):
    ann = await client.create_player("Ann")
    code = await client.create_room(ann, countdown=1)
    async with RawSocket(server, code, ann) as host:
        await host.ask("join")
        await host.ask("start")
        race = (await host.next("started"))["race"]
        assert "columns" not in json.dumps(host.heard[:-1])
        assert race["deal"] is race["settings"]["deal"] is None
        await host.ask("resign", race=race["id"])
        assert (await host.next("results"))["deal"] == (await client.race(race["id"])).deal


async def test_spectators_who_arrive_in_mid_race_hear_each_move_exactly_once(client, second_server):
    async def watch(code):
        async with RawSocket(second_server, code) as spectator:
            while len(moves_heard(spectator)) < len(solution()):
                await spectator.next("played")
            return [move["n"] for move in moves_heard(spectator)]

    async with racing(client, "Ann", "Bob") as race:
        watching = []
        for start in range(0, len(solution()), 10):
            watching.append(asyncio.create_task(watch(race.code)))
            await play(race.seats[0], solution()[start : start + 10])
        for heard in await asyncio.gather(*watching):
            assert heard == list(range(1, len(solution()) + 1))
