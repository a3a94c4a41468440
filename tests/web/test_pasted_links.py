"""Room codes and links with a sentence still attached."""

from urllib.parse import quote

import pytest

from freecell_race.race.refusal import Refusal
from freecell_race.services.rooms.codes import read_code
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
        code, key, race = started.code, ann.room.hosting.watch_key, started.race
        for typed in [f"{code}.", f"Room {code}", full_width(code)]:
            assert (await http.get(f"/api/v1/rooms/{quote(typed)}")).json()["code"] == code
            async with client.enter(typed) as watcher:
                assert watcher.room.code == code
        async with client.watch(f"{key}).") as watcher:
            assert watcher.race.id == race
        await play(ann)

        async def report():
            return (await http.get(f"/api/v1/races/{race}!")).json().get("results")

        (result,) = await eventually(report)
        assert (await client.profile(f"{result['player']}.")).player.name == "Ann"


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        ("/r/BCD234.", "/r/BCD234"),
        ("/r/%23bcd234", "/r/BCD234"),
        ("/r/BCD234%20come%20and%20play", "/r/BCD234"),
        (f"/r/{quote(full_width('BCD234'))}/history", "/r/BCD234/history"),
        ("/r/BCD234/history).", "/r/BCD234/history"),
        ("/r/BCD234/!", "/r/BCD234/"),
        ("/races/0abc)", "/races/0abc"),
        ("/w/0abc/screen!", "/w/0abc/screen"),
        ("/w/0abc/overlay?rows=5.", "/w/0abc/overlay?rows=5"),
        ("/daily.", "/daily"),
        ("/?deal=617&variant=bakers)", "/?deal=617&variant=bakers"),
    ],
)
async def test_a_link_leads_to_the_page_that_was_meant(http, pasted, meant):
    response = await http.get(pasted, follow_redirects=True)
    assert (response.status_code, response.url.raw_path.decode()) == (200, meant)


async def test_a_tidied_link_stays_on_this_site(http, server):
    response = await http.get(f"{server.url}//elsewhere.invalid/x.", follow_redirects=False)
    assert str(response.next_request.url).startswith(f"{server.url}/")
