"""The operator's commands, against a server that is running."""

import asyncio

import pytest

from freecell_race.sdk import Client, Refusal
from tests.support.cli import one_line, run
from tests.support.operator import Operator
from tests.support.races import eventually, play, racing
from tests.support.raw import RawSocket


async def test_an_operator_renames_bans_voids_and_closes(own_server, tmp_path):
    async def operate(*arguments):
        done = await asyncio.to_thread(run, *arguments, "--data-dir", tmp_path / "data")
        assert done.returncode == 0, done.stderr
        return done.stdout

    async def board():
        return [each.player.name for each in (await client.leaderboard("moves", deal=1)).entries]

    async def renamed_in_the_past():
        (played,) = (await client.history(race.code)).evenings[0].rounds
        (result,) = (await client.race(race.race)).results
        return played.scores[0].name == result.name == "Polite"

    async with Client(own_server.url) as client:
        async with racing(client, "Rude") as race:
            await play(race.seats[0])
            await race.seats[0].finished()
        (player,) = race.players
        await client.race(race.race)

        await operate("rename", f"{own_server.url}/players/{player.id}", "Polite")
        assert await board() == ["Polite"]
        await eventually(renamed_in_the_past)
        assert (await client.history(race.code)).table[0].name == "Polite"

        async with RawSocket(own_server, race.code, player) as socket:
            await operate("ban", player.id)
            assert (await socket.next("error"))["code"] == "banned"
        with pytest.raises(Refusal, match="banned"):
            await client.create_room(player)
        assert await board() == []

        await operate("unban", player.id)
        await operate("rebuild")
        assert await board() == ["Polite"]

        await operate("void", race.race)
        assert await board() == []
        assert (await client.profile(player.id)).races[0].voided
        await operate("unvoid", race.race)
        assert await board() == ["Polite"]

        async with RawSocket(own_server, race.code, player) as socket:
            await operate("close-room", race.code.lower())
            assert (await socket.next("error"))["code"] == "no_such_room"

    printed = await operate("operator", "--port", own_server.port)
    address, _, secret = printed.split()[-1].partition("#key/")
    assert address == f"http://localhost:{own_server.port}/operator"
    async with Operator(base_url=f"{own_server.url}/api/v1/operator/") as operator:
        await operator.post("sign-in", json={"secret": secret})
        entries = (await operator.read("log"))["entries"]
        logged = {each["action"] for each in entries if each["by"] == "command line"}
        assert logged >= {"rename", "ban", "unban", "rebuild", "void", "unvoid", "close_room"}
        await operate("operator", "--sign-out")
        assert (await operator.get("log")).status_code == 403


@pytest.mark.parametrize(
    ("command", "complaint"),
    [("ban", "No player"), ("void", "No race"), ("close-room", "no room")],
)
def test_an_unknown_id_is_one_line(redis_url, command, complaint):
    assert complaint in one_line(run(command, "BCDFGH", "--redis", redis_url), 2)


def test_an_unknown_time_zone_is_one_line():
    assert "Europe/Paris" in one_line(run("serve", "--timezone", "Mars/Olympus"), 2)
