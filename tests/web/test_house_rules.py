"""A server whose operator has switched things off and listed words, beside one that has not."""

import httpx
import pytest

from freecell_race.sdk import Client, Refusal
from freecell_race.services.limits import REPORTS
from freecell_race.store import Store
from freecell_race.word_file import read_word_file
from tests.support.challenges import in_an_hour
from tests.support.cli import one_line, run
from tests.support.raw import RawSocket
from tests.support.server import Server


@pytest.fixture(scope="module")
def wary_server(redis_url, tmp_path_factory):
    words = tmp_path_factory.mktemp("rules") / "words.txt"
    words.write_text("turnip\r\nばか\r\n", "utf-8-sig")
    with Server("--redis", redis_url, "--refused-words", words, "--no-listing") as running:
        yield running


async def answer_to(server, code, player, type, **fields):
    async with RawSocket(server, code, player) as socket:
        await socket.send(type, id=1, **fields)
        return (await socket.next("ok", "error")).get("code", "ok")


async def ask(server, player, method, path, **body):
    async with httpx.AsyncClient(headers={"Authorization": f"Bearer {player.token}"}) as http:
        return await http.request(method, f"{server.url}/api/v1/{path}", json=body)


async def rename(server, player, name):
    return await ask(server, player, "PATCH", "me", name=name)


@pytest.mark.parametrize(("name", "why"), [("Admin", "could pass"), ("Big TURN1P", "a word")])
async def test_a_name_is_refused_wherever_one_is_given(wary_server, name, why):
    async with Client(wary_server.url) as client:
        player = await client.create_player("Badminton")
        code = await client.create_room(player, name="Turnips")
        for attempt in (
            client.create_player(name),
            client.create_room(player, name=name),
            client.create_challenge(player, name=name, closes_at=in_an_hour()),
        ):
            with pytest.raises(Refusal, match=why):
                await attempt
    assert why in (await rename(wary_server, player, name)).json()["error"]["message"]
    asked = {"settings": {"name": name}}
    assert await answer_to(wary_server, code, player, "configure", **asked) == "bad_room_name"


async def test_words_are_refused_in_chat_and_clubs(wary_server, client):
    player = await client.create_player("Ann")
    code = await client.create_room(player, name="Tuesdays")
    assert await answer_to(wary_server, code, player, "chat", text="君はバカだ") == "bad_message"
    assert await answer_to(wary_server, code, player, "chat", text="Ask the admin") == "ok"
    described = await ask(wary_server, player, "PATCH", f"clubs/{code}", description="A\nturnip")
    cup = {"first_day": "2100-01-01", "last_day": "2100-02-01", "zone": "UTC", "best": 1}
    season = await ask(wary_server, player, "POST", f"clubs/{code}/seasons", name="Turnip", **cup)
    assert all("a word" in each.json()["error"]["message"] for each in (described, season))


async def test_what_was_stored_before_a_rule_still_works(wary_server, client, redis_url):
    player = await client.create_player("Ann")
    async with Store.open(redis_url) as store:
        await store.players.rename(player.id, "Admin")
    settings = {"name": "Turnip", "listed": True}
    code = await client.create_room(player, **settings)
    async with RawSocket(wary_server, code, player) as socket, Client(wary_server.url) as wary:
        await socket.send("join", id=1)
        await socket.next("ok")
        await socket.send("configure", id=2, settings={**settings, "seats": 4})
        assert (await socket.next("ok", "error"))["type"] == "ok"
        assert (await rename(wary_server, player, "Admin")).status_code == 200
        assert (await ask(wary_server, player, "GET", "rooms")).json()["listed"] == []
        with pytest.raises(Refusal, match="does not list"):
            await wary.create_room(player, listed=True)


async def test_chat_and_quick_match_can_be_switched_off(strict_server, client):
    player = await client.create_player("Ann")
    code = await client.create_room(player)
    assert await answer_to(strict_server, code, player, "chat", text="hi") == "switched_off"
    assert await answer_to(strict_server, code, player, "react", reaction="👍") == "switched_off"
    async with Client(strict_server.url) as strict:
        with pytest.raises(Refusal, match="no quick match"):
            await strict.quick_match(player)


async def test_reporting_is_rate_limited(wary_server, client):
    player = await client.create_player("Ann")
    async with httpx.AsyncClient(headers={"Authorization": f"Bearer {player.token}"}) as http:
        asked = {"url": f"{wary_server.url}/api/v1/reports", "json": {"kind": "name"}}
        answers = [(await http.post(**asked)).status_code for _ in range(REPORTS.each + 1)]
    assert answers == [404] * REPORTS.each + [429]


def test_a_word_file_that_cannot_be_used_says_why(tmp_path):
    words = tmp_path / "words.txt"
    assert "Cannot read" in one_line(run("serve", "--refused-words", words), 2)
    for encoding in "utf-16", "cp1252":
        words.write_text("coño", encoding)
        with pytest.raises(ValueError, match="Line 1 is not UTF-8"):
            read_word_file(str(words))
    words.write_text("# None yet.")
    with pytest.raises(ValueError, match="no words"):
        read_word_file(str(words))
