"""Spectators share one stand-in, and none of them can tell."""

import asyncio
import socket
from contextlib import AsyncExitStack

import httpx
import pytest
import redis
from websockets.exceptions import ConnectionClosed

from freecell_race.engine import Move
from freecell_race.race.commands import Bar, HandOver, Mute, NewWatchLink, Remove
from freecell_race.sdk import Client
from freecell_race.store import keys
from tests.support.challenges import AT_ONCE, in_an_hour
from tests.support.clubs import founded
from tests.support.crowded_hub import MANY, CrowdedHub
from tests.support.oracle import solution
from tests.support.races import KNOWN_DEAL, play, racing
from tests.support.raw import RawSocket

NEW = "?protocol=2"


@pytest.fixture(scope="module")
def hub(redis_url):
    """The spectators'. Racers are on another."""
    with CrowdedHub(redis_url) as running:
        yield running


@pytest.fixture
async def enter(hub):
    opened = []

    async def enter(code, player=None, *, query=NEW, **how):
        opened.append(await RawSocket(hub, code, player, query=query, **how).__aenter__())
        return opened[-1]

    yield enter
    for each in opened:
        each.socket.transport.abort()


@pytest.fixture
async def lobby(client):
    """The seat of the host, Ann."""
    ann = await client.create_player("Ann")
    async with client.enter(await client.create_room(ann, **KNOWN_DEAL), ann) as seat:
        await seat.join()
        yield seat


@pytest.fixture
async def cy(client):
    return await client.create_player("Cy")


def view(spectator):
    """Returns the snapshot as a client would hold it by now, without its streams."""
    held = {}
    for message in spectator.heard:
        if message["type"] == "snapshot":
            held = dict(message)
        elif message["type"] == "room":
            held["room"] = message["room"]
        elif message["type"] == "patch":
            players = {each["id"]: each for each in held["room"]["players"] + message["players"]}
            kept = [each for id, each in players.items() if id not in message["unseated"]]
            held |= message["snapshot"] | {"room": held["room"] | {"players": kept}}
            held["room"] |= message["room"]
    streams = "now", "racers", "played", "chat", "spectators", "shown"
    return {name: value for name, value in held.items() if name not in streams}


async def until(spectator, condition):
    while not condition(view(spectator)):
        await spectator.next()


def steps_heard(spectator):
    """Lists each step's racer and number, since the latest snapshot and including its own."""
    steps = []
    for message in spectator.heard:
        if message["type"] == "snapshot":
            steps = list(message["played"])
        elif message["type"] == "played":
            steps += message["moves"]
    return [(step["player"], step["n"]) for step in steps]


async def last_words(spectator):
    with pytest.raises(ConnectionClosed) as closed:
        await spectator.next("nothing")
    return spectator.heard[-1]["code"], closed.value.rcvd.code


async def test_coming_and_going_neither_load_the_room_nor_change_it(lobby, enter, cy, redis_url):
    code, key = lobby.room.code, lobby.room.hosting.watch_key
    first = await enter(code)  # Its hub loads the room.
    with redis.Redis.from_url(redis_url) as store, store.monitor() as monitor:
        room = keys.of_room(code).room
        version = store.hget(room, "version")
        others = [await enter(code), await enter(code, cy), await enter(key, through="watch")]
        for each in others:
            await each.socket.close()
        for _ in range(4):
            await enter(code, cy)
        await first.next("spectators", where=lambda message: message["count"] == 5)
        assert store.hget(room, "version") == version

        def loads():
            store.echo(end := f"enough of {code}")
            commands = iter(lambda: monitor.next_command()["command"], f"ECHO {end}")
            return list(commands).count(f"HGETALL {room}")

        assert loads() == 0
        await lobby.ready()
        assert loads() > 0


async def test_arrivals_in_mid_race_hear_each_step_once_and_all_get_the_results(client, hub, enter):
    async with racing(client, "Ann", "Bob") as race, AsyncExitStack() as stack:
        ann, bob = race.seats
        key, moves, crowd = ann.room.hosting.watch_key, solution(), []
        program = await stack.enter_async_context(Client(hub.url))
        watched = await stack.enter_async_context(program.enter(race.code))
        for start in range(0, len(moves), 20):
            named = await client.create_player("Cy")
            *arrived, _, _ = await asyncio.gather(
                enter(race.code),
                enter(race.code, named),
                enter(race.code, query=""),
                enter(key, through="watch"),
                play(ann, moves[start : start + 20]),
                play(bob, moves[:-20][start : start + 20]),
            )
            crowd += arrived
        await bob.resign()
        for each in crowd:
            await each.next("results")  # No further: a snapshot would cover up a lost step.
            for player, count in zip(race.players, (len(moves), len(moves) - 20), strict=True):
                numbers = [n for racer, n in steps_heard(each) if racer == player.id]
                assert numbers == list(range(1, count + 1))
        for each, query in (crowd[0], NEW), (crowd[1], NEW), (crowd[2], ""):
            await until(each, lambda held: held["room"]["phase"] == "results")
            assert view(each) == view(await enter(race.code, query=query))
        assert crowd[0].heard_of("patch")
        assert await watched.finished() == await ann.finished()


async def test_a_first_protocol_crowd_gets_no_patch_and_no_progress(client, enter):
    async with racing(client, "Ann", "Bob") as race:
        old = [await enter(race.code, query="") for _ in range(MANY + 1)]
        new = await enter(race.code)
        await play(race.seats[0])
        await race.seats[1].resign()
        for each in *old, new:
            await until(each, lambda held: held["room"]["phase"] == "results")
            racers = [racer for message in each.heard_of("progress") for racer in message["racers"]]
            assert {"progress" in racer for racer in racers} == {each is new}
            assert not each.heard_of("patch")


async def test_a_game_that_the_first_protocol_cannot_follow_closes_only_its_sockets(lobby, enter):
    old, new = await enter(lobby.room.code, query=""), await enter(lobby.room.code)
    await lobby.configure(variant="klondike_1", cells=0, deal=None)
    assert await last_words(old) == ("upgrade_needed", 4404)
    assert "klondike" not in str(old.heard)
    await until(new, lambda held: held["room"]["settings"]["variant"] == "klondike_1")


async def test_a_named_spectator_speaks_is_renamed_muted_and_barred_alone(lobby, hub, enter, cy):
    code = lobby.room.code
    named, other = await enter(code, cy), await enter(code)
    assert await named.ask("chat", text="Hello") == "ok"
    assert [line["text"] for line in named.heard_of("chat")] == ["Hello"]  # Before its `ok`.
    async with httpx.AsyncClient(headers={"Authorization": f"Bearer {cy.token}"}) as http:
        (await http.patch(f"{hub.url}/api/v1/me", json={"name": "Cyd"})).raise_for_status()
    assert await named.ask("chat", text="Again") == "ok"
    assert [(await other.next("chat"))["name"] for _ in range(2)] == ["Cy", "Cyd"]

    await lobby.command(Mute(cy.id))
    await until(named, lambda held: held["room"]["muted"])
    assert await named.ask("chat", text="Hush") == "muted"
    await lobby.command(Bar(cy.id))
    await until(named, lambda held: held["why_unseated"] == "barred")
    assert await named.ask("join") == "barred"
    await other.catch_up()
    assert view(other)["why_unseated"] is None
    assert not other.heard_of("error") + other.heard_of("ok")


async def test_a_spectator_sits_down_is_removed_and_is_made_host(lobby, enter, cy):
    code = lobby.room.code
    crowd = [await enter(code) for _ in range(MANY + 1)]
    named, other_tab = await enter(code, cy), await enter(code, cy)
    assert await named.ask("join") == "ok"
    assert view(named)["seat"] == "here"
    await until(other_tab, lambda held: held["seat"] == "elsewhere")
    await lobby.until(lambda: len(lobby.room.players) == 2)

    await lobby.command(Remove(cy.id))
    await until(named, lambda held: (held["seat"], held["why_unseated"]) == (None, "removed"))
    assert await named.ask("join") == "ok"
    await lobby.command(HandOver(cy.id))
    await until(named, lambda held: held["room"].get("hosting"))
    for each in crowd:
        await until(each, lambda held: held["room"]["host"] == cy.id)
        assert view(each) == view(await enter(code))
        assert "watch_key" not in str(each.heard)


async def test_a_spectator_who_sat_down_and_went_is_struck_out(client, lobby, enter, cy):
    named = await enter(lobby.room.code, cy)  # Its hub then has no other to check for.
    assert await named.ask("join") == "ok"
    await named.socket.close()
    async with client.enter(lobby.room.code, cy, watch=True) as other_tab:
        await other_tab.until(lambda: other_tab.seat == "vacant")


async def test_a_spectator_inherits_a_club(client, server, enter):
    async with founded(client, server) as club:
        bob = await client.create_player("Bob")
        await club.ask("POST", "/members", by=bob)
        named, other = await enter(club.code, bob), await enter(club.code)
        await club.ask("PATCH", f"/members/{bob.id}", {"cohost": True})
        await club.ask("DELETE", "/api/v1/me")
        await until(named, lambda held: held["room"].get("hosting"))
        await until(other, lambda held: held["room"]["host"] == bob.id)
        assert "watch_key" not in str(other.heard)


async def test_a_spectator_who_joins_the_race_sees_no_board_in_any_tab(lobby, enter, cy):
    code = lobby.room.code
    other, named, other_tab = await enter(code), await enter(code, cy), await enter(code, cy)
    assert await named.ask("join") == "ok"
    await lobby.start()
    await lobby.started()
    await play(lobby, solution()[:5])
    while len(steps_heard(other)) < 5:
        await other.next()
    for each in named, other_tab:
        await each.catch_up()
        assert each.heard_of("started")
        assert steps_heard(each) == []


@pytest.mark.parametrize("boards", ["open", "sealed"])
async def test_a_crowd_is_shown_no_face_that_it_may_not_know(client, enter, cy, boards):
    game = {"variant": "klondike_1", "deal": 1, "boards": boards}
    async with racing(client, "Ann", "Bob", **game) as race:
        crowd = [await enter(race.code, each) for each in (cy, *[None] * MANY)]
        opening = {card for card, _ in crowd[0].first["shown"]}
        await play(race.seats[0], [Move("s", "w")])
        await race.seats[0].resign()
        crowd.append(await enter(race.code))
        for each in crowd:
            while not any("outcome" in str(message.get("racers")) for message in each.heard):
                await each.next()
            await each.catch_up()
            faces = [m.get("shown") or m.get("snapshot", {}).get("shown", []) for m in each.heard]
            turned = {card for shown in faces for card, _ in shown} - opening
            assert len(turned) == (boards == "open")


@pytest.mark.parametrize("secret", ["daily", "challenge"])
async def test_no_spectator_gets_into_a_room_with_a_secret_deal(client, enter, cy, secret):
    ann = await client.create_player("Ann")
    if secret == "daily":
        code = await client.attempt_daily(ann)
    else:
        challenge = await client.create_challenge(ann, in_an_hour(), **AT_ONCE)
        code = await client.attempt_challenge(ann, challenge)
    key = (await enter(code, ann)).first["room"].get("hosting", {}).get("watch_key")
    ways = [(code, None, "rooms"), (code, cy, "rooms"), *([(key, None, "watch")] if key else [])]
    for where, who, through in ways:
        stranger = await enter(where, who, through=through)
        assert await last_words(stranger) == ("private_room", 4404)
        assert len(stranger.heard) == 1


async def test_a_new_watch_link_closes_only_the_old_ones_sockets(lobby, enter):
    code, key = lobby.room.code, lobby.room.hosting.watch_key
    by_code, by_link = await enter(code), [await enter(key, through="watch") for _ in range(3)]
    await lobby.command(NewWatchLink())
    await lobby.say("After")
    newcomer = await enter(lobby.room.hosting.watch_key, through="watch")
    for each in by_link:
        assert await last_words(each) == ("no_such_room", 4404)
        assert "After" not in str(each.heard)
    await lobby.say("Welcome")
    for each in by_code, newcomer:
        await each.next("chat", where=lambda line: line["text"] == "Welcome")
    assert f"'{code}'" not in str(newcomer.heard)


async def test_one_who_stops_reading_is_dropped_alone_and_returns_by_snapshot(lobby, hub, enter):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", hub.port))
    code = lobby.room.code
    slow, other = await enter(code, sock=narrow), await enter(code)
    slow.socket.transport.pause_reading()
    for n in range(70):
        await lobby.say(text := f"{n} {'🔥' * 290}")
        if n % 10 == 9:
            await other.next("chat", where=lambda line: line["text"] == text)
    assert len(other.heard_of("chat")) == 70
    slow.socket.transport.resume_reading()
    with pytest.raises(ConnectionClosed):
        await slow.next("nothing")
    assert len(slow.heard_of("chat")) < 70
    assert (await enter(code)).first["chat"][-1]["text"] == text


async def test_a_crowd_misses_nothing_when_its_hub_misses_an_update(client, enter, redis_url):
    async with racing(client, "Ann", "Bob") as race:
        crowd = [await enter(race.code, query=query) for query in (NEW, NEW, "")]
        await play(race.seats[0], solution()[:10])
        with redis.Redis.from_url(redis_url) as store:
            store.hincrby(keys.of_room(race.code).room, "seq")  # An update that never came.
        await play(race.seats[0], solution()[10:20])
        for each in crowd:
            await each.next("snapshot")
        await play(race.seats[0], solution()[20:30])
        for each in crowd:
            while len(steps_heard(each)) < 30:
                await each.next()
            assert [n for _, n in steps_heard(each)] == list(range(1, 31))
