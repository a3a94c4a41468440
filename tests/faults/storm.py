"""A crowd racing through three hubs, while one fault follows another."""

import asyncio
import random
import sys
from contextlib import AsyncExitStack, asynccontextmanager

import httpx

from freecell_race.sdk import Client
from tests.faults import processes
from tests.faults.challengers import Challengers
from tests.faults.checker import check, check_challenges
from tests.faults.cluster import SplittableCluster
from tests.faults.crowd import PHASES, Crowd
from tests.faults.organisers import Organisers
from tests.faults.proxy import Proxy
from tests.support.races import eventually
from tests.support.server import Server


class Storm(AsyncExitStack):
    """Each of `FAULTS` is a context in which something is wrong."""

    def __init__(self, folder, seed):
        super().__init__()
        self.random = random.Random(seed)
        self._folder, self._seed = folder, seed

    async def blow(self, faults, *, parties):
        """Inflict each (fault, seconds), let the last races end, and return what went wrong."""
        await self._build()
        client = await self.enter_async_context(Client(self.hubs[0].url))
        self.crowd = await self.enter_async_context(
            Crowd(client, self.front, self._seed, self.redis)
        )
        await self.crowd.gather(parties)
        self.challengers = await Challengers.gather(client, self.front)
        self.organisers = Organisers(self.front)
        enough = asyncio.Event()
        async with asyncio.TaskGroup() as racing:
            racing.create_task(self.challengers.play_until(enough))
            racing.create_task(self.organisers.plan_until(enough))
            for party in self.crowd.parties:
                racing.create_task(party.race_until(enough))
            for fault, seconds in faults:
                await self._in_full_swing(in_every_phase=fault in HUB_FAULTS)
                async with fault(self):
                    await asyncio.sleep(seconds)
            enough.set()
        findings = await check(self.crowd.parties, client, self.redis)
        findings += await self.organisers.check(client, self.redis)
        return findings + await check_challenges(self.challengers, client)

    def some_lines(self):
        return [line for line in self.front.lines if self.random.random() < 0.3]

    async def _build(self):
        """The last hub reaches Redis through a proxy too."""
        self.redis = await self._redis()
        self.back = await self.enter_async_context(Proxy(self.redis))
        urls = map(processes.url_of, (self.redis, self.redis, self.back))
        self.hubs = await asyncio.gather(*map(self._hub, urls))
        self.front = await self.enter_async_context(Proxy(*self.hubs))

    async def _redis(self):
        return self.enter_context(processes.durable_redis(self._folder))

    async def _hub(self, redis_url):
        hub = Server("--redis", redis_url, "--no-rate-limits")
        await asyncio.to_thread(hub.start)
        self.push_async_callback(asyncio.to_thread, hub.__exit__)
        return hub

    async def _in_full_swing(self, *, in_every_phase):
        before = self.crowd.acks

        async def ready():
            return self.crowd.acks > before and (self.crowd.phases == PHASES or not in_every_phase)

        await eventually(ready)


class ClusterStorm(Storm):
    """The same crowd on a Redis Cluster, for `cut_off_a_master`."""

    async def _redis(self):
        return await self.enter_async_context(SplittableCluster(self._folder))


@asynccontextmanager
async def cut_off_a_master(storm):
    """It stays cut off until every hub has found its successor."""

    async def all_are_ready():
        async with httpx.AsyncClient() as http:
            return all([(await http.get(f"{hub.url}/readyz")).is_success for hub in storm.hubs])

    async with storm.redis.master_cut_off():
        yield
        await eventually(all_are_ready)


def kill_a_hub(storm):
    return processes.killed_hub(storm.random.choice(storm.hubs[:-1]))


def stop_a_hub(storm):
    return processes.stopped_hub(storm.random.choice(storm.hubs[:-1]))


def freeze_a_hub(storm):
    return processes.frozen(storm.random.choice(storm.hubs))


def kill_redis(storm):
    return processes.killed_redis(storm.redis)


def freeze_redis(storm):
    return processes.frozen(storm.redis)


def fill_redis(storm):
    return processes.full(storm.redis)


def fill_the_disk(storm):
    return processes.redis_out_of_disk(storm.redis)


@asynccontextmanager
async def flush_scripts(storm):
    storm.redis.client.script_flush()
    yield


@asynccontextmanager
async def end_subscriptions(storm):
    storm.redis.client.client_kill_filter(_type="pubsub")
    yield


@asynccontextmanager
async def cut_clients(storm):
    for line in storm.some_lines():
        line.cut()
    yield


@asynccontextmanager
async def cut_clients_as_they_return(storm):
    """All at once and then again and again, so that rooms are contended and arrivals cut short."""
    for line in storm.front.lines:
        line.cut()
    for _ in range(5):
        await asyncio.sleep(0.15)
        for line in storm.some_lines():
            line.cut()
    yield


def stall_clients(storm):
    return _stalled(storm.some_lines())


def drop_replies_to_clients(storm):
    return _deaf(storm.some_lines())


def stall_a_hubs_redis(storm):
    return _stalled(list(storm.back.lines))


def drop_replies_from_redis(storm):
    return _deaf(list(storm.back.lines))


@asynccontextmanager
async def _stalled(lines):
    for line in lines:
        line.stall()
    yield
    for line in lines:
        line.resume()


@asynccontextmanager
async def _deaf(lines):
    for line in lines:
        line.drop_replies()
    yield
    for line in lines:
        line.cut()


HUB_FAULTS = [kill_a_hub, stop_a_hub, freeze_a_hub]
FAULTS = [
    *HUB_FAULTS,
    kill_redis,
    freeze_redis,
    fill_redis,
    *([fill_the_disk] if sys.platform == "linux" else []),
    flush_scripts,
    end_subscriptions,
    cut_clients,
    cut_clients_as_they_return,
    stall_clients,
    drop_replies_to_clients,
    stall_a_hubs_redis,
    drop_replies_from_redis,
]
