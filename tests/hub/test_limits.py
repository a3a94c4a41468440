"""Each limit, on two hubs that enforce them. Every test comes from an address of its own."""

import asyncio
from contextlib import AsyncExitStack, suppress
from itertools import count, cycle

import httpx
import pytest
import redis
from websockets.exceptions import ConnectionClosed

from freecell_race.engine import Game, Rules, deal
from freecell_race.hub import limits
from freecell_race.hub.solvers import MAX_WAITING, Solvers
from freecell_race.protocol.accounts import Credentials
from freecell_race.race.refusal import Refusal
from freecell_race.race.settings import Settings
from freecell_race.race.steps import MAX_STEPS, Action, take_turn
from freecell_race.store import keys
from freecell_race.web.devices import SIGN_INS
from freecell_race.web.players import NEW_NAMES
from freecell_race.web.profiles import DOWNLOADS
from tests.support.oracle import solution
from tests.support.races import KNOWN_DEAL, eventually
from tests.support.raw import RawSocket
from tests.support.server import Server

ADDRESSES = (f"198.51.100.{n}" for n in count(1))


@pytest.fixture(scope="module")
def hubs(redis_url):
    with Server("--redis", redis_url) as one, Server("--redis", redis_url) as other:
        yield one, other


class Visitor(httpx.AsyncClient):
    """Someone behind a proxy on this machine, sent to each hub in turn."""

    def __init__(self, hubs, address):
        super().__init__(headers={"x-forwarded-for": address}, timeout=60, verify=False)
        self._turns = cycle(hubs)

    async def ask(self, method, path, player=None, **more):
        url = f"{next(self._turns).url}/api/v1/{path}"
        return await self.request(method, url, headers=_as(player), **more)

    async def new_player(self, name="Ann"):
        made = await self.ask("POST", "players", json={"name": name, "cookie": False})
        return Credentials(*map(made.raise_for_status().json().get, ("id", "name", "token")))

    async def new_room(self, host, **settings):
        made = await self.ask("POST", "rooms", host, json=settings)
        return made.raise_for_status().json()["code"]

    def socket(self, code, player=None, hub=None):
        headers = {"x-forwarded-for": self.headers["x-forwarded-for"], **_as(player)}
        return RawSocket(hub or next(self._turns), code, additional_headers=headers, max_queue=None)


def _as(player):
    return {"authorization": f"Bearer {player.token}"} if player else {}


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
        (limits.GUESSES, "GET", "rooms/BBBBBB", None, 404),
        (limits.SEARCHES, "POST", "solver/hint", {"deal": 1}, 200),
        (SIGN_INS, "POST", "sign-in", {"key": "wrong"}, 404),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
async def test_an_address_is_limited_across_hubs_and_its_neighbour_is_not(
    visitor, neighbour, ann, leave_room_for, limit, method, path, body, status
):
    leave_room_for(2, limit, visitor.headers["x-forwarded-for"])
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


async def test_past_the_limit_on_guesses_a_right_code_tells_nothing(visitor, code):
    for _ in range(limits.GUESSES.most):
        async with visitor.socket("BBBBBB") as wrong:
            assert wrong.first["code"] == "no_such_room"
    async with visitor.socket(code) as right:
        assert_names(limits.GUESSES, right.first)
    assert (await visitor.ask("GET", f"rooms/{code}")).status_code == 429


async def test_someone_elses_guesses_keep_no_player_out_of_their_own_room(visitor):
    ann = await visitor.new_player()
    code = await visitor.new_room(ann)
    async with visitor.socket(code, ann) as seat:
        await seat.ask("join")
    for _ in range(limits.GUESSES.most):
        await visitor.ask("GET", "rooms/BBBBBB")
    async with visitor.socket(code, ann) as back:
        assert back.first["seat"] == "here"


async def test_a_count_lapses_with_its_window(visitor, redis_url):
    await visitor.new_player()
    with redis.Redis.from_url(redis_url) as store:
        key = keys.rate(limits.NEW_PLAYERS.name, visitor.headers["x-forwarded-for"])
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
    leave_room_for(2, limits.NEW_SOCKETS, visitor.headers["x-forwarded-for"])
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


async def test_a_solver_with_a_full_queue_refuses_at_once():
    solvers = Solvers()
    waiting = [asyncio.create_task(solvers.request(int)) for _ in range(MAX_WAITING)]
    try:
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="solver is busy"):
            await solvers.request(int)
        assert await asyncio.gather(*waiting) == [0] * MAX_WAITING
        assert await solvers.request(int) == 0
    finally:
        solvers.close()


async def test_twelve_people_behind_one_address_meet_no_limit(visitor):
    """Each mistypes the code, reloads five times, chats, and races at a machine's speed."""
    players = [await visitor.new_player(f"Guest {n}") for n in range(12)]
    code = await visitor.new_room(players[0], **KNOWN_DEAL)
    seated = asyncio.Barrier(len(players))

    async def evening(player):
        assert (await visitor.ask("GET", "rooms/BBBBBB")).status_code == 404
        for _ in range(5):
            assert (await visitor.ask("GET", f"rooms/{code}")).status_code == 200
            async with visitor.socket(code, player) as socket:
                assert await socket.ask("join") == "ok"
        async with visitor.socket(code, player) as socket:
            for _ in range(5):
                assert await socket.ask("chat", text="Ready?") == "ok"
            await seated.wait()
            await socket.send("ready")
            race = (await socket.next("started"))["race"]["id"]
            for n, move in enumerate(solution(), 1):
                assert await socket.move(race, n, move) == "ack"
            await socket.next("results")
            assert socket.heard_of("error") == []

    async with asyncio.TaskGroup() as party:
        for player in players:
            party.create_task(evening(player))
