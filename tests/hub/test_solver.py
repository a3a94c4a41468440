"""Bots, ghosts and hints, on a real server with its real solver processes."""

import pytest

from freecell_race.race.commands import EndRace
from freecell_race.sdk import Client, Refusal
from tests.support.oracle import solution
from tests.support.races import play, racing
from tests.support.raw import RawSocket
from tests.support.server import Server


async def test_bots_play_legal_games_to_the_end_and_nobody_waits_for_them(client):
    ann = await client.create_player("Ann")
    code = await client.create_room(
        ann, countdown=0, difficulty="easy", grace=7200, time_limit=7200
    )
    async with client.enter(code, ann) as seat:
        await seat.join()
        for strength in ("casual", "steady", "expert"):
            await seat.add_bot(strength)
        await seat.start()
        await seat.started()
        await seat.resign()
        *bots, person = await seat.finished()
        assert [(bot.bot, bot.outcome) for bot in bots] == [(True, "finished")] * 3
        assert all(seat.game_of(bot.player).won for bot in bots)
        assert (person.player, person.bot) == (ann.id, False)


async def test_a_bots_moves_are_shown_only_as_they_happen_and_outlive_a_hub(
    client, server, redis_url
):
    ann = await client.create_player("Ann")
    code = await client.create_room(ann, countdown=0)
    with Server("--redis", redis_url) as doomed:
        async with Client(doomed.url) as there, there.enter(code, ann) as host:
            await host.add_bot("expert")
            await host.start()
            race = await host.started()
            doomed.kill()
    async with RawSocket(server, code) as spectator:
        await spectator.next("played")
        await spectator.catch_up()
        shown = spectator.first["played"] + spectator.heard_of("played")[-1]["moves"]
        assert max(move["at"] for move in shown) <= spectator.heard[-1]["now"] - race.starts_at


async def test_following_hints_wins_and_a_reload_does_not_clear_their_mark(client):
    async with racing(client, "Ann", "Bob", hints=True, autoplay=True) as race:
        ann, asked = race.seats[0], 0
        while not ann.game.won:
            ann.play((await ann.hint()).move)
            asked += 1
        await ann.stored()
        async with client.enter(race.code, race.players[0]) as reloaded:
            assert reloaded.racers[race.players[0].id].hints == asked


async def test_a_room_without_hints_refuses_one(client):
    async with racing(client, "Ann") as race:
        with pytest.raises(Refusal, match="without hints"):
            await race.seats[0].hint()


async def test_a_friend_races_the_recorded_runs_without_being_shown_the_deal(client, server):
    async with racing(client, "Ann", "Bob", "Idle") as original:
        await play(original.seats[0])
        await play(original.seats[1], solution()[:30])
        await original.seats[0].command(EndRace())
        before = await original.seats[0].finished()

    cy = await client.create_player("Cy")
    async with client.enter(await client.race_ghosts(cy, original.race), cy) as seat:
        assert [(each.name, each.bot) for each in seat.room.players] == [
            ("Ann", "ghost"),
            ("Bob", "ghost"),
        ]
        assert (seat.room.settings.deal, seat.room.counts) == (None, "deal")
        await seat.join()
        await seat.ready()
        assert (await seat.started()).deal is None
        await seat.resign()
        after = await seat.finished()
    assert [(r.name, r.home, r.time_ms) for r in after[:2]] == [
        (r.name, r.home, r.time_ms) for r in before[:2]
    ]
