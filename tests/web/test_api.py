import pytest


def problem(response):
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


async def test_health(http):
    assert [(await http.get(path)).status_code for path in ("/healthz", "/readyz")] == [200, 200]


async def test_a_room_has_the_default_settings_and_its_creator_as_host(http, ann):
    created = await http.post("/api/v1/rooms")
    assert created.status_code == 201
    code = created.json()["code"]
    room = (await http.get(f"/api/v1/rooms/{code[:3].lower()} {code[3:]}")).json()
    assert (room["code"], room["host"], room["players"]) == (code, ann["id"], [])
    defaults = {"variant": "freecell", "cells": 4, "deal": None, "autoplay": True, "undo": True}
    defaults |= {"seats": 12, "countdown": 5, "time_limit": 900, "grace": 300, "boards": "open"}
    assert room["settings"].items() >= defaults.items()


@pytest.mark.usefixtures("ann")
@pytest.mark.parametrize(
    "settings",
    [
        {"variant": "spider"},
        {"variant": "eight_off", "cells": 4},
        {"cells": 9},
        {"deal": 0},
        {"deal": 2**33},
        {"seats": 65},
        {"countdown": 61},
        {"time_limit": 4},
        {"undo": "yes"},
        {"timelimit": 60},
    ],
    ids=str,
)
async def test_bad_settings_are_refused(http, settings):
    assert problem(await http.post("/api/v1/rooms", json=settings)) == (400, "bad_settings")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "not_json")),
        (b'{"name": "\xff"}', (400, "not_json")),
        (b"{}", (400, "malformed")),
        (b'{"name": " "}', (400, "bad_name")),
        (b'{"x": ' + b"[" * 20_000 + b"]" * 20_000 + b"}", (400, "malformed")),
        (b" " * 70_000, (413, "too_large")),
    ],
    ids=range(6),
)
async def test_a_bad_body_is_refused(http, body, expected):
    assert problem(await http.post("/api/v1/players", content=body)) == expected


@pytest.mark.parametrize(
    ("method", "path", "expected"),
    [
        ("POST", "rooms", (401, "no_identity")),
        ("GET", "rooms/BBBBBB", (404, "no_such_room")),
        ("GET", "races/abc", (404, "no_such_race")),
        ("GET", "races/zzz", (404, "no_such_race")),
        ("GET", "leaderboards/luck", (404, "no_such_leaderboard")),
        ("GET", "leaderboards/time?period=year", (400, "bad_query")),
        ("GET", "leaderboards/time?variant=eight_off&cells=2", (400, "bad_cells")),
        ("GET", "leaderboards/wins?deal=1", (400, "bad_query")),
        ("GET", "nothing", (404, "not_found")),
        ("DELETE", "players", (405, "method_not_allowed")),
    ],
)
async def test_every_error_is_json(http, method, path, expected):
    assert problem(await http.request(method, f"/api/v1/{path}")) == expected
