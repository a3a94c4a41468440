"""What a backup holds, also when the store changes under it."""

import asyncio
import gzip
import io
from contextlib import suppress

import pytest

from freecell_race.engine import Rules
from freecell_race.race.decide import Decision
from freecell_race.ranking.boards import Leaderboard
from freecell_race.store import Store, UnusableRedis, keys
from freecell_race.store.backup import BadBackup, back_up, restore, verify
from freecell_race.store.backup.copies import PAGE
from freecell_race.store.store import open_database
from tests.support import redises
from tests.support.evening import Evening
from tests.support.redises import contents

BIG = 3 * PAGE


@pytest.fixture
def source(tmp_path):
    with redises.single(tmp_path, "newest") as running:
        yield running


@pytest.fixture
def target(tmp_path):
    with redises.single(tmp_path, "installed") as running:
        yield running


@pytest.fixture
def cluster(tmp_path):
    with redises.cluster(tmp_path, "installed") as running:
        yield running


async def taken(set_up):
    file = io.BytesIO()
    async with open_database(set_up.url) as database:
        await Store(database).check()
        await back_up(database, file, io.BytesIO())
    return file


async def restored(file, set_up):
    async with open_database(set_up.url) as database:
        await restore(database, file, verify(file), alone=False)
    return contents(*(node.client for node in set_up.nodes))


def fill(client):
    for name, size in ("small", 3), ("{tag}:big", BIG):
        members = [b"\xff\n%d" % n if n % 2 else f"é {n}" for n in range(size)]
        client.hset(f"freecell:{name}:hash", mapping=dict.fromkeys(members, ""))
        client.rpush(f"freecell:{name}:list", *members, *members)
        client.sadd(f"freecell:{name}:set", *members)
        scores = [float("-inf"), 0.1 + 0.2, *(2**53 - n for n in range(2, size))]
        client.zadd(f"freecell:{name}:zset", dict(zip(members, scores, strict=True)))
        for member in members:
            client.xadd(f"freecell:{name}:stream", {"b": member, "a": 1})
    client.xadd("freecell:emptied", {"a": 1}, maxlen=0, approximate=False)
    client.set(b"freecell:\xfe odd", b"\x00\x80")
    client.set("freecell:blank", "")
    for key in "freecell:blank", "freecell:{tag}:big:list", "freecell:{tag}:big:stream":
        client.expire(key, 3600)


async def test_every_type_and_expiry_survives_a_trip_through_a_cluster(source, cluster, target):
    client = source.nodes[0].client
    fill(client)
    client.set(keys.FORMAT, 1)
    lasting = contents(client)
    for key in keys.hub("a"), keys.rate("chat", "ann"), "another-app":
        client.set(key, 1)
    assert await restored(await taken(source), cluster) == lasting
    assert await restored(await taken(cluster), target) == lasting


async def test_a_restore_drops_what_the_empty_store_had_noted_of_itself(source, target):
    file, client = await taken(source), target.nodes[0].client
    client.mset({keys.PACKED: 1, keys.LAST_BACKUP: "{}"})
    await restored(file, target)
    assert not client.exists(keys.PACKED, keys.LAST_BACKUP)


async def test_keys_that_share_a_tag_are_copied_as_at_one_instant(source, target):
    client = source.nodes[0].client
    client.mset({f"freecell:{{t}}:{n}": "" for n in range(BIG)})
    client.sadd("freecell:{t}:set", *range(BIG))
    client.set("freecell:{t}:count", BIG)
    grow = """
        local n = redis.call('INCR', 'freecell:{t}:count') - 1
        redis.call('SADD', 'freecell:{t}:set', n)
        redis.call('XADD', 'freecell:{t}:log', '*', 'n', n)
        if n % 10 == 0 then redis.call('SET', 'freecell:{t}:' .. n, '') end
    """
    async with open_database(source.url) as database:
        backup = asyncio.create_task(taken(source))
        while not backup.done():
            await database.call("EVAL", grow, 0)
    copy = {key: value for key, (_, value) in (await restored(await backup, target)).items()}
    count = int(copy[b"freecell:{t}:count"])
    assert count > BIG
    assert len(copy[b"freecell:{t}:set"]) == BIG + len(copy[b"freecell:{t}:log"][0]) == count
    numbered = {int(end) for key in copy if (end := key.rpartition(b":")[2]).isdigit()}
    assert numbered == {*range(BIG), *range(BIG, count, 10)}


async def end_and_record_a_race(store, code):
    evening = Evening("ann", "bob", grace=0)
    evening.now = await store.now()
    evening.start()
    evening.wait(60)
    evening.finish("ann")
    (record,) = evening.records
    record.id, evening.room.code = keys.new_id(code), code
    await store.rooms.commit(await store.rooms.load(code), Decision(evening.room, record))
    await store.races.record(record.id)


async def test_races_that_end_during_a_backup_count_once_after_a_restore(source, target):
    async with Store.open(source.url) as store:
        backup = asyncio.create_task(taken(source))

        async def keep_racing(code):
            while not backup.done():
                await end_and_record_a_race(store, code)

        await asyncio.gather(*(keep_racing(f"ROOM{n}") for n in range(4)))
    copy = await restored(await backup, target)
    races = {key.decode().partition(":race:")[2] for key in copy if b":race:" in key}
    async with Store.open(target.url) as store:
        due = (await store.rooms.due()).races
        assert due, "No race ended between the copies of the ledger and of its room"
        while due:
            await asyncio.gather(*map(store.races.record, due))
            due = (await store.rooms.due()).races
        wins = Leaderboard("wins", Rules.of())
        (ann,) = (await store.books.read(lambda books: books.ranking(wins, 0, 10))).rows
    client = target.nodes[0].client
    assert {race.decode() for race in client.smembers(keys.RECORDED)} == races
    assert ann.value == client.xlen(keys.LEDGER) == len(races)


async def test_a_full_redis_can_be_backed_up_but_a_restore_into_one_is_not_taken_as_whole(
    source, target
):
    full, small = source.nodes[0].client, target.nodes[0].client
    full.set(keys.FORMAT, 1)
    for n in range(40):
        full.set(f"freecell:{n}", "x" * 200_000)
    full.config_set("maxmemory", 1)
    file = await taken(source)

    small.config_set("maxmemory", small.info()["used_memory"] + 4_000_000)
    with pytest.raises(UnusableRedis, match="must be run again"):
        await restored(file, target)
    assert 1 < small.dbsize() < 41
    with pytest.raises(UnusableRedis, match="has not finished"):
        await taken(target)

    small.config_set("maxmemory", 0)
    small.set("freecell:from-another-file", 1)
    assert await restored(file, target) == contents(full)


async def test_a_file_cut_or_changed_at_any_byte_is_refused(source):
    source.nodes[0].client.hset("freecell:player:1", "name", "Ann")
    zipped = (await taken(source)).getvalue()
    plain = gzip.decompress(zipped)
    assert verify(io.BytesIO(plain)) == verify(io.BytesIO(zipped))
    seal = plain.rindex(b'{"is":"seal"')
    damaged = [zipped[:end] for end in range(len(zipped))]
    damaged += [plain[:end] for end in range(len(plain) - 1)]
    # Bytes 3 to 9 of a gzip file are flags and a date.
    for whole, places in (zipped, range(10, len(zipped) - 9)), (plain, range(seal)):
        damaged += [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places]
    for data in [*damaged, zipped + zipped]:
        with suppress(BadBackup):
            verify(io.BytesIO(data))
            assert gzip.decompress(data) == plain, "Only a bit that gzip ignores may change"
