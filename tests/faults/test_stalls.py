"""Clients that stop reading or writing cost little, and hold nobody up."""

import asyncio
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Opcode

from freecell_race.sdk import Client
from tests.faults.processes import frozen
from tests.faults.proxy import Proxy
from tests.faults.stalling import (
    HALF_A_BODY,
    HALF_A_HEAD,
    DeafSocket,
    frame,
    stalled_clients,
    unfinished_request,
)
from tests.support.oracle import solution
from tests.support.races import play, racing
from tests.support.raw import RawSocket

ALL_BUFFERS_BYTES = 32 * 2**20
"""More than the hub's backlog and the system's buffers at both ends, put together."""


def send_until_dropped(connection, chunk):
    with suppress(ConnectionError):
        for _ in range(ALL_BUFFERS_BYTES // len(chunk)):
            connection.sendall(chunk)
        pytest.fail("The hub is still taking more")


@pytest.mark.parametrize(
    "chunk",
    [
        frame(Opcode.PING, bytes(125)) * 1000,
        frame(Opcode.TEXT, b'{"type": "%b"}' % (b"x" * 200)) * 500,
    ],
    ids=["pings", "messages"],
)
async def test_a_client_that_never_reads_its_answers_is_dropped(client, server, chunk):
    async with racing(client, "Ann") as race:
        with DeafSocket(server, race.code) as deaf:
            deaf.await_acceptance()
            await asyncio.to_thread(send_until_dropped, deaf, chunk)
        await play(race.seats[0])


async def test_a_request_with_endless_headers_is_dropped(server):
    with unfinished_request(server, HALF_A_HEAD) as connection:
        await asyncio.to_thread(send_until_dropped, connection, b"a" * 65_536)


async def test_a_request_that_never_finishes_is_dropped(server):
    with ExitStack() as stack:
        beginnings = b"", HALF_A_HEAD, HALF_A_BODY
        for connection in [stack.enter_context(unfinished_request(server, b)) for b in beginnings]:
            assert await asyncio.to_thread(connection.recv, 1) == b""


async def test_a_phone_whose_packets_stop_is_away_keeps_its_seat_and_blocks_no_start(
    client, server
):
    ann, bob = await client.create_player("Ann"), await client.create_player("Bob")
    code = await client.create_room(ann, deal=1, autoplay=False, countdown=0)
    async with Proxy(server) as network, client.enter(code, ann) as here:
        async with RawSocket(network, code, bob, ping_interval=None) as phone:
            await here.join()
            await phone.ask("join")
            network.lines[0].stall()
            await here.ready()
            race = await here.started()
            assert [(each.name, each.present) for each in here.room.players] == [
                ("Ann", True),
                ("Bob", False),
            ]
            network.lines[0].cut()
        async with RawSocket(network, code, bob) as phone:
            assert await phone.move(race.id, 1, solution()[0]) == "ack"


async def test_sigterm_sends_clients_on_their_way_without_waiting_for_stalled_ones(hub):
    async with (
        Client(hub.url) as client,
        racing(client, "Ann") as race,
        RawSocket(hub, race.code) as spectator,
    ):
        with stalled_clients(hub, race.code):
            await asyncio.to_thread(hub.stop)
        with pytest.raises(ConnectionClosed) as closed:
            await spectator.next("results")
        assert closed.value.rcvd.code == 1012
        assert hub.process.returncode == 0
        assert "Traceback" not in hub.log

        await asyncio.to_thread(hub.start)
        await play(race.seats[0])


async def test_sigterm_does_not_wait_for_a_frozen_redis(redis, hub):
    async with Client(hub.url) as client, racing(client, "Ann") as race, frozen(redis):
        race.seats[0].play(solution()[0])
        with DeafSocket(hub, race.code, race.players[0]) as arriving:
            arriving.await_acceptance()
            await asyncio.to_thread(hub.stop)
    assert hub.process.returncode == 0
    assert "Traceback" not in hub.log
