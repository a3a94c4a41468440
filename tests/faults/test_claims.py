"""Due work is done by one hub, and by another if that one dies."""

import asyncio

from freecell_race.sdk import Client
from freecell_race.store import Store, keys
from freecell_race.store.claims import LEASE_MS
from tests.faults.dawdling_hub import HELD, REAL_LEASE, DawdlingHub, asked, begun
from tests.faults.processes import url_of
from tests.support.races import KNOWN_DEAL, racing
from tests.support.redises import wait_for


async def until(probe):
    return await asyncio.to_thread(wait_for, probe)


async def leave_work_due(hub, url, raw):
    """Ends a race and owes a renaming. Returns a player, and two rooms of hers to start."""
    async with Client(hub.url) as client, Store.open(url) as store:
        async with racing(client, "Ann") as ended:
            await ended.seats[0].resign()
            await ended.seats[0].finished()
        ann = ended.players[0]
        await store.names.owe(ann.id)
        overdue = await client.create_room(ann, **KNOWN_DEAL | {"countdown": 1})
        with_bot = await client.create_room(ann, **KNOWN_DEAL)
        raw.sadd(HELD, overdue)
    return ann, overdue, with_bot


async def test_one_hub_of_three_does_each_piece_of_work_and_one_other_takes_over(redis):
    url, raw = url_of(redis), redis.client
    kinds = ["search", "recording", "renaming", "expiry"]
    raw.sadd(HELD, *kinds)

    def beginners():
        return [[int(pid) for pid in raw.lrange(begun(kind), 0, -1)] for kind in kinds]

    with DawdlingHub(url) as first:
        ann, overdue, with_bot = await leave_work_due(first, url, raw)
        kinds.append(overdue)
        async with (
            Client(first.url) as client,
            client.enter(overdue, ann) as waiting,
            client.enter(with_bot, ann) as host,
        ):
            await host.add_bot("casual")
            for seat in waiting, host:
                await seat.join()
                await seat.start()
            await until(lambda: all(beginners()))

            with DawdlingHub(url) as second, DawdlingHub(url) as third:
                async with (
                    Client(second.url) as on_second,
                    Client(third.url) as on_third,
                    on_second.enter(overdue) as watcher,
                    on_third.enter(overdue),
                    # A search is begun again for a room that everybody has left.
                    on_third.enter(with_bot, ann) as bot_watcher,
                ):
                    patterns = "*cast:*", "*record:*", "renaming:*", "expiry*", f"*:{overdue}:*"
                    claims = [raw.keys(keys.claim(each))[0].decode() for each in patterns]
                    await until(lambda: all(raw.scard(asked(each)) == 3 for each in claims))
                    assert beginners() == [[first.process.pid]] * 5

                    raw.sadd(REAL_LEASE, first.process.pid)
                    await until(lambda: all(raw.pttl(each) <= LEASE_MS for each in claims))
                    first.kill()
                    await until(lambda: all(len(each) > 1 for each in beginners()))
                    raw.delete(HELD)

                    await watcher.started()
                    await bot_watcher.started()
                    unrecorded = map(keys.unrecorded, range(keys.PARTITIONS))
                    queues = keys.RENAMINGS, *unrecorded
                    await until(lambda: not raw.exists(*queues))
                    assert raw.xlen(keys.LEDGER) == 1
                    assert [len(each) for each in beginners()] == [2] * 5
