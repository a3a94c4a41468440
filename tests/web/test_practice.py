import pytest

from tests.support.boards import moves
from tests.support.oracle import rows

DEAD_END = [{"from": move.source, "to": move.target} for move in moves("1a 2b 3c 4d")]


async def post(http, path, **body):
    return (await http.post(f"/api/v1/{path}", json=body)).json()


async def test_a_drawn_deal_is_winnable_at_the_difficulty_asked_for(http):
    drawn = (await http.get("/api/v1/deals/draw?variant=bakers&difficulty=hard")).json()
    assert (drawn["verdict"], drawn["difficulty"]) == ("winnable", "hard")


@pytest.mark.parametrize(
    ("query", "verdict"),
    [("11982", "unwinnable"), ("11982?cells=5", "winnable"), ("4294967295", "winnable")],
)
async def test_a_chosen_deal_is_judged(http, query, verdict):
    assert (await http.get(f"/api/v1/deals/{query}")).json()["verdict"] == verdict


async def test_a_hint_says_when_a_game_can_no_longer_be_won(http):
    assert (await post(http, "solver/hint", deal=1))["move"]["count"] == 1
    lost = await post(http, "solver/hint", deal=1, moves=DEAD_END)
    assert lost == {"verdict": "unwinnable", "move": None}


async def test_a_review_names_the_losing_move_and_a_win_from_just_before(http):
    review = await post(http, "solver/review", deal=1, moves=DEAD_END)
    assert review["lost_at"] == review["winnable_after"] + 1
    line = DEAD_END[: review["winnable_after"]] + review["line"]
    assert "H-K C-K D-K S-K" in (await post(http, "text/write", deal=1, moves=line))["board"]


async def test_a_board_that_we_wrote_can_be_pasted_and_played_on(http):
    written = await post(http, "text/write", deal=1, moves=DEAD_END[:2])
    assert written["moves"] == "1a 2b\n"
    board = await post(http, "text/read", text=written["board"])
    assert board["cells"] == ["6S", "9C", None, None]
    assert (await post(http, "solver/hint", board=board))["verdict"] == "winnable"


@pytest.mark.parametrize(
    "change",
    [
        lambda columns: columns[0].append("AS"),
        lambda columns: columns[0].append("XX"),
        lambda columns: columns[0].remove("KD"),
        lambda columns: columns.append([]),
    ],
)
async def test_an_impossible_board_is_refused(http, change):
    columns = [list(column) for column in rows("deals")[0]["columns"]]
    change(columns)
    answer = await post(http, "solver/hint", board={"columns": columns, "cells": [None] * 4})
    assert answer["error"]["code"] == "bad_board"


async def test_an_illegal_line_is_refused(http):
    answer = await post(http, "solver/review", deal=1, moves=[{"from": "t0", "to": "f"}])
    assert answer["error"]["code"] == "not_next_home"
