"""Handicapped races over real sockets."""

import json

import httpx
import pytest

from freecell_race.engine import Move
from freecell_race.race.handicaps.handicap import Handicap
from freecell_race.sdk import Refusal
from tests.support.hidden_races import play_in_turn, winning_line
from tests.support.oracle import solution
from tests.support.races import KNOWN_DEAL, play, racing
from tests.support.raw import RawSocket

TO_FIFTH_CELL = Move("t0", "c4", 1)


async def test_extra_cells_are_one_racers_alone_and_every_view_keeps_them(server, client):
    ann, bob = [await client.create_player(name) for name in ("Ann", "Bob")]
    code = await client.create_room(ann, **KNOWN_DEAL)
    async with (
        RawSocket(server, code, ann, query="?protocol=2") as host,
        client.enter(code, bob) as helped,
        client.enter(code) as watcher,
        RawSocket(server, code) as old,
    ):
        await host.ask("join")
        await helped.join()
        assert await host.ask("set_handicap", player=bob.id, handicap={"cells": 9}) == "malformed"
        await host.ask("set_handicap", player=bob.id, handicap={"cells": 1, "hints": 1})
        assert (await old.next("error"))["code"] == "upgrade_needed"
        await host.ask("start")
        race = await helped.started()
        assert await host.move(race.id, 1, TO_FIFTH_CELL) != "ack"
        await play(helped, [TO_FIFTH_CELL])
        assert (await helped.hint()).verdict == "winnable"
        await watcher.until(lambda: watcher.played)
        assert watcher.game_of(bob.id).board == helped.game.board
        await helped.resign()
        await host.ask("resign", race=race.id)
        results = {each.player: each.handicap for each in await helped.finished()}
        assert results == {ann.id: None, bob.id: Handicap(cells=1, hints=1)}
        await helped.leave()
        async with RawSocket(server, code) as still_old:
            assert still_old.first["code"] == "upgrade_needed"
    async with httpx.AsyncClient(base_url=f"{server.url}/api/v1") as http:
        assert (await http.get(f"races/{race.id}")).json()["error"]["code"] == "upgrade_needed"
        report = (await http.get(f"races/{race.id}?protocol=2")).json()
        assert (report["counts"], report["counted"]["unrated"]) == ("handicapped", "handicaps")


@pytest.mark.parametrize("variant", ["freecell", "klondike_1"])
async def test_someone_held_back_gets_no_card_and_no_move_until_their_start(
    server, client, variant
):
    ann, bob = [await client.create_player(name) for name in ("Ann", "Bob")]
    code = await client.create_room(ann, variant=variant, countdown=0)
    async with (
        client.enter(code, ann) as host,
        RawSocket(server, code, bob, query="?protocol=2") as held,
    ):
        await host.join()
        await held.ask("join")
        await host.set_handicap(ann.id, head_start=600)
        await host.start()
        race = await host.started()
        await play(
            host,
            [next(host.race.game_of(ann.id).follow(faces(race), autoplay=False).legal_moves())],
        )
        assert await held.move(race.id, 1, Move("t0", "t1", 1)) == "held_back"
        async with RawSocket(server, code, bob, query="?protocol=2&watch=1") as second_tab:
            heard = json.dumps([*held.heard, *second_tab.heard])
        assert held.snapshot["race"]["withheld"]
        assert not [face for _, face in faces(race) if f'"{face}"' in heard]

        await host.resign()
        started = await held.next("started")
        assert all(f'"{face}"' in json.dumps(started) for _, face in faces(race))
        assert (await held.next("snapshot"))["you"]["board"] is not None


def faces(race):
    rows = range(max(map(len, race.columns), default=0))
    dealt = [column[row] for row in rows for column in race.columns if row < len(column)]
    return race.shown or tuple(enumerate(dealt))


async def test_a_wait_ends_by_the_clock_for_a_person_and_a_bot(client):
    ann, bob = [await client.create_player(name) for name in ("Ann", "Bob")]
    code = await client.create_room(ann, **KNOWN_DEAL)
    async with client.enter(code, ann) as host, client.enter(code, bob) as held:
        await host.join()
        await held.join()
        await host.add_bot("expert")
        await host.set_handicap(ann.id, head_start=1)
        await host.set_handicap("bot-expert-1", cells=2)
        await host.start()
        await held.started()
        await play(held, solution()[:1])
        await held.resign()
        await host.resign()
        results = {each.player: each for each in await host.finished()}
        assert [results[each].wait_ms for each in (ann.id, bob.id, "bot-expert-1")] == [
            0,
            1000,
            1000,
        ]
        await host.until(lambda: host.room.phase == "results")
        assert min(step.at for step in host.played) >= 1000
        assert host.game_of("bot-expert-1").won
        assert len(host.game_of("bot-expert-1").board.cells) == 6


async def test_make_it_close_reads_the_rooms_stored_rounds(client):
    async with racing(client, "Ann") as race:
        (ann,) = race.seats
        await ann.resign()
        await ann.finished()
        await ann.add_bot("casual")
        await ann.add_bot("expert")
        await ann.make_close()
        assert (ann.room.close, ann.room.counts) == (True, "deal")
        await ann.configure(**KNOWN_DEAL, time_limit=3600, grace=3600)
        await ann.start()
        await ann.started()
        await ann.resign()
        await ann.until(lambda: ann.room.phase == "results")
        assert ann.room.players[1].handicap.head_start > 0
        await ann.make_close(False)
        assert ann.room.counts == "deal"
        await ann.make_close()
        assert ann.room.counts == "handicapped"


async def test_a_stopped_game_with_face_down_cards_can_be_finished_only_afterwards(client):
    async with racing(client, "Ann", variant="klondike_1", deal=1) as race:
        (ann,), line = race.seats, await winning_line("klondike_1", 1)
        await play_in_turn(ann, line[:5])
        with pytest.raises(Refusal):
            ann.play_on()
        await ann.resign()
        await ann.until(lambda: ann.room.phase == "results")
        game = ann.play_on()
        for move in line[5:]:
            game.move(move)
        assert game.won
