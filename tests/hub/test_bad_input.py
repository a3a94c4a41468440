"""Bad input gets a clear error, changes nothing and disturbs nobody else."""

import pytest
from websockets.exceptions import ConnectionClosed

from freecell_race.sdk import Refusal
from tests.support.races import play, racing
from tests.support.raw import RawSocket

MALFORMED = [
    "",
    "not json",
    "null",
    "[]",
    "{}",
    '{"type": "teleport"}',
    '{"type": 7}',
    '{"type": "move"}',
    '{"type": "move", "race": "x", "n": 0, "from": "t0", "to": "c0"}',
    '{"type": "move", "race": "x", "n": 1e400, "from": "t0", "to": "c0"}',
    '{"type": "undo", "race": "x", "n": "1"}',
    '{"type": "chat", "text": "\\ud800"}',
    '{"type": "chat", "text": "\\u0000"}',
    '{"type": "chat", "text": "' + "x" * 301 + '"}',
    '{"type": "configure", "settings": {"deal": ' + "[" * 3900 + "]" * 3900 + "}}",
    '{"type": "connect", "take_seat": true}',
]


async def test_each_malformed_frame_gets_an_error_and_the_race_goes_on(client, server):
    async with (
        racing(client, "Ann", "Bob") as race,
        RawSocket(server, race.code, race.players[0]) as ann,
    ):
        for frame in MALFORMED:
            await ann.socket.send(frame)
            error = await ann.next("error")
            assert error["code"], frame
            assert 0 < len(error["message"]) < 300, frame
        await play(race.seats[1])
        assert race.seats[1].chat == []


async def test_a_malformed_command_is_answered_under_its_id(client, server):
    async with racing(client, "Ann") as race, RawSocket(server, race.code) as stranger:
        assert await stranger.ask("teleport") == "malformed"
        assert await stranger.ask("chat") == "malformed"
        assert await stranger.ask("join") == "no_identity"


@pytest.mark.parametrize(
    ("frame", "close"), [(b"{}", 1003), ("x" * 9000, 1009)], ids=["bin", "big"]
)
async def test_a_binary_or_oversized_frame_closes_only_its_socket(client, server, frame, close):
    async with racing(client, "Ann") as race, RawSocket(server, race.code) as stranger:
        await stranger.socket.send(frame)
        with pytest.raises(ConnectionClosed) as closed:
            await stranger.next("ack")
        assert (closed.value.rcvd.code, bool(closed.value.rcvd.reason)) == (close, True)
        await play(race.seats[0])


@pytest.mark.parametrize("code", ["BBBBBB", "nonsense", "{p0}"])
async def test_an_unknown_room_says_so(client, code):
    with pytest.raises(Refusal, match="no room with that code"):
        await client.enter(code).__aenter__()


async def test_an_unknown_token_says_so(client):
    ann = await client.create_player("Ann")
    code = await client.create_room(ann)
    ann.token = "forged"
    with pytest.raises(Refusal, match="belongs to no player"):
        await client.enter(code, ann).__aenter__()
