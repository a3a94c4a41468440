"""The first release's records are packed while the server runs, and say all that they said."""

import asyncio
import json
import time

from freecell_race.store import Store, keys
from freecell_race.store.deflating import is_deflated
from tests.release.evening import bring_race_to_today, load_store
from tests.release.test_stored import changed_answers
from tests.support.races import eventually
from tests.support.server import Server

COPIES = 40


def multiply_records(raw):
    """Copies each record under new ids, so that the migration has a middle."""
    with raw.pipeline(transaction=False) as copying:
        for key in raw.keys(f"{keys.ANY_RACE}*"):
            record = json.loads(raw.get(key))
            for _ in range(COPIES):
                race = keys.new_id(record["room"])
                copying.set(keys.race(race), json.dumps(record | {"id": race}))
        copying.execute()
    return [key.rpartition(":")[2] for key in raw.keys(f"{keys.ANY_RACE}*")]


async def test_a_migration_waits_for_old_hubs_and_outlives_a_kill(own_redis, raw):
    load_store(raw)
    races = multiply_records(raw)

    def count_packed():
        stored = (raw.execute_command("GET", keys.race(x), NEVER_DECODE=True) for x in races)
        return sum(map(is_deflated, stored))

    async def finished():
        return raw.exists(keys.PACKED)

    def kill_after_a_few(server):
        while len(raw.keys("*:replay:*")) < 10:
            time.sleep(0.002)
        server.kill()

    raw.set(keys.hub("old"), 1)
    async with Store.open(own_redis) as store:
        before = await asyncio.gather(*map(store.races.get, races))
        assert await store.migration.advance() == 0
        assert not await store.records.pack(races[0])
        assert (count_packed(), raw.get(keys.FORMAT)) == (0, "1")

        arguments = "--redis", own_redis, "--no-rate-limits", "--timezone", "Europe/Lisbon"
        with Server(*arguments) as server:
            raw.delete(keys.hub("old"))
            await asyncio.to_thread(kill_after_a_few, server)
            assert 0 < count_packed() < len(races)
            assert raw.get(keys.FORMAT) == "2"
            assert await asyncio.gather(*map(store.races.get, races)) == before

            server.start()
            await eventually(finished)
            assert count_packed() == len(races)
            assert await asyncio.gather(*map(store.races.get, races)) == before


async def test_the_packed_evening_gives_the_releases_answers(own_redis, raw):
    load_store(raw)
    async with Store.open(own_redis) as store:
        assert await store.migration.advance() == len(raw.keys(f"{keys.ANY_RACE}*"))
    bring_race_to_today(raw)
    with Server("--redis", own_redis, "--no-rate-limits", "--timezone", "Europe/Lisbon") as server:
        assert await asyncio.to_thread(changed_answers, server) == []
