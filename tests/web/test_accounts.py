"""Staying one player on several devices, and ceasing to be one."""

import asyncio

import httpx
import pytest
import redis

from freecell_race.store import Store, keys
from freecell_race.store.deflating import inflate
from freecell_race.store.store import open_database
from tests.support.ledgers import ended_race, put
from tests.support.oracle import solution
from tests.support.races import eventually, play, racing
from tests.support.raw import RawSocket


@pytest.fixture
async def phone(server):
    async with httpx.AsyncClient(base_url=server.url, timeout=30) as opened:
        yield opened


async def whoami(device):
    player = (await device.get("/api/v1/me")).json()["player"]
    return player and player["name"]


async def new_link(device):
    return {"secret": (await device.post("/api/v1/me/link")).json()["secret"]}


def bearer(player):
    return {"authorization": f"Bearer {player.token}"}


def keys_that_hold(redis_url, text):
    readers = {
        b"string": ("GET",),
        b"hash": ("HGETALL",),
        b"set": ("SMEMBERS",),
        b"list": ("LRANGE", 0, -1),
        b"zset": ("ZRANGE", 0, -1),
        b"stream": ("XRANGE", "-", "+"),
        b"none": ("EXISTS",),
    }
    with redis.Redis.from_url(redis_url) as client:

        def holds(key):
            command, *arguments = readers[client.type(key)]
            value = client.execute_command(command, key, *arguments)
            if isinstance(value, dict) and b"state" in value:
                value[b"state"] = inflate(value[b"state"])
            if b":race:" in key or key.endswith(b":history"):
                value = list(map(inflate, [value] if isinstance(value, bytes) else value or ()))
            return text in repr((key, value))

        return list(filter(holds, client.keys()))


@pytest.mark.usefixtures("ann")
async def test_a_link_survives_previews_and_signs_in_one_device(http, phone):
    link = await new_link(http)
    assert (await phone.get("/api/v1/sign-in", params=link)).status_code == 405
    preview = await phone.post("/api/v1/sign-in/preview", json=link)
    assert (preview.json()["player"]["name"], await whoami(phone)) == ("Ann", None)
    answers = await asyncio.gather(*(phone.post("/api/v1/sign-in", json=link) for _ in range(4)))
    assert sorted(each.status_code for each in answers) == [201, 404, 404, 404]
    assert await whoami(phone) == await whoami(http) == "Ann"
    assert (await http.get("/api/v1/me/account")).json()["devices"] == 2


@pytest.mark.usefixtures("ann")
async def test_a_recovery_key_works_however_it_is_typed_until_it_is_replaced(http, phone):
    old, key = [(await http.post("/api/v1/me/recovery-key")).json()["key"] for _ in range(2)]
    await http.post("/api/v1/me/sign-out")
    assert await whoami(http) is None
    assert (await phone.post("/api/v1/sign-in", json={"key": old})).status_code == 404
    for device in phone, http:
        typed = key.replace("-", " ").replace("O", "0").lower()
        await device.post("/api/v1/sign-in", json={"key": typed})
        assert await whoami(device) == "Ann"


@pytest.mark.usefixtures("ann")
async def test_signing_in_ends_the_token_of_the_cookie_that_it_replaces(http, phone):
    bo = (await phone.post("/api/v1/players", json={"name": "Bo"})).json()
    await phone.post("/api/v1/sign-in", json={**await new_link(http), "cookie": False})
    assert await whoami(phone) == "Bo"
    await phone.post("/api/v1/sign-in", json=await new_link(http))
    stale = await phone.get("/api/v1/me", headers={"authorization": f"Bearer {bo['token']}"})
    assert (stale.status_code, await whoami(phone)) == (401, "Ann")


async def test_no_secret_is_stored_or_passes_for_another_kind(http, phone, ann, redis_url):
    secret = (await new_link(http))["secret"]
    key = (await http.post("/api/v1/me/recovery-key")).json()["key"].replace("-", "")
    for each in ann["token"], secret, key:
        assert keys_that_hold(redis_url, each) == []
    for each in secret, key:
        answer = await phone.get("/api/v1/me", headers={"authorization": f"Bearer {each}"})
        assert answer.status_code == 401
    assert (await phone.post("/api/v1/sign-in", json={"secret": ann["token"]})).status_code == 404
    assert (await phone.post("/api/v1/sign-in", json={})).status_code == 400


@pytest.mark.usefixtures("ann")
async def test_the_cookie_is_renewed_for_a_year(http):
    assert "Max-Age=31536000" in (await http.get("/api/v1/me")).headers["set-cookie"]


async def test_signing_out_elsewhere_ends_other_devices_sockets_and_links(
    http, phone, ann, second_server
):
    token = (await phone.post("/api/v1/sign-in", json=await new_link(http))).json()["token"]
    link, code = await new_link(phone), (await http.post("/api/v1/rooms")).json()["code"]
    here, there = (
        RawSocket(second_server, code, additional_headers={"Cookie": f"freecell_race={each}"})
        for each in (ann["token"], token)
    )
    async with here, there:
        await http.post("/api/v1/me/sign-out-elsewhere")
        assert (await there.next("error"))["code"] == "signed_out"
        assert await here.ask("join") == "ok"
    assert (await whoami(http), await whoami(phone)) == ("Ann", None)
    assert (await phone.post("/api/v1/sign-in", json=link)).status_code == 404


async def test_a_new_name_reaches_the_seat_and_the_data_has_every_move(client, http):
    async with racing(client, "Ann") as race:
        (ann,), (seat,) = race.players, race.seats
        await play(seat, solution()[:3])
        await seat.resign()
        await seat.finished()
        await client.race(race.race)
        await http.patch("/api/v1/me", json={"name": "Anna"}, headers=bearer(ann))
        await seat.until(lambda: seat.room.players[0].name == "Anna")
    data = (await http.get("/api/v1/me/data", headers=bearer(ann))).json()
    (run,) = data["races"]
    assert (data["account"]["player"]["name"], data["rooms"]) == ("Anna", [race.code])
    assert (run["name"], run["result"]["race"], len(run["played"])) == ("Ann", race.race, 3)


async def test_deleting_oneself_leaves_the_name_nowhere(client, http, redis_url):
    name = "Wilhelmina Q"
    async with racing(client, name, "Bob", rounds=3, cells=5) as race:
        (leaver, bob), (mine, bobs) = race.players, race.seats
        await mine.say("Hello")
        await play(mine)
        await bobs.resign()
        await bobs.finished()
        async with client.enter(await client.race_ghosts(bob, race.race), bob) as rerun:
            await rerun.join()
            await rerun.start()
            against_ghost = await rerun.started()
            await rerun.resign()
            await rerun.finished()
        await asyncio.gather(client.race(race.race), client.race(against_ghost.id))
        await mine.start()
        await bobs.started()

        assert (await http.delete("/api/v1/me", headers=bearer(leaver))).status_code == 204
        assert keys_that_hold(redis_url, name) == []
        await bobs.until(lambda: len(bobs.room.players) == 1 and not bobs.chat)
        await mine.until(lambda: not mine.connected)
    assert (await http.get("/api/v1/me", headers=bearer(leaver))).status_code == 401
    assert (await client.race(race.race)).results[0].name == "Deleted player"
    board = await client.leaderboard("moves", deal=1, cells=5)
    assert leaver.id not in [entry.player.id for entry in board.entries]


async def test_the_name_also_leaves_a_watched_room_a_run_and_a_late_record(client, http, redis_url):
    name = "Bartholomew Z"
    player = await client.create_player(name)
    watched = await client.create_room(await client.create_player("Bob"))
    async with client.enter(watched, player) as spectator:
        await spectator.say("Hello")
    async with client.enter(await client.solo_run(player), player) as seat:
        await seat.join()
        await seat.started()
    await http.delete("/api/v1/me", headers=bearer(player))

    late = ended_race({player.id: 60}, at=0, counts="none")
    late.results[0].name = name
    async with open_database(redis_url) as database:
        await Store(database).races.record(await put(database, late))

    async def gone():
        return not keys_that_hold(redis_url, name)

    await eventually(gone)
    assert (await client.race(late.id)).results[0].name == "Deleted player"


async def test_the_name_leaves_a_ghost_that_waits_in_an_unraced_room(client, http, redis_url):
    name = "Philippa X"
    async with racing(client, name) as race:
        await play(race.seats[0], solution()[:3])
        await race.seats[0].resign()
        await race.seats[0].finished()
    await client.race(race.race)
    bob = await client.create_player("Bob")
    async with client.enter(await client.race_ghosts(bob, race.race), bob) as waiting:
        await http.delete("/api/v1/me", headers=bearer(race.players[0]))
        assert keys_that_hold(redis_url, name) == []
        await waiting.until(lambda: waiting.room.players[0].name == "Deleted player")


async def test_a_room_that_could_not_be_noted_never_gets_the_name(client, http, server, redis_url):
    name = "Cornelius Y"
    player = await client.create_player(name)
    code = await client.create_room(await client.create_player("Bob"))
    with redis.Redis.from_url(redis_url) as store:
        store.set(keys.named_in(player.id), "Not a sorted set, so Redis refuses the note.")
        async with RawSocket(server, code, player) as socket:
            assert await socket.ask("join") == "unavailable"
        store.delete(keys.named_in(player.id))
    await http.delete("/api/v1/me", headers=bearer(player))
    assert keys_that_hold(redis_url, name) == []


async def test_chat_that_arrives_after_a_deletion_is_erased_too(client, server, redis_url):
    player = await client.create_player("Ann")
    async with RawSocket(server, await client.create_room(player), player) as socket:
        await socket.ask("join")
        with redis.Redis.from_url(redis_url) as store:
            store.delete(keys.player(player.id))  # The deletion has got this far.
        assert await socket.ask("chat", text="My last words") == "ok"
    assert keys_that_hold(redis_url, "My last words") == []


async def test_the_name_leaves_a_race_that_only_ghosts_ran(client, http, redis_url):
    name = "Philomena Q"
    async with racing(client, name) as race:
        await play(race.seats[0], solution()[:3])
        await race.seats[0].resign()
        await race.seats[0].finished()
    host = await client.create_player("Bob")
    async with client.enter(await client.race_ghosts(host, race.race), host) as watcher:
        await watcher.start()
        await watcher.finished()
    rerun = await client.race(watcher.race.id)
    assert ([each.name for each in rerun.results], len(rerun.played)) == ([name], 3)
    await http.delete("/api/v1/me", headers=bearer(race.players[0]))

    async def gone():
        return not keys_that_hold(redis_url, name)

    await eventually(gone)
    assert (await client.race(rerun.id)).results[0].name == "Deleted player"
