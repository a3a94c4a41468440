"""What people are told of seats and sanctions, and which connection gets a seat back."""

import httpx
import pytest

from freecell_race.race.commands import Bar, Mute, Remove
from freecell_race.sdk import Refusal
from tests.support.devices import bearing
from tests.support.races import racing
from tests.support.raw import RawSocket


async def test_the_reason_for_a_lost_seat_reaches_its_owner_alone_now_or_later(client):
    async with racing(client, "Ann", "Bob", "Cy") as race:
        (ann, bob, cy), player = race.seats, race.players[1]
        await ann.command(Remove(player.id))
        await bob.until(lambda: bob.why_unseated == "removed")
        async with client.enter(race.code, player) as later, client.enter(race.code) as onlooker:
            assert [each.why_unseated for each in (later, onlooker, cy)] == ["removed", None, None]

        await ann.command(Bar(player.id))
        await bob.until(lambda: bob.why_unseated == "barred")
        with pytest.raises(Refusal, match="barred you"):
            await bob.say("Why?")
        await ann.command(Bar(player.id, barred=False))
        await bob.until(lambda: bob.why_unseated is None)


async def test_the_host_knows_spectators_by_name_until_they_delete_themselves(client, server):
    ann, bob, cy = [await client.create_player(name) for name in ("Ann", "Bob", "Cy")]
    async with client.enter(await client.create_room(ann), ann) as host:
        for command in Bar(bob.id), Bar(cy.id), Mute(cy.id):
            await host.command(command)

        def names():
            hosting = host.room.hosting
            return [each.name for each in hosting.barred + hosting.muted]

        assert names() == ["Bob", "Cy", "Cy"]
        async with httpx.AsyncClient() as http:
            await http.delete(f"{server.url}/api/v1/me", headers=bearing(cy.token))
        await host.until(lambda: names() == ["Bob", "Deleted player", "Deleted player"])


async def test_a_connection_resumes_a_seat_only_if_no_other_has_held_it_since(client, server):
    ann = await client.create_player("Ann")
    code = await client.create_room(ann)

    async def seat_on_connecting(query):
        async with RawSocket(server, code, ann, query=query) as socket:
            return socket.first["seat"]

    async with RawSocket(server, code, ann, query="?claim=one") as silent:
        await silent.ask("join")
        assert await seat_on_connecting("?claim=reloaded&resume=one") == "here"
        async with RawSocket(server, code, ann) as in_use:
            assert in_use.first["seat"] == "here"
            assert await seat_on_connecting("?claim=reloaded&resume=reloaded") == "elsewhere"
        async with RawSocket(server, code, ann, query="?claim=reloaded&resume=reloaded") as back:
            assert back.first["seat"] != "here"
            await back.ask("join")
            assert back.snapshot["seat"] == "here"
        assert await seat_on_connecting("?claim=reloaded&resume=reloaded") == "here"


async def test_the_python_client_does_not_take_its_seat_back_from_a_later_one(client):
    async with racing(client, "Ann") as race:
        (first,) = race.seats
        transport = first._link._socket.transport
        transport.pause_reading()
        async with client.enter(race.code, race.players[0]) as second:
            transport.abort()
            await first.until(lambda: not first.connected)
            await first.until(lambda: first.connected)
            assert (first.seat, second.seat) == ("elsewhere", "here")
