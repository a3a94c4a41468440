"""Each limit, on two hubs that enforce them. Every test comes from an address of its own."""

import asyncio
from contextlib import AsyncExitStack, suppress
from itertools import count

import pytest
import redis
from websockets.exceptions import ConnectionClosed

from freecell_race.engine import Game, Rules, deal
from freecell_race.race.refusal import Refusal
from freecell_race.race.settings import Settings
from freecell_race.race.steps import MAX_STEPS, Action, take_turn
from freecell_race.services import limits
from freecell_race.services.askers import Asker
from freecell_race.services.limits import DOWNLOADS, NEW_NAMES, SIGN_INS
from freecell_race.store import keys
from freecell_race.store.directory import MOST_LISTED
from tests.support.challenges import in_an_hour
from tests.support.races import eventually
from tests.support.server import Server
from tests.support.visitors import Visitor

ADDRESSES = (f"198.51.100.{n}" for n in count(1))


@pytest.fixture(scope="module")
def hubs(redis_url):
    with Server("--redis", redis_url) as one, Server("--redis", redis_url) as other:
        yield one, other


@pytest.fixture
async def visitor(hubs):
    async with Visitor(hubs, next(ADDRESSES)) as opened:
        yield opened


@pytest.fixture
async def neighbour(hubs):
    async with Visitor(hubs, next(ADDRESSES)) as opened:
        yield opened


@pytest.fixture
async def ann(client):
    return await client.create_player("Ann")


@pytest.fixture
async def code(client, ann):
    return await client.create_room(ann)


@pytest.fixture
def leave_room_for(redis_url):
    """Start a count near its limit in a long window, so that no test races the clock."""
    with redis.Redis.from_url(redis_url) as store:

        def leave(uses, limit, who):
            store.set(keys.rate(limit.name, who), limit.most - uses, ex=600)

        yield leave


def assert_names(limit, error):
    assert error["code"] == "rate_limited"
    assert f"{limit.most} {limit.what} in {limit.seconds} seconds. Try again in" in error["message"]


@pytest.mark.parametrize(
    ("limit", "method", "path", "body", "status"),
    [
        (limits.NEW_PLAYERS, "POST", "players", {"name": "Bob", "cookie": False}, 201),
        (limits.NEW_ROOMS, "POST", "rooms", {}, 201),
        (limits.NEW_CHALLENGES, "POST", "challenges", {"closes_at": in_an_hour()}, 201),
        (limits.TABLES, "GET", "challenges", None, 200),
        (limits.TABLES, "GET", "me/evenings", None, 200),
        (limits.CLUB_CHANGES, "POST", "clubs/BBBBBB/entry", None, 404),
        (limits.SEARCHES, "POST", "text/write", {"deal": 1}, 200),
        (limits.SEARCHES, "POST", "solver/hint", {"deal": 1}, 200),
        (SIGN_INS, "POST", "sign-in", {"key": "wrong"}, 404),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
async def test_an_address_is_limited_across_hubs_and_its_neighbour_is_not(
    visitor, neighbour, ann, leave_room_for, limit, method, path, body, status
):
    leave_room_for(2, limit, visitor.address)
    answers = [await visitor.ask(method, path, ann, json=body) for _ in range(4)]
    assert [answer.status_code for answer in answers] == [status, status, 429, 429]
    assert_names(limit, answers[-1].json()["error"])
    assert (await neighbour.ask(method, path, ann, json=body)).status_code == status


@pytest.mark.parametrize(
    ("limit", "method", "path", "body"),
    [(NEW_NAMES, "PATCH", "me", {"name": "Anne"}), (DOWNLOADS, "GET", "me/data", None)],
    ids=["names", "downloads"],
)
async def test_a_players_requests_are_limited_from_any_address(
    visitor, neighbour, ann, leave_room_for, limit, method, path, body
):
    leave_room_for(1, limit, ann.id)
    assert (await visitor.ask(method, path, ann, json=body)).status_code == 200
    for asker in visitor, neighbour:
        assert_names(limit, (await asker.ask(method, path, ann, json=body)).json()["error"])


@pytest.mark.parametrize(
    ("limit", "method", "path", "body", "status"),
    [
        (limits.NEW_ROOMS, "POST", "rooms", {}, 201),
        (limits.NEW_ROOMS, "POST", "solo", {}, 201),
        (limits.NEW_CHALLENGES, "POST", "challenges", {"closes_at": in_an_hour()}, 201),
        (limits.SEARCHES, "POST", "solver/review", {"deal": 1}, 200),
        (limits.TABLES, "GET", "challenges", None, 200),
    ],
)
async def test_one_player_cannot_spend_what_their_network_has(
    visitor, ann, leave_room_for, limit, method, path, body, status
):
    share, bob = limit.share_of(Asker(player=ann.id)), await visitor.new_player("Bob")
    leave_room_for(1, share, ann.id)
    leave_room_for(2, limit, visitor.address)
    answers = [await visitor.ask(method, path, who, json=body) for who in (ann, ann, ann, bob)]
    assert [answer.status_code for answer in answers] == [status, 429, 429, status]
    assert_names(share, answers[1].json()["error"])


async def test_a_stale_link_counts_once_however_many_open_it(visitor, code, leave_room_for):
    leave_room_for(3, limits.GUESSES, visitor.address)
    for typed in "BBBBBB", "bbb-bbb", "BBBBBB", "NOT A CODE":
        assert (await visitor.ask("GET", f"rooms/{typed}")).status_code == 404
        async with visitor.socket("BBBBBB") as stale, visitor.socket("0", through="watch") as link:
            assert stale.first["code"] == link.first["code"] == "no_such_room"
    assert (await visitor.ask("GET", f"rooms/{code}")).status_code == 200


async def test_past_the_limit_on_guesses_a_right_code_tells_nothing(
    visitor, neighbour, code, leave_room_for
):
    leave_room_for(2, limits.GUESSES, visitor.address)
    for guess in "BBBBBB", "BBBBBC":
        async with visitor.socket(guess) as wrong:
            assert wrong.first["code"] == "no_such_room"
    for guess in code, "BBBBBD", code:
        async with visitor.socket(guess) as refused:
            assert_names(limits.GUESSES, refused.first)
        for path in "rooms", "clubs":
            assert (await visitor.ask("GET", f"{path}/{guess}")).status_code == 429
    assert (await neighbour.ask("GET", f"rooms/{code}")).status_code == 200


async def test_someone_elses_guesses_keep_nobody_from_a_room_that_is_no_secret_to_them(
    visitor, neighbour, ann, code, leave_room_for
):
    bob = await visitor.new_player("Bob")
    sat_in, listed = await neighbour.new_room(ann), await neighbour.new_room(ann, listed=True)
    async with neighbour.socket(sat_in, bob) as seat:
        await seat.ask("join")
    await visitor.ask("GET", f"rooms/{code}")  # A classmate has found it.
    leave_room_for(0, limits.GUESSES, visitor.address)
    own = [await visitor.ask("POST", path, bob) for path in ("rooms", "daily", "quick-match")]
    for known in code, sat_in, listed, *(made.json()["code"] for made in own):
        async with visitor.socket(known, bob, query="?watch=1") as socket:
            assert socket.first["type"] == "snapshot"
        assert (await visitor.ask("GET", f"rooms/{known}", bob)).status_code == 200


async def test_one_address_cannot_crowd_the_list_of_rooms(hubs, visitor, neighbour, ann):
    async def listed():
        return [card["code"] for card in (await visitor.ask("GET", "rooms")).json()["listed"]]

    async def lists(code):
        return code in await listed()

    mal, code = await neighbour.new_player("Mal"), await visitor.new_room(ann, listed=True)
    async with visitor.socket(code, ann) as host, AsyncExitStack() as squats:
        await host.ask("join")
        await eventually(lambda: lists(code))
        for _ in range(MOST_LISTED + 2):
            squat = await neighbour.new_room(mal, listed=True)
            await (await squats.enter_async_context(neighbour.socket(squat, mal))).ask("join")
        assert await lists(code)


async def test_a_count_lapses_with_its_window(visitor, redis_url):
    await visitor.new_player()
    with redis.Redis.from_url(redis_url) as store:
        key = keys.rate(limits.NEW_PLAYERS.name, visitor.address)
        assert 0 < store.ttl(key) <= limits.NEW_PLAYERS.seconds
        store.expire(key, 100)
        await visitor.new_player()
        assert store.ttl(key) <= 100


async def test_one_subscribers_ipv6_addresses_share_a_limit(hubs, leave_room_for):
    leave_room_for(0, limits.GUESSES, "2001:db8:0:1::/64")
    for address, status in ("2001:db8:0:1::7", 429), ("2001:db8:0:2::7", 404):
        async with Visitor(hubs, address) as visitor:
            assert (await visitor.ask("GET", "rooms/BBBBBB")).status_code == status


async def test_new_sockets_are_limited_across_hubs(visitor, code, leave_room_for):
    leave_room_for(2, limits.NEW_SOCKETS, visitor.address)
    for _ in range(2):
        async with visitor.socket(code) as welcome:
            assert welcome.first["type"] == "snapshot"
    async with visitor.socket(code) as refused:
        assert_names(limits.NEW_SOCKETS, refused.first)


async def test_open_sockets_are_limited_across_hubs_until_some_close(hubs, visitor, code):
    async def welcome_on(hub):
        async with visitor.socket(code, hub=hub) as socket:
            return socket.first["type"] == "snapshot"

    async with AsyncExitStack() as stack:
        for _ in range(limits.MAX_OPEN_SOCKETS):
            socket = await stack.enter_async_context(visitor.socket(code, hub=hubs[0]))
            assert socket.first["type"] == "snapshot"
        async with visitor.socket(code, hub=hubs[1]) as refused:
            assert f"{limits.MAX_OPEN_SOCKETS} connections open" in refused.first["message"]
    # Well before the first hub's count would lapse by itself.
    async with asyncio.timeout(25):
        await eventually(lambda: welcome_on(hubs[1]))


@pytest.mark.parametrize(
    ("limit", "type", "fields"),
    [(limits.CHAT, "chat", {"text": "Hi"}), (limits.COMMANDS, "join", {})],
    ids=["chat", "commands"],
)
async def test_a_player_is_limited_across_hubs_and_stays_connected(
    visitor, ann, code, leave_room_for, limit, type, fields
):
    leave_room_for(2, limit, ann.id)
    async with visitor.socket(code, ann) as one, visitor.socket(code, ann) as other:
        answers = [await socket.ask(type, **fields) for socket in (one, other, one, other)]
        assert answers == ["ok", "ok", "rate_limited", "rate_limited"]
        assert_names(limit, one.heard_of("error")[0])
        await one.catch_up()


async def test_a_rooms_spectators_share_a_limit_on_chat_that_spares_its_host(
    visitor, ann, code, leave_room_for
):
    bob, cy = await visitor.new_player("Bob"), await visitor.new_player("Cy")
    leave_room_for(1, limits.CROWD_CHAT, code)
    async with (
        visitor.socket(code, bob) as one,
        visitor.socket(code, cy) as other,
        visitor.socket(code, ann) as host,
    ):
        answers = [await socket.ask("chat", text="Hi") for socket in (one, other, host)]
        assert answers == ["ok", "rate_limited", "ok"]
        assert_names(limits.CROWD_CHAT, other.heard_of("error")[0])
        assert [await other.ask("join"), await other.ask("chat", text="Hi")] == ["ok", "ok"]


async def test_a_socket_may_send_a_burst_and_is_closed_for_a_flood(visitor, code):
    async with visitor.socket(code) as socket:
        with suppress(ConnectionClosed):
            for _ in range(3 * limits.FRAME_BURST):
                await socket.send("ping")
        assert (await socket.next("error"))["code"] == "rate_limited"
        assert limits.FRAME_BURST <= len(socket.heard_of("pong")) < 2 * limits.FRAME_BURST


def test_a_racer_has_only_so_many_moves():
    game, settings = Game(deal(1, Rules.of())), Settings()
    assert take_turn(game, Action("restart"), MAX_STEPS, settings) is None
    with pytest.raises(Refusal, match="5,000 moves"):
        take_turn(game, Action("restart"), MAX_STEPS + 1, settings)
