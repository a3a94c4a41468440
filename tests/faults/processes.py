"""Things that happen to a hub or to Redis, each undone at the end of its `async with`."""

import asyncio
import signal
from contextlib import asynccontextmanager

from redis import Redis

from freecell_race.store import durability
from tests.support import redises


def durable_redis(folder):
    settings = (f"{name} {value}" for name, value in durability.NEEDED.items())
    return redises.Process(folder, "installed", *settings)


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
