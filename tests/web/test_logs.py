import json
import logging
import sys

import pytest

from freecell_race.sdk import Client
from freecell_race.web.runtime.logs import FORMATS
from tests.support.races import racing
from tests.support.server import Server

UNRULY = 'Ann"\n2026-01-01 ERROR forged \x1b[2J\u2028%s'


def entry(**more):
    fields = {"msg": "%s joined", "args": (UNRULY,), "levelname": "INFO", "player": UNRULY}
    return logging.makeLogRecord(fields | more)


@pytest.mark.parametrize("workers", [1, 2])
async def test_requests_are_logged_by_route_with_no_token_or_code(redis_url, http, workers):
    options = ["--log-format", "json", "--log-level", "debug", "--workers", workers]
    with Server("--redis", redis_url, "--no-rate-limits", *options) as server:
        async with Client(server.url) as client, racing(client, "Ann") as race:
            await http.get(f"{server.url}/api/v1/nothing/{race.code}")
        server.stop()
        log = server.log
    assert race.players[0].token not in log
    assert race.code not in log
    entries = [json.loads(line) for line in log.splitlines()]
    seen = {(each["message"], each.get("route"), each.get("status")) for each in entries}
    assert ("request", "/api/v1/players", 201) in seen
    assert ("request", None, 404) in seen
    assert ("socket", "/api/v1/rooms/{code}/socket", 101) in seen


def test_in_json_a_users_text_comes_back_whole_from_one_line():
    (line,) = FORMATS["json"]().format(entry()).splitlines()
    assert json.loads(line)["player"] == UNRULY
    assert json.loads(line)["message"] == f"{UNRULY} joined"


def test_in_text_a_users_text_can_neither_start_an_entry_nor_steer_a_terminal():
    try:
        raise ValueError(UNRULY)
    except ValueError:
        first, *trace = FORMATS["text"]().format(entry(exc_info=sys.exc_info())).split("\n")
    assert "forged" in first
    assert "Traceback" in trace[0]
    assert all(line.startswith("    ") for line in trace)
    assert all(line.isprintable() for line in [first, *trace])
