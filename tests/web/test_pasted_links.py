"""Room codes and links with a sentence still attached."""

from urllib.parse import quote

import pytest

from freecell_race.hub.codes import read_code
from freecell_race.race.refusal import Refusal
from tests.support.races import eventually, play, racing


def full_width(text):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in text)


@pytest.mark.parametrize(
    "typed",
    [
        "BCD234.",
        "(bcd234)",
        "#BCD234",
        "Room BCD234",
        "room 2: bcd-234!",
        "b c d 2 3 4",
        full_width("BCD234"),
        "ルームBCD234です",
        "https://example.org/r/BCD234 come at 7, PIN 234567",
        "https://example.org/r/bcd%20234/history?from=chat",
        "<https://example.org/r/BCD234#chat>",
    ],
)
def test_a_code_is_found_in_what_was_pasted(typed):
    assert read_code(typed) == "BCD234"


@pytest.mark.parametrize("typed", ["", "BCD23", "BCD2345", "ABCD234", "BCD234 or FGH567", "/r/"])
def test_no_code_is_made_up(typed):
    with pytest.raises(Refusal, match="no room with that code"):
        read_code(typed)


async def test_the_api_and_the_socket_read_past_a_sentence(client, http):
    async with racing(client, "Ann") as started:
        (ann,) = started.seats
        code, key, race = started.code, ann.room.watch_key, started.race
        for typed in [f"{code}.", f"Room {code}", full_width(code)]:
            assert (await http.get(f"/api/v1/rooms/{quote(typed)}")).json()["code"] == code
            async with client.enter(typed) as watcher:
                assert watcher.room.code == code
        async with client.watch(f"{key}).") as watcher:
            assert watcher.room.race.id == race
        await play(ann)

        async def report():
            return (await http.get(f"/api/v1/races/{race}!")).json().get("results")

        (result,) = await eventually(report)
        assert (await client.profile(f"{result['player']}.")).player.name == "Ann"
