"""Things that happen to a hub or to Redis, each undone at the end of its `async with`."""

import asyncio
import resource
import signal
import sys
from contextlib import asynccontextmanager, contextmanager, suppress

import pytest
from redis import Redis

from freecell_race.store.redis import durability
from tests.support import redises

DURABLE = [f"{name} {value}" for name, value in durability.NEEDED.items()]

on_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="Only Linux can confine a process so."
)


def durable_redis(folder):
    return redises.Process(folder, "installed", *DURABLE)


def local_redis_of(folder):
    return Redis(unix_socket_path=(folder / "redis.lock").read_text(), retry=None)


def url_of(redis):
    return f"redis://127.0.0.1:{redis.port}"


@asynccontextmanager
async def frozen(server):
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


@asynccontextmanager
async def killed_hub(hub):
    hub.kill()
    try:
        yield
    finally:
        await asyncio.to_thread(hub.start)


@asynccontextmanager
async def stopped_hub(hub):
    await asyncio.to_thread(hub.stop)
    try:
        yield
    finally:
        await asyncio.to_thread(hub.start)


@asynccontextmanager
async def killed_redis(redis):
    redis.kill()
    try:
        yield
    finally:
        await asyncio.to_thread(redis.__enter__)


@asynccontextmanager
async def full(redis):
    redis.client.config_set("maxmemory", 1)
    try:
        yield
    finally:
        redis.client.config_set("maxmemory", 0)


@contextmanager
def full_disk(growing_file, *process_ids):
    """For these processes alone, the disk fills up a few bytes into the file's next write."""

    def limit(size):
        for each in process_ids:
            with suppress(ProcessLookupError):
                resource.prlimit(each, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit(growing_file.stat().st_size + 10)
    try:
        yield
    finally:
        limit(resource.RLIM_INFINITY)


@asynccontextmanager
async def redis_out_of_disk(redis):
    """Starts once Redis has given up, which it does at the first write that fails."""
    newest = max(redis.folder.glob("appendonlydir/*.incr.aof"), key=lambda x: x.stat().st_mtime)
    with full_disk(newest, redis.process.pid):
        assert await asyncio.to_thread(redis.process.wait, 60) == 1
    try:
        yield
    finally:
        await asyncio.to_thread(redis.__enter__)
