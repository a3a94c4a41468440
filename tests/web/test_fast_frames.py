"""The short cut for moves gives the same answers as the long way round."""

import json

import pytest
from websockets.frames import Frame, Opcode

from tests.support.races import racing
from tests.support.raw import RawSocket


def masked(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


def restart(race, n, **more):
    return json.dumps({"type": "restart", "race": race, "n": n, **more}).encode()


@pytest.fixture
async def seat(client, server):
    async with racing(client, "Ann") as race, RawSocket(server, race.code, race.players[0]) as ann:

        async def write(*pieces):
            """A request in between gives the hub the time to read each piece alone."""
            for piece in pieces:
                ann.socket.transport.write(piece)
                await client.leaderboard("wins")

        yield race.race, ann, write


@pytest.mark.parametrize("at", [1, 2, 6, 20])
async def test_a_move_may_arrive_in_two_pieces(seat, at):
    race, ann, write = seat
    frame = masked(restart(race, 1))
    await write(frame[:at], frame[at:], masked(restart(race, 2)))
    assert [await ann.verdict(n) for n in (1, 2)] == ["ack", "ack"]


async def test_bytes_inside_another_frame_are_not_taken_for_a_move(seat):
    race, ann, write = seat
    inner = masked(restart(race, 1))
    head_of_a_ping = bytes([0x89, 0x80 + len(inner), 0, 0, 0, 0])
    await write(head_of_a_ping, inner)
    await ann.catch_up()
    assert ann.heard_of("ack") == []


async def test_a_move_may_come_in_fragments_or_be_long(seat):
    race, ann, write = seat
    first = restart(race, 1)
    await write(masked(first[:9], fin=False), masked(first[9:], Opcode.CONT))
    await write(masked(restart(race, 2, padding="x" * 200)))
    assert [await ann.verdict(n) for n in (1, 2)] == ["ack", "ack"]


async def test_messages_take_effect_in_order_whichever_way_they_go(seat):
    race, ann, _ = seat
    await ann.send("restart", race=race, n=1)
    await ann.send("resign", race=race)
    await ann.send("restart", race=race, n=2)
    assert await ann.verdict(1) == "ack"
    assert await ann.verdict(2) in ("already_done", "race_over")
