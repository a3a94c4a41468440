"""One address cannot make the server store or read without bound, and ordinary play goes on."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from freecell_race.engine import Move
from freecell_race.race.steps import Action, Step
from freecell_race.sdk import Client
from freecell_race.services import heavy_work
from freecell_race.store import Store, keys
from freecell_race.store.local import local_redis
from freecell_race.store.store import open_database
from tests.support.ledgers import ended_race, put, put_history
from tests.support.races import KNOWN_DEAL, racing
from tests.support.raw import RawSocket
from tests.support.server import Server


@pytest.fixture(scope="module")
def own_redis(tmp_path_factory):
    with local_redis(tmp_path_factory.mktemp("heavy"), print) as url:
        yield url


@pytest.fixture(scope="module")
def hub(own_redis):
    with Server("--redis", own_redis) as running:
        yield running


@pytest.fixture
async def client(hub):
    async with Client(hub.url) as opened:
        yield opened


@pytest.fixture
async def database(own_redis):
    async with open_database(own_redis) as opened:
        yield opened
        if counts := await opened.call("KEYS", keys.rate("*", "*")):
            await opened.call("DEL", *counts)


@pytest.fixture
async def status(hub):
    async with httpx.AsyncClient(base_url=f"{hub.url}/api/v1") as http:

        async def status(path):
            return (await http.get(path)).status_code

        yield status


async def nearly_spend(database, limit, who="127.0.0.1"):
    await database.call("SET", keys.rate(limit.name, who), limit.most - 1, "EX", 600)


async def put_restarts(database, racers, restarts):
    race = ended_race({f"{n:016x}": None for n in range(racers)}, at=restarts, countdown=0)
    for player in race.steps:
        race.steps[player] = [
            Step(n, player, n, 0, Action("restart"), 0) for n in range(1, restarts + 1)
        ]
    return await put(database, race)


async def start_and_resign(socket):
    if (verdict := await socket.ask("start")) == "ok":
        race = (socket.heard_of("started") or [await socket.next("started")])[-1]["race"]["id"]
        await socket.ask("resign", race=race)
        socket.heard_of("results") or await socket.next("results")
    return verdict


async def test_long_ghosts_are_rationed_and_cost_next_to_nothing_to_keep(hub, client, database):
    ann, race = await client.create_player("Ann"), await put_restarts(database, 6, 1900)
    await Store(database).records.pack(race)
    await nearly_spend(database, heavy_work.LONG_GHOSTS)
    async with RawSocket(hub, await client.race_ghosts(ann, race), ann, max_size=None) as socket:
        await socket.ask("join")
        assert [await start_and_resign(socket) for _ in range(2)] == ["ok", "rate_limited"]
        rerun = socket.heard_of("started")[0]["race"]["id"]
    assert len((await client.race(rerun)).played) == 6 * 1900
    assert await database.call("STRLEN", keys.of_record(rerun).replay) < 1000
    ordinary = await client.race_ghosts(ann, await put_restarts(database, 6, 100))
    async with RawSocket(hub, ordinary, ann) as socket:
        await socket.ask("join")
        assert await start_and_resign(socket) == "ok"


@pytest.mark.parametrize("own", [True, False])
async def test_starting_races_is_rationed(hub, client, database, own):
    ann = await client.create_player("Ann")
    await nearly_spend(
        database, *((heavy_work.OWN_PLACES, ann.id) if own else (heavy_work.PLACES,))
    )
    async with RawSocket(hub, await client.create_room(ann, **KNOWN_DEAL), ann) as socket:
        await socket.ask("join")
        assert await start_and_resign(socket) == "ok"
        assert [await socket.ask(each) for each in ("start", "rematch")] == ["rate_limited"] * 2


async def test_only_moves_far_beyond_a_games_length_are_rationed(hub, client, database):
    await nearly_spend(database, heavy_work.LONG_MOVES)
    async with racing(client, "Ann") as race, RawSocket(hub, race.code, race.players[0]) as socket:
        allowed = heavy_work.LONG_RUN + 100
        for n in range(1, allowed + 1):
            await socket.send("restart", race=race.race, n=n)
        await socket.next("ack", where=lambda ack: ack["n"] == allowed)
        await socket.send_move(race.race, allowed + 1, Move("t0", "c0"))
        assert (await socket.next("error"))["code"] == "rate_limited"
        with pytest.raises(ConnectionClosed) as closed:
            await socket.next()
    assert closed.value.rcvd.code == 1013


async def test_only_large_replays_are_rationed(database, status):
    large, small = await put_restarts(database, 6, 1900), await put_restarts(database, 8, 110)
    await nearly_spend(database, heavy_work.LARGE_REPLAYS)
    paths = large, large, f"{large}?played=0", f"{large}?player={0:016x}", small
    assert [await status(f"races/{path}") for path in paths] == [200, 429, 200, 200, 200]


async def test_only_long_histories_are_rationed(hub, client, database, status):
    ann = await client.create_player("Ann")
    long, short = await client.create_room(ann), await client.create_room(ann)
    races = await put_history(database, long, ann.id, range(heavy_work.LONG_HISTORY + 1))
    await put_history(database, short, ann.id, range(heavy_work.LONG_HISTORY))
    await nearly_spend(database, heavy_work.LONG_HISTORIES)
    paths = f"{long}/history", f"{long}/history", f"{long}/table.csv", f"{short}/history"
    assert [await status(f"rooms/{path}") for path in paths] == [200, 429, 429, 200]
    async with RawSocket(hub, long, ann) as socket:
        assert await socket.ask("void", race=races[0]) == "rate_limited"
