"""Challenges across a backup and a restore."""

import asyncio
import io

import pytest

from freecell_race.sdk import Client, Refusal
from freecell_race.store.backup import back_up, restore, verify
from freecell_race.store.local import local_redis
from freecell_race.store.store import open_database
from tests.support.challenges import AT_ONCE, attempting, in_an_hour, play_round, solutions
from tests.support.races import play
from tests.support.server import Server


async def test_ended_and_running_attempts_are_restored_and_none_is_given_again(tmp_path):
    file = io.BytesIO()
    with local_redis(tmp_path / "old", print) as url, Server("--redis", url) as server:
        async with Client(server.url) as client, open_database(url) as database:
            ann, bob = await client.create_player("Ann"), await client.create_player("Bob")
            id = await client.create_challenge(ann, in_an_hour(), **AT_ONCE)
            line = (await solutions(url, id))[1]
            await play_round(client, ann, id, line[:2])
            async with attempting(client, bob, id) as seat:
                await play(seat, line[:5])
                await back_up(database, file, io.BytesIO())

    with local_redis(tmp_path / "new", print) as url:
        async with open_database(url) as database:
            await restore(database, file, await asyncio.to_thread(verify, file), alone=False)
        with Server("--redis", url) as server:
            async with Client(server.url) as client:
                with pytest.raises(Refusal, match="played every round"):
                    await client.attempt_challenge(ann, id)
                assert await client.attempt_challenge(bob, id) == seat.room.code
                await play_round(client, bob, id, line[5:])
                (card,) = await client.challenges(bob)
                table = (await client.challenge(card.id)).table
    assert [(each.name, each.points, each.finishes) for each in table] == [
        ("Bob", 2, 1),
        ("Ann", 1, 0),
    ]
