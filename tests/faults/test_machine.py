"""The host's machine misbehaves: its disk, its power, its limits and its network."""

import asyncio
import os
import re
import resource
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
import redis

from freecell_race.sdk import Client
from freecell_race.store import StoreError, UnusableRedis
from freecell_race.store.local import local_redis, redis_of
from freecell_race.store.store import open_database
from tests.faults.cluster import SplittableCluster
from tests.faults.processes import full_disk, local_redis_of, on_linux, url_of
from tests.support import redises
from tests.support.cli import run
from tests.support.oracle import solution
from tests.support.programs import need
from tests.support.races import eventually, play, racing
from tests.support.server import COMMAND, Server

AOF = "appendonlydir/appendonly.aof.1.incr.aof"


def logged(server, words):
    async def probe():
        return words in server.log

    return eventually(probe)


def parent_of(process_id):
    return int(re.search(r"PPid:\s+(\d+)", Path(f"/proc/{process_id}/status").read_text())[1])


def ask(folder, *command, opener=local_redis, report=print):
    with opener(folder, report) as url, redis.Redis.from_url(url) as store:
        return store.execute_command(*command)


@on_linux
async def test_a_full_disk_is_logged_and_the_race_goes_on_when_it_is_freed(own_server, tmp_path):
    folder = tmp_path / "data"
    with local_redis_of(folder) as store:
        redis_id = store.info()["process_id"]
    keeper_id = parent_of(redis_id)

    async def redis_has_given_up_twice():
        return (folder / "redis.log").read_text().count("Exiting") >= 2

    async with Client(own_server.url) as client, racing(client, "Ann") as race:
        (ann,) = race.seats
        await play(ann, solution()[:60])
        with full_disk(folder / AOF, keeper_id, redis_id):
            rest = asyncio.create_task(play(ann, solution()[60:]))
            await eventually(redis_has_given_up_twice)
        await rest
        assert (await ann.finished())[0].moves == len(solution())
    await logged(own_server, "Redis is running again")
    assert f"There is no room on the disk for {folder}" in own_server.log


def test_a_copy_of_a_running_folder_is_a_store_of_its_own(tmp_path):
    live, copy = tmp_path / "live", tmp_path / "copy"
    with local_redis(live, print) as url, redis.Redis.from_url(url) as store:
        store.set("room", "open")
        shutil.copytree(live, copy)
        assert ask(copy, "GETDEL", "room", opener=redis_of) == b"open"
        assert ask(live, "GET", "room", opener=redis_of) == b"open"


@on_linux
def test_commands_reach_a_server_whose_temporary_folder_is_private(tmp_path):
    apart = [need("unshare", "util-linux"), "--map-root-user", "--mount"]
    with tempfile.TemporaryDirectory() as private:
        hide = [*apart, "sh", "-c", 'mount -t tmpfs -o size=4m none "$TMPDIR" && exec "$@"', "-"]
        environment = os.environ | {"TMPDIR": private}
        if subprocess.run([*hide, "true"], env=environment, capture_output=True).returncode:
            pytest.skip("This machine lets no process have mounts of its own.")
        with Server("--data-dir", tmp_path, command=[*hide, *COMMAND], env=environment):
            assert not os.access((tmp_path / "redis.lock").read_text(), os.F_OK)
            done = run("backup", tmp_path / "backup", "--data-dir", tmp_path)
            assert (done.returncode, done.stderr) == (0, "")


def test_redis_starts_in_a_locale_that_is_not_installed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(redises.program("newest").parent))
    for name in "LANG", "LC_COLLATE", "LC_ALL":
        monkeypatch.setenv(name, "xx_XX.UTF-8")
    assert ask(tmp_path, "PING")


@pytest.mark.parametrize(
    "tail",
    [bytes(4096), b"*3\r\n$3\r\nSET\r\n$4\r\nro" + bytes(200_000)],
    ids=["after a command", "within one"],
)
def test_zeros_that_a_power_cut_left_are_cut_off_and_a_copy_is_kept(tmp_path, tail):
    ask(tmp_path, "SET", "room", "open\0")
    damaged = (tmp_path / AOF).read_bytes() + tail
    (tmp_path / AOF).write_bytes(damaged)
    said = []
    for _ in range(2):
        assert ask(tmp_path, "GET", "room", report=said.append) == b"open\0"
    (copy,) = tmp_path.glob("*.damaged-*")
    assert copy.read_bytes() == damaged
    (line,) = said
    assert f"Cut {tail.count(0):,} zero bytes" in line
    assert str(copy) in line


def test_worse_damage_is_left_alone_and_the_command_that_it_is_given_repairs_it(tmp_path):
    folder = tmp_path / "Application Support"
    ask(folder, "SET", "room", "open")
    damaged = (folder / AOF).read_bytes() + b"nonsense\r\n" * 10
    (folder / AOF).write_bytes(damaged)
    with pytest.raises(UnusableRedis, match="is damaged") as refusal:
        ask(folder, "PING")
    command = str(refusal.value).partition(" with: ")[2]
    subprocess.run(["sh", "-c", command], input=b"y\n", check=True, capture_output=True)
    assert ask(folder, "GET", "room") == b"open"
    assert damaged in [file.read_bytes() for file in folder.glob("*.damaged-*/*")]


async def test_the_limit_on_open_files_is_raised_and_meeting_it_is_logged(redis_url):
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 150))

    with Server("--redis", redis_url, preexec_fn=limit) as server:
        with ExitStack() as held:
            for _ in range(160):
                held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            await logged(server, "at the limit of 150 open files")

        async def it_serves_again():
            async with httpx.AsyncClient() as http:
                with suppress(httpx.TransportError):
                    return (await http.get(f"{server.url}/readyz")).is_success

        await eventually(it_serves_again)
        assert server.log.count("open files") == 1


async def test_commands_leave_a_cluster_master_that_is_cut_off_from_the_other_nodes(tmp_path):
    async with SplittableCluster(tmp_path) as cluster, open_database(url_of(cluster)) as database:
        assert await database.call("INCR", "b") == 1

        async def count():
            with suppress(StoreError):
                return await database.call("INCR", "b")

        async with cluster.master_cut_off():
            assert await eventually(count) == 2
            assert cluster.client.get("b") == b"2"
