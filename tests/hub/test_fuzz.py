"""A great deal of bad input: each gets its error, and nothing else happens."""

import json
import random
from urllib.parse import quote

import httpx
import pytest
import redis
from websockets.exceptions import ConnectionClosed
from websockets.frames import Opcode

from freecell_race.engine import Game, Rules, deal
from freecell_race.store import keys
from freecell_race.web.runtime.transport import MAX_FRAGMENTS
from tests.faults.stalling import frame
from tests.hub.fuzz import NUMBERS, OTHERS, TEXTS, Fuzzer
from tests.support.oracle import solution
from tests.support.races import racing
from tests.support.raw import RawSocket

BAD_FRAMES, AT_ONCE = 100_000, 100


def state_of(store, code):
    room = keys.of_room(code)
    fields = store.hgetall(room.room)
    for spectator_counting in b"seq", b"leases", b"spectators":
        fields.pop(spectator_counting, None)
    return fields, store.lrange(room.steps, 0, -1), store.lrange(room.chat, 0, -1)


async def test_bad_frames_change_nothing_and_reach_nobody_else(client, server, redis_url):
    async with (
        racing(client, "Ann", "Bob", "Cy") as race,
        RawSocket(server, race.code, race.players[0]) as host,
        RawSocket(server, race.code, race.players[1]) as racer,
        RawSocket(server, race.code) as stranger,
        RawSocket(server, race.code, race.players[2], max_queue=None) as neighbour,
    ):
        fuzzer = Fuzzer(random.Random(1), race.race, Game(deal(1, Rules.of()), autoplay=False))
        with redis.Redis.from_url(redis_url) as store:
            before = state_of(store, race.code)
            for batch in range(BAD_FRAMES // AT_ONCE):
                sender = (host, racer, stranger)[batch % 3]
                frames = [fuzzer.frame() for _ in range(AT_ONCE)]
                sent = b"".join(frame(Opcode.TEXT, each.encode()) for each in frames)
                sender.socket.transport.write(sent)
                for each in frames:
                    answer = await sender.next("error", "rejected", "ack", "ok")
                    assert answer["type"] in ("error", "rejected"), each
                    assert 0 < len(answer["message"]) < 400, each
                sender.heard.clear()
            assert state_of(store, race.code) == before

        assert await neighbour.move(race.race, 1, solution()[0]) == "ack"
        assert {each["type"] for each in neighbour.heard} <= {"snapshot", "spectators", "ack"}
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    ("sent", "close"),
    [
        (frame(Opcode.TEXT, b'"\xff"'), 1007),
        (frame(Opcode.TEXT, b"", last=False) + frame(Opcode.CONT, b"", last=False) * 2000, 1009),
        (
            frame(Opcode.TEXT, b"[", last=False) + frame(Opcode.CONT, b"[" * 99, last=False) * 99,
            1009,
        ),
        (frame(Opcode.CONT, b"{}"), 1002),
        (b"\x81\x02{}", 1002),
        (b"\xff" * 20, 1002),
    ],
    ids=["not UTF-8", "endless parts", "too large in parts", "no first part", "unmasked", "noise"],
)
async def test_broken_framing_closes_the_socket_with_a_reason(client, server, sent, close):
    code = await client.create_room(await client.create_player("Ann"))
    async with RawSocket(server, code) as socket:
        socket.socket.transport.write(sent)
        with pytest.raises(ConnectionClosed) as closed:
            await socket.next("error")
    assert (closed.value.rcvd.code, bool(closed.value.rcvd.reason)) == (close, True)
    assert "Traceback" not in server.log


async def test_a_message_may_come_in_many_parts(client, server):
    code = await client.create_room(await client.create_player("Ann"))
    async with RawSocket(server, code) as socket:
        await socket.socket.send(list('{"type": "ping"}'.ljust(MAX_FRAGMENTS - 1)))
        assert await socket.next("pong")


BODIES = {
    "players": {"name": "Ann", "cookie": False},
    "rooms": {"variant": "freecell", "cells": 4, "deal": 1, "seats": 2, "name": "Club"},
    "qr": {"text": "x"},
    "text/read": {"text": "x", "variant": "freecell", "cells": 4},
    "text/write": {"deal": 1, "cells": 4, "moves": [], "board": None},
}


async def test_no_odd_value_in_a_request_is_a_server_error(client, server):
    ann = await client.create_player("Ann")
    headers = {"authorization": f"Bearer {ann.token}"}
    async with httpx.AsyncClient(
        base_url=f"{server.url}/api/v1", headers=headers, timeout=60
    ) as http:
        for odd in [*TEXTS, *NUMBERS, *OTHERS, "\ud800"]:
            for path, body in BODIES.items():
                for field in body:
                    answer = await http.post(path, content=json.dumps({**body, field: odd}))
                    assert answer.status_code < 500, (path, field, odd)
            word = quote(str(odd), safe="", errors="surrogatepass")
            for path in "rooms/", "races/", "leaderboards/", "leaderboards/time?deal=", "deals/x":
                assert (await http.get(path + word)).status_code < 500, (path, odd)
    assert "Traceback" not in server.log
