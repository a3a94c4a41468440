"""Klondike and Spider over HTTP: practice, and what stays FreeCell's."""

import httpx
import pytest

from freecell_race.engine import MAX_DEAL
from freecell_race.games import Auto, game_for
from freecell_race.protocol.views import MoveView
from tests.support.hidden_play import known_wins

KLONDIKE = {"variant": "klondike_1"}


@pytest.fixture
async def http(server, client):
    headers = {"Authorization": f"Bearer {(await client.create_player('Ann')).token}"}
    async with httpx.AsyncClient(
        base_url=f"{server.url}/api/v1", headers=headers, timeout=60
    ) as opened:
        yield opened


async def test_practice_draws_a_short_number_that_is_winnable(http):
    drawn = (await http.get("deals/draw", params=KLONDIKE)).json()
    assert drawn["deal"] <= 1_000_000
    assert drawn == {"deal": drawn["deal"], "verdict": "winnable", "difficulty": None}
    assert (await http.get(f"deals/{drawn['deal']}", params=KLONDIKE)).json() == drawn


async def test_practice_gets_hints_and_a_review_with_autoplay_marked(http):
    deal, _ = known_wins("klondike_1")[0]
    game, play = KLONDIKE | {"deal": deal}, game_for("klondike_1").start(deal, autoplay=True)
    line = (await http.post("solver/review", json=game)).json()["line"]
    hint = (await http.post("solver/hint", json=game)).json()
    assert hint["verdict"] == "unknown"
    assert MoveView(*hint["move"].values()).move in play.legal_moves()

    moves = [MoveView(*each.values()).move for each in line]
    for move in moves:
        play.move(move)
    assert play.won
    assert any(isinstance(move, Auto) for move in moves)
    last = (await http.post("solver/hint", json=game | {"moves": line[:-1]})).json()
    assert (last["verdict"], last["move"]["to"]) == ("winnable", "f")


async def test_what_a_game_lacks_is_refused_in_words(http):
    board, too_high = {"columns": [], "cells": []}, MAX_DEAL + 1
    for method, path, body, code, words in [
        ("POST", "rooms", KLONDIKE | {"difficulty": "easy"}, "bad_settings", "no difficulty"),
        ("GET", "deals/draw?variant=spider_2&difficulty=easy", None, "bad_query", "no difficulty"),
        ("POST", "rooms", KLONDIKE | {"cells": 4}, "bad_settings", "no cells"),
        ("POST", "rooms", KLONDIKE | {"deal": 2**53}, "bad_settings", "9007199254740991"),
        ("POST", "rooms", {"deal": too_high}, "bad_settings", "8,589,934,591"),
        ("POST", "solo", {"deal": too_high}, "malformed", "8,589,934,591"),
        ("POST", "solver/hint", {"deal": too_high}, "malformed", "8,589,934,591"),
        ("GET", f"deals/{too_high}", None, "bad_query", "8,589,934,591"),
        ("GET", f"leaderboards/time?deal={too_high}", None, "bad_query", "8,589,934,591"),
        ("POST", "solver/hint", KLONDIKE | {"board": board}, "malformed", "as a deal"),
        ("POST", "text/write", KLONDIKE | {"deal": 1}, "bad_variant", "as text"),
        ("POST", "text/read", KLONDIKE | {"text": "AS"}, "bad_variant", "as text"),
        ("POST", "quick-match", KLONDIKE, "bad_variant", "always FreeCell"),
        ("POST", "daily?variant=spider_1", None, "bad_variant", "always FreeCell"),
    ]:
        refused = await http.request(method, path, json=body)
        assert refused.status_code == 400, (path, body)
        assert refused.json()["error"]["code"] == code, (path, body)
        assert words in refused.json()["error"]["message"], (path, body)
