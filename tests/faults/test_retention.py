"""Redis keeps only what it has a reason to."""

import pytest
from websockets.exceptions import ConnectionClosed

from freecell_race.race import commands
from freecell_race.sdk import Client
from freecell_race.store import keys
from tests.faults.processes import url_of
from tests.faults.retention import kept_without_reason
from tests.support.races import eventually, play, racing
from tests.support.raw import RawSocket
from tests.support.server import Server


async def test_after_an_evening_every_key_expires_or_is_of_a_lasting_kind(redis):
    with Server("--redis", url_of(redis)) as hub:
        async with (
            Client(hub.url) as client,
            racing(client, "Ann", "Bob", listed=True, grace=0, rounds=2) as race,
            client.enter(race.code) as spectator,
        ):
            ann = race.seats[0]
            await ann.say("Good luck")
            await ann.command(commands.NewWatchLink())
            await play(ann)
            await spectator.finished()
            await ann.command(commands.Void(race.race))
            await client.race_ghosts(race.players[0], race.race)
            await client.quick_match(race.players[1])

            async def counted():
                return (await client.leaderboard("moves", deal=1)).entries

            await eventually(counted)
    assert kept_without_reason(redis.client) == []
    # Of secrets only a recovery key lasts, and nobody made one.
    assert {redis.client.ttl(key) > 0 for key in redis.client.keys(keys.secret("*"))} == {True}


async def test_a_join_that_races_a_rooms_expiry_is_seated_or_refused_and_leaves_no_key(redis, hub):
    """A room's keys expire together, here at each of many moments around the join."""
    outcomes, codes = set(), []

    def keys_of(code):
        watch = [
            key for key in redis.client.keys("*:watch:*") if redis.client.get(key) == code.encode()
        ]
        return [*redis.client.keys(f"*:room:{code}*"), *watch]

    async with Client(hub.url) as client:
        ann = await client.create_player("Ann")

        async def race_the_expiry(delay_ms):
            code = await client.create_room(ann)
            async with RawSocket(hub, code, ann) as socket:
                await socket.ask("chat", text="Anyone?")
                with redis.client.pipeline() as together:
                    for key in keys_of(code):
                        together.pexpire(key, delay_ms)
                    together.execute()
                await socket.send("join", id=0)
                # The hub may notice the expiry first, and say so under no id.
                outcome = (await socket.next("ok", "error")).get("code", "ok")
                if outcome == "ok":
                    assert await socket.ask("chat", text="Here") == "ok"
                    assert all(redis.client.ttl(key) > 3600 for key in keys_of(code))
                else:
                    codes.append(code)
                outcomes.add(outcome)

        for delay_ms in [0, *[1, 2, 3, 5, 8] * 5, 600_000]:
            await race_the_expiry(delay_ms)
    assert outcomes == {"ok", "no_such_room"}

    async def clean():
        listed = [
            code
            for key in redis.client.keys("*:deadlines")
            for code in redis.client.zrange(key, 0, -1)
        ]
        return not listed and not any(map(keys_of, codes))

    await eventually(clean)


async def test_whoever_is_in_a_room_when_it_expires_is_told(redis, hub):
    async with Client(hub.url) as client:
        code = await client.create_room(await client.create_player("Ann"))
    async with RawSocket(hub, code) as socket:
        redis.client.pexpire(keys.of_room(code).room, 1)
        assert (await socket.next("error"))["code"] == "no_such_room"
        with pytest.raises(ConnectionClosed) as closed:
            await socket.next()
    assert closed.value.rcvd.code == 4404
    assert redis.client.keys(f"*:room:{code}*") == []
