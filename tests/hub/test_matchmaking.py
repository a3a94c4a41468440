"""Quick match, on a server of its own so that every stranger is known."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack

from redis.asyncio import Redis

from freecell_race.sdk import Client
from freecell_race.store import keys
from freecell_race.store.local import local_redis
from tests.support.server import Server


async def test_a_burst_of_strangers_all_get_seats_and_whoever_waits_is_found(tmp_path):
    with local_redis(tmp_path, print) as url, Server("--redis", url) as server:
        async with (
            Client(server.url) as client,
            Redis.from_url(url) as redis,
            AsyncExitStack() as stack,
        ):
            players = [await client.create_player(f"Stranger {n}") for n in range(12)]
            codes = await asyncio.gather(*map(client.quick_match, players))
            assert sorted(Counter(codes).values()) == [4, 8]
            assert len(await redis.keys("freecell:*:room:??????")) == 2
            # Whoever sits down in a room must be found for as long as the room lasts.
            gathering = (await redis.get(keys.QUICK_MATCH)).decode()
            room_lasts = await redis.pttl(keys.of_room(gathering).room)
            assert await redis.pttl(keys.QUICK_MATCH) > room_lasts - 60_000

            early = players[codes.index(gathering)]
            for _ in range(8):
                assert await client.quick_match(early) == gathering
            assert await client.quick_match(await client.create_player("Late")) == gathering

            entering = map(client.enter, codes, players)
            seats = [await stack.enter_async_context(each) for each in entering]
            await asyncio.gather(*(seat.join() for seat in seats))
            assert [seat.seat for seat in seats] == ["here"] * 12
