"""Races of Klondike and Spider, over real sockets."""

import asyncio
import json
import re

import pytest
import redis

from freecell_race.engine import MAX_DEAL, Move
from freecell_race.games import game_for
from freecell_race.sdk import Client
from freecell_race.store import keys
from tests.support.hidden_play import HIDDEN, known_wins
from tests.support.hidden_races import drawn_deal, play_in_turn, winning_line
from tests.support.races import racing
from tests.support.raw import RawSocket

KLONDIKE, KLONDIKE_1 = game_for("klondike_1"), {"variant": "klondike_1", "deal": 1}
TURN, V2 = Move("s", "w"), "?protocol=2"


@pytest.mark.parametrize("variant", HIDDEN)
async def test_a_drawn_deal_is_raced_to_its_finish(client, redis_url, variant):
    game = game_for(variant)
    async with (
        racing(client, "Ann", "Bob", variant=variant, deal=None, boards="open") as race,
        client.enter(race.code) as spectator,
    ):
        (ann, bob), winner = race.seats, race.players[0].id
        deal = await drawn_deal(redis_url, race.code)
        assert deal > MAX_DEAL
        assert (ann.race.deal, ann.race.columns, ann.race.shown) == (None, (), game.opening(deal))
        await play_in_turn(ann, line := await winning_line(variant, deal))
        await spectator.until(lambda: spectator.racers[winner].outcome)
        assert spectator.game_of(winner).won
        assert bob.faces == dict(game.opening(deal))
        await bob.resign()
        first, _ = await ann.finished()
        assert (first.home, first.moves, first.progress) == (game.cards, len(line), 100)
        await bob.until(lambda: bob.room.phase == "results")
        assert bob.faces == dict(enumerate(game.deck(deal)))
    report = await client.race(race.race)
    assert (report.deal, dict(report.shown)) == (deal, bob.faces)
    profile = await client.profile(race.players[1].id)
    assert [(line.variant, line.progress) for line in profile.races] == [(variant, 0)]
    assert [form.variant for form in profile.forms] == [variant]


async def test_a_repeated_move_gets_the_same_faces_from_any_hub(client, server, second_server):
    deck = KLONDIKE.deck(1)
    async with racing(client, "Ann", **KLONDIKE_1) as race:
        async with RawSocket(server, race.code, race.players[0], query=V2) as first:
            assert [await first.move(race.race, n, TURN) for n in (1, 2, 1)] == ["ack"] * 3
            await first.send("undo", race=race.race, n=3)
            await first.verdict(3)
            await first.move(race.race, 4, TURN)
        async with RawSocket(second_server, race.code, race.players[0], query=V2) as second:
            await second.move(race.race, 2, TURN)
    one, two = [[28, deck[28]]], [[29, deck[29]]]
    assert [ack["shown"] for ack in first.heard_of("ack")] == [one, two, one, [], []]
    assert second.heard_of("ack") == first.heard_of("ack")[1:2]
    assert second.first["shown"] == [*second.first["race"]["shown"], *one, *two]
    assert second.first["you"]["board"] == {"columns": [], "cells": []}


async def test_freecell_is_sent_and_stored_with_no_faces_and_no_auto(client, server, redis_url):
    async with (
        racing(client, "Ann") as race,
        RawSocket(server, race.code, query=V2) as spectator,
        RawSocket(server, race.code, race.players[0], query=V2) as ann,
    ):
        await ann.move(race.race, 1, Move("t0", "c0"))
        await spectator.next("played")
    assert not re.search('"(shown|auto)"', json.dumps(ann.heard + spectator.heard))
    with redis.Redis.from_url(redis_url) as store:
        step = json.loads(store.lindex(keys.of_room(race.code).steps, 0))
    assert step[2:5] == [1, 0, ["move", "t0", "c0", 1]]


async def test_the_client_sends_autoplay_which_is_not_counted(client, server):
    async with racing(client, "Ann", **KLONDIKE_1 | {"autoplay": True}) as race:
        (ann,) = race.seats
        taps = 0
        while not ann.game.home:
            await play_in_turn(ann, [TURN])
            taps += 1
        async with RawSocket(server, race.code, race.players[0], query=V2) as raw:
            stored, n = raw.first["you"]["moves"], raw.first["you"]["n"]
            await raw.send("move", race=race.race, n=n + 1, to="w", auto=True, **{"from": "s"})
            assert await raw.verdict(n + 1) == "not_due"
            assert await raw.ask("resign", race=race.race) == "ok"
        (result,) = await ann.finished()
    assert [step.get("auto") for step in stored] == [None] * taps + [True] * result.home
    assert result.moves == taps
    assert sum(step.auto for step in (await client.race(race.race)).played) == result.home


async def test_a_finisher_in_a_sealed_room_gains_the_faces_of_the_rest(client):
    deal, line = known_wins("spider_1")[0]
    async with racing(client, "Ann", "Bob", variant="spider_1", deal=deal) as race:
        ann, bob = race.seats
        assert (ann.room.settings.boards, ann.room.settings.ranking) == ("sealed", "progress")
        await play_in_turn(bob, line[:20])
        await play_in_turn(ann, line)
        await ann.until(lambda: ann.played)
        await play_in_turn(bob, line[20:30])
        await ann.until(lambda: ann.game_of(race.players[1].id).piles == bob.game.piles)
        assert (ann.racers[race.players[0].id].home, len(ann.faces)) == (104, 104)
        assert len(bob.faces) < 104


async def test_a_bot_shows_its_faces_only_as_it_turns_them(client):
    host = await client.create_player("Ann")
    code = await client.create_room(
        host, variant="klondike_1", boards="open", countdown=0, time_limit=7200
    )
    async with client.enter(code, host) as ann, client.enter(code) as spectator:
        await ann.join()
        await ann.add_bot("expert")
        await ann.start()
        race = await spectator.started()
        async with client.enter(code) as late:
            assert len(late.faces) <= len(race.shown) + len(late.played) < 52
        await ann.started()
        await ann.resign()
        bot, _ = await spectator.finished()
        assert (bot.bot, bot.home, bot.too_fast) == (True, 52, False)
        await spectator.until(lambda: spectator.game_of(bot.player).won)


async def test_ghosts_run_again_on_a_deal_that_stays_hidden_and_exact(client):
    async with racing(client, "Ann", **KLONDIKE_1 | {"deal": 2**53 - 1}) as race:
        await play_in_turn(race.seats[0], [TURN] * 3)
        await race.seats[0].resign()
        await race.seats[0].finished()
    bob = await client.create_player("Bob")
    async with client.enter(await client.race_ghosts(bob, race.race), bob) as seat:
        await seat.join()
        await seat.start()
        again = await seat.started()
        assert (again.deal, again.settings.deal) == (None, None)
        assert seat.faces == dict(KLONDIKE.opening(2**53 - 1))
        await seat.resign()
        await seat.finished()
        await seat.until(lambda: seat.race.deal)
        assert (seat.race.deal, len(seat.faces)) == (2**53 - 1, 7 + 3)
    assert [line.deal for line in (await client.profile(bob.id)).races] == [2**53 - 1]


async def test_a_series_changes_game_and_each_game_has_its_own_rating(client):
    async with racing(client, "Ann", "Bob", deal=None, rounds=2) as race:
        ann, bob = race.seats
        for variant in None, "klondike_3":
            if variant:
                await ann.configure(variant=variant, rounds=2, countdown=0)
                await ann.start()
            for seat in ann, bob:
                await seat.started()
                await seat.resign()
            await ann.finished()
            await client.race(ann.race.id)  # Which waits for the ledger.
            for seat in ann, bob:
                await seat.until(lambda seat=seat: seat.room.phase == "results")
        assert ann.room.series.complete
    (evening,) = (await client.history(race.code)).evenings
    games = [("freecell", 4), ("klondike_3", 0)]
    assert [(each.variant, each.cells) for each in evening.rounds] == games
    forms = (await client.profile(race.players[0].id)).forms
    assert sorted((form.variant, form.cells) for form in forms if form.rating) == games
    board = await client.leaderboard("rating", race.players[0], variant="klondike_3")
    assert board.me.player.id == race.players[0].id


async def test_a_timed_run_goes_on_its_deals_leaderboard(client):
    (deal, line), ann = known_wins("klondike_3")[0], await client.create_player("Ann")
    code = await client.solo_run(ann, variant="klondike_3", deal=deal, autoplay=False)
    async with client.enter(code, ann) as seat:
        await seat.join()
        race = await seat.started()
        await play_in_turn(seat, line)
        await seat.finished()
    await client.race(race.id)
    board = await client.leaderboard("moves", ann, variant="klondike_3", deal=deal)
    assert (board.me.value, board.me.race) == (len(line), race.id)


async def test_a_killed_hub_loses_no_face(own_server):
    async with Client(own_server.url) as client, racing(client, "Ann", **KLONDIKE_1) as race:
        (ann,) = race.seats
        await play_in_turn(ann, [TURN] * 2)
        ann.restart()
        for _ in range(5):
            ann.play(TURN)
        await asyncio.to_thread(own_server.kill)
        await asyncio.to_thread(own_server.start)
        await ann.stored()
        async with client.enter(race.code, race.players[0]) as reloaded:
            expected = dict(list(enumerate(KLONDIKE.deck(1)))[21:33])
            assert dict(ann.game.seen) == dict(reloaded.game.seen) == expected
            assert reloaded.game.piles == ann.game.piles
