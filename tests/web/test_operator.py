"""The operator's routes: the way in, what they show, and what they do."""

import asyncio
import secrets

import pytest
import redis

from freecell_race.race.commands import EndRace
from freecell_race.store import keys
from freecell_race.store.backup.lasting import lasts
from freecell_race.store.players import digest_of
from tests.support.operator import link_secret, signed_in
from tests.support.oracle import solution
from tests.support.races import eventually, play, racing
from tests.support.raw import RawSocket


@pytest.fixture
async def operator(server, redis_url):
    async with signed_in(server, redis_url) as opened:
        yield opened


async def test_a_link_works_once_and_is_not_spent_by_being_opened(server, http, redis_url):
    secret = await link_secret(redis_url)
    page = await http.get(f"/operator#key/{secret}", headers={"accept-language": "ja"})
    assert page.headers["content-language"] == "en"
    tries = [http.post("/api/v1/operator/sign-in", json={"secret": secret}) for _ in range(3)]
    won, *lost = sorted(await asyncio.gather(*tries), key=lambda each: each.status_code)
    assert [each.status_code for each in (won, *lost)] == [204, 404, 404]
    assert "HttpOnly" in won.headers["set-cookie"]
    assert "SameSite=strict" in won.headers["set-cookie"]
    assert secret not in server.log


async def test_links_and_sessions_lapse_and_are_in_no_backup(operator, redis_url):
    secret, token = await link_secret(redis_url), operator.cookies["freecell_race_operator"]
    with redis.Redis.from_url(redis_url) as store:
        for key, held in (keys.OPERATOR_LINKS, secret), (keys.OPERATOR_SESSIONS, token):
            assert store.zadd(key, {digest_of(held): 1}, xx=True, ch=True)
            assert not lasts(key.encode())
    assert (await operator.get("overview")).status_code == 403
    assert (await operator.post("sign-in", json={"secret": secret})).status_code == 404


async def test_signing_out_ends_one_session_or_all_with_their_links(operator, server, redis_url):
    async with signed_in(server, redis_url) as second, signed_in(server, redis_url) as third:
        kept = {"cookie": f"freecell_race_operator={third.cookies['freecell_race_operator']}"}
        await third.post("sign-out")
        assert (await third.get("log", headers=kept)).status_code == 403
        unused = await link_secret(redis_url)
        assert (await second.post("sign-out-everywhere")).status_code == 204
    assert (await operator.get("log")).status_code == 403
    assert (await operator.post("sign-in", json={"secret": unused})).status_code == 404


async def test_another_sites_page_cannot_act_with_the_cookie(operator):
    answer = await operator.post("sign-out-everywhere", headers={"origin": "https://evil.example"})
    assert answer.json()["error"]["code"] == "foreign_origin"


async def test_a_search_finds_names_codes_and_links(operator, client, server):
    mark = secrets.token_hex(4)
    longer = await client.create_player(f"Old José {mark}")
    exact = await client.create_player(f"JOS\u0415 {mark}")
    code = await client.create_room(exact, name=f"josé {mark} club")

    async def found(text):
        hits = await operator.search(text)
        return [each["id"] for each in hits["players"]] + [each["code"] for each in hits["rooms"]]

    assert await found(f"jose {mark}") == [exact.id, longer.id, code]
    assert await found(f"{server.url}/players/{longer.id}") == [longer.id]
    assert await found(f"{server.url}/r/{code}") == [code]
    assert await found(" ") == await found("*[?") == []


async def test_a_live_room_is_seen_from_another_hub_and_a_message_leaves_it(
    operator, client, second_server
):
    async def is_live():
        busiest = (await operator.read("overview"))["busiest"]
        return (code, 1) in [(each["room"]["code"], each["sockets"]) for each in busiest]

    player = await client.create_player("Talker")
    code = await client.create_room(player)
    async with RawSocket(second_server, code, player) as socket:
        await socket.send("chat", text="buy now")
        spam = {"room": code, "player": player.id, "at": (await socket.next("chat"))["at"]}
        await eventually(is_live)
        await socket.send("chat", text="hello")
        await socket.next("chat")
        assert "buy now" in await operator.act("remove_message", **spam)
        assert [line["text"] for line in (await socket.next("snapshot"))["chat"]] == ["hello"]
    assert "already gone" in await operator.act("remove_message", **spam)
    assert await operator.act("close_room", room=code) == f"Room {code} is closed."
    assert (await operator.get(f"rooms/{code}")).status_code == 404


async def test_a_void_is_taken_back_and_every_action_is_logged(operator, client):
    async def standing():
        profile = await client.profile(winner.id)
        return [(form.races, form.rating) for form in profile.forms], profile.races[0].voided

    async with racing(client, "Winner", "Loser", deal=617, autoplay=False) as race:
        await play(race.seats[0], solution(617))
        await race.seats[0].command(EndRace())
        await race.seats[0].finished()
    winner, _ = race.players
    await client.race(race.race)
    before = await standing()

    assert "is not void" in await operator.act("unvoid", race=race.race)
    await operator.act("void", race=race.race)
    assert await standing() == ([], True)
    assert (await operator.read(f"players/{winner.id}"))["races"][0]["voided"]
    assert "counts again" in await operator.act("unvoid", race=race.race)
    assert await standing() == before
    await operator.act("ban", player=winner.id)
    assert (await operator.read(f"players/{winner.id}"))["player"]["banned"]
    await operator.act("unban", player=winner.id)
    await operator.act("delete_race", race=race.race)
    assert (await client.profile(winner.id)).forms == []
    assert "No race" in await operator.act("unvoid", race=race.race)
    assert (await operator.search(race.race))["races"] == []

    entries = (await operator.read("log"))["entries"][:7]
    done = ["sign_in", "unvoid", "void", "unvoid", "ban", "unban", "delete_race"]
    assert [each["action"] for each in reversed(entries)] == done
    assert len({each["by"] for each in entries}) == 1
