"""Clients and servers of different releases."""

import asyncio
import json
from pathlib import Path

import httpx
import msgspec
import pytest
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from freecell_race.protocol import first_release
from freecell_race.protocol.http import RaceReport
from freecell_race.protocol.versions import fitted_answer
from freecell_race.sdk import Client, Refusal
from freecell_race.sdk.decoding import decode_leniently
from freecell_race.store.local import local_redis
from tests.release import future
from tests.release.frozen import frozen_schemas
from tests.support.oracle import solution
from tests.support.private import WAY_IN
from tests.support.races import KNOWN_DEAL, play, racing
from tests.support.raw import RawSocket
from tests.support.server import Server

PROGRAM = Path(__file__).with_name("released_program.py")


async def run_program(released, *arguments):
    done = await asyncio.to_thread(released.python, PROGRAM, *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def later_server(tmp_path_factory):
    with (
        local_redis(tmp_path_factory.mktemp("later"), print) as url,
        Server("--redis", url, "--no-rate-limits", command=future.COMMAND) as running,
    ):
        yield running


@pytest.fixture(scope="module")
async def later(later_server):
    """Ann has raced at FreeCell, and then in the same room at the later release's variant."""
    async with Client(later_server.url) as client, racing(client, "Ann") as race:
        (seat,), (ann,) = race.seats, race.players
        await play(seat)
        await seat.finished()
        await seat.rematch()
        await seat.configure(**KNOWN_DEAL, variant=future.VARIANT)
        await seat.start()
        newer = await seat.started()
        async with RawSocket(later_server, race.code, ann, query="?protocol=2") as socket:
            for n, move in enumerate(solution(), 1):
                await socket.send_move(newer.id, n, move)
            await socket.next("results", where=lambda results: results["race"] == newer.id)
        for each in race.race, newer.id:
            await client.race(each)  # Which waits for the ledger.
        yield client, ann, race.code, newer.id


def test_the_frozen_schemas_are_the_released_ones():
    assert frozen_schemas() == first_release.SCHEMAS


async def test_the_released_client_plays_an_evening_on_this_server(released, server):
    assert await run_program(released, server.url, "evening") == {
        "winner": "Ann",
        "outcomes": {"Ann": "finished", "Bo": "resigned", "Cy": "resigned"},
        "chat": ["Hello", "🔥"],
        "voided": True,
        "races": 1,
    }


async def test_the_released_client_gives_an_access_code_in_its_address(released, private):
    assert (await run_program(released, private.url + WAY_IN, "evening"))["winner"] == "Ann"


async def test_the_released_client_is_spared_a_later_variant(released, later_server, later):
    _, ann, code, race = later
    assert await run_program(released, later_server.url, "look", ann.id, code, race) == {
        "refusals": ["upgrade_needed", "upgrade_needed"],
        "races": ["freecell"],
    }


async def test_lists_leave_a_later_variant_out_unless_protocol_2_is_declared(later_server, later):
    _, ann, code, race = later
    headers = {"Authorization": f"Bearer {ann.token}"}
    async with httpx.AsyncClient(base_url=f"{later_server.url}/api/v1", headers=headers) as http:
        for path in "rooms", "leaderboards", "me/data", f"players/{ann.id}/races":
            plain = await http.get(f"{path}?deal=1")
            declared = await http.get(f"{path}?deal=1&protocol=2")
            assert (plain.status_code, future.VARIANT in plain.text) == (200, False), path
            assert future.VARIANT in declared.text, path
        for path in f"rooms/{code}", f"races/{race}":
            refused = await http.get(path)
            assert (refused.status_code, refused.json()["error"]["code"]) == (406, "upgrade_needed")
            assert (await http.get(path, params={"protocol": 3})).status_code == 200
        made = await http.post("rooms", json={**KNOWN_DEAL, "variant": future.VARIANT})
        assert made.status_code == 201


async def test_a_socket_is_closed_when_its_room_turns_to_a_later_variant(later_server, later):
    client, ann, *_ = later
    code = await client.create_room(ann, **KNOWN_DEAL)
    async with client.enter(code, ann) as host, RawSocket(later_server, code) as old:
        await host.configure(**KNOWN_DEAL, variant=future.VARIANT)
        assert (await old.next("error"))["code"] == "upgrade_needed"
        with pytest.raises(ConnectionClosed) as closed:
            await old.next("pong")
        assert closed.value.rcvd.code == 4404
        assert future.VARIANT not in json.dumps(old.heard)
        assert host.room.settings.variant == future.VARIANT


async def test_this_client_reads_a_later_variant_and_declines_to_play_it(later):
    client, ann, code, race = later
    assert (await client.race(race)).settings.variant == future.VARIANT
    assert [x.variant for x in (await client.profile(ann.id)).races] == [future.VARIANT, "freecell"]
    async with client.enter(code, ann) as seat:
        assert [each.name for each in await seat.finished()] == ["Ann"]
        with pytest.raises(Refusal, match="newer client"):
            seat.undo()


async def test_this_client_passes_over_later_kinds_outcomes_fields_and_messages(server, client):
    async with racing(client, "Ann") as race, RawSocket(server, race.code) as socket:
        snapshot = socket.snapshot
    snapshot["room"] |= {"kind": "challenge", "mood": "good"}
    racers = [{"player": "ann", "home": 3, "outcome": "eliminated"}]
    frames = [snapshot, {"type": "fireworks"}, {"type": "progress", "race": "", "racers": racers}]
    paths = []

    async def speak(socket):
        paths.append(socket.request.path)
        for frame in frames:
            await socket.send(json.dumps(frame))
        await socket.wait_closed()

    async with serve(speak, "127.0.0.1", 0) as later_hub:
        url = f"http://127.0.0.1:{later_hub.sockets[0].getsockname()[1]}"
        async with Client(url) as other, other.enter("ROOM", watch=True) as room:
            racer = await room.until(lambda: room.racers.get("ann"))
    assert (room.room.kind, racer.outcome) == ("challenge", "eliminated")
    assert [httpx.URL(path).params["protocol"] for path in paths] == ["2"]


async def test_a_later_outcome_refuses_the_race_rather_than_dropping_its_racer(client):
    async with racing(client, "Ann") as race:
        await race.seats[0].resign()
        await race.seats[0].finished()
    report = msgspec.json.encode(await client.race(race.race)).replace(b"resigned", b"eliminated")
    with pytest.raises(Refusal) as refused:
        fitted_answer(1, RaceReport, report)
    assert refused.value.code == "upgrade_needed"
    assert decode_leniently(report, RaceReport).results[0].outcome == "eliminated"
    with pytest.raises(msgspec.ValidationError):
        decode_leniently(b'{"id": "only"}', RaceReport)


@pytest.mark.parametrize("declared", ["two", "0", "-1", "²", "9" * 12])
def test_a_protocol_that_is_no_number_is_refused(server, declared):
    refused = httpx.get(f"{server.url}/api/v1/rooms", params={"protocol": declared})
    assert (refused.status_code, refused.json()["error"]["code"]) == (400, "bad_query")


def test_every_operation_describes_the_protocol(server):
    paths = httpx.get(f"{server.url}/api/v1/openapi.json").json()["paths"]
    for operation in (each for path in paths.values() for each in path.values()):
        assert "protocol" in [each["name"] for each in operation["parameters"]]
