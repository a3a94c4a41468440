"""Watch-only links, spectators, quick match and listed rooms."""

import asyncio
import json

import httpx
import pytest

from freecell_race.race.commands import NewWatchLink
from freecell_race.sdk import Client, Refusal
from tests.support.oracle import solution
from tests.support.races import eventually, play, racing
from tests.support.raw import RawSocket


async def test_a_watch_link_follows_the_room_without_ever_naming_it(client, server):
    async with racing(client, "Ann", "Bob") as race:
        ann, bob = race.seats
        assert bob.room.hosting is None
        key = ann.room.hosting.watch_key
        async with RawSocket(server, key, race.players[0], through="watch") as screen:
            assert await screen.ask("start") == "no_identity"
            assert await screen.move(race.race, 1, solution()[0]) == "not_racing"
            await play(bob, solution()[:3])
            await screen.catch_up()
            assert screen.heard_of("played") == [], "Ann is racing, whichever link she watches by"
            await asyncio.gather(ann.resign(), bob.resign())
            await screen.next("results")
            await ann.start()
            await screen.next("started")
            heard = json.dumps(screen.heard)
        assert race.code not in heard
        assert key not in heard
        assert race.code not in repr(await client.race(race.race))


async def test_a_revoked_watch_link_closes_and_stays_closed(client):
    async with racing(client, "Ann") as race:
        host = race.seats[0]
        old = host.room.hosting.watch_key
        async with client.watch(old) as screen:
            await host.command(NewWatchLink())
            with pytest.raises(Refusal, match="revoked"):
                await screen.finished()
        with pytest.raises(Refusal, match="revoked"):
            await client.watch(old).__aenter__()
        async with client.watch(host.room.hosting.watch_key) as screen:
            assert screen.room.phase == "racing"


async def test_spectators_are_counted_across_hubs(client, server, second_server):
    async with racing(client, "Ann") as race, RawSocket(server, race.code):
        ann = race.seats[0]
        async with RawSocket(second_server, race.code):
            await ann.until(lambda: ann.spectators == 2)
        await ann.until(lambda: ann.spectators == 1)


async def test_quick_match_puts_strangers_in_one_sealed_room_with_no_host(own_server):
    async with Client(own_server.url) as client:
        ann, bob = await client.create_player("Ann"), await client.create_player("Bob")
        (code,) = set(await asyncio.gather(client.quick_match(ann), client.quick_match(bob)))
        async with client.enter(code, ann) as first, client.enter(code, bob) as second:
            await first.join()
            await second.join()
            room = second.room
            assert (room.phase, room.host, room.settings.boards) == ("countdown", None, "sealed")
            with pytest.raises(Refusal, match="alone"):
                await first.add_bot()
            await second.leave()
            await first.add_bot()
            assert first.room.phase == "countdown"


async def test_the_home_page_has_your_rooms_and_only_listed_ones_of_others(client, server):
    async with (
        racing(client, "Ann", "Bob") as private,
        racing(client, "Cy", listed=True, name="Open house") as public,
        httpx.AsyncClient(headers={"Authorization": f"Bearer {private.players[1].token}"}) as http,
    ):

        async def found():
            rooms = (await http.get(f"{server.url}/api/v1/rooms")).json()
            mine, listed = ([room["code"] for room in rooms[kind]] for kind in ("mine", "listed"))
            assert private.code not in listed
            return mine == [private.code] and public.code in listed

        await eventually(found)
