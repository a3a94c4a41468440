"""One server with its own Redis, as one hub process or two; and their metrics."""

import asyncio
import os
import re
import signal
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from freecell_race.engine import Move
from freecell_race.sdk import Client
from tests.faults.processes import local_redis_of
from tests.support.cli import one_line, run
from tests.support.oracle import solution
from tests.support.races import eventually, play, racing
from tests.support.raw import RawSocket
from tests.support.server import Server


class MeasuredServer(Server):
    def __init__(self, folder, workers):
        super().__init__(
            "--data-dir", folder, "--workers", workers, "--metrics-port", 0, "--no-rate-limits"
        )

    def start(self):
        super().start()
        self.metrics_url = re.search(r"http://\S+", self.process.stdout.readline())[0]

    async def metrics(self):
        async with httpx.AsyncClient(timeout=60, verify=False) as http:
            text = (await http.get(self.metrics_url)).raise_for_status().text
        samples = (each for kind in text_string_to_metric_families(text) for each in kind.samples)
        return {each.name.removeprefix("freecell_race_"): each.value for each in samples}

    async def until(self, **expected):
        async def reached():
            return expected.items() <= (await self.metrics()).items()

        await eventually(reached)


async def test_metrics_count_what_happened_and_only_their_own_port_has_them(tmp_path):
    with MeasuredServer(tmp_path, workers=1) as server:
        async with (
            Client(server.url) as client,
            racing(client, "Ann", "Bob") as race,
            RawSocket(server, race.code) as stranger,
            httpx.AsyncClient(timeout=60, verify=False) as http,
        ):
            await play(race.seats[0], solution()[:7])
            await stranger.move(race.race, 1, Move("t0", "c0", 1))
            await server.until(sockets=3, rooms=1, moves_total=7, rejected_moves_total=1)
            assert (await http.get(f"{server.url}/metrics")).status_code == 404
        await server.until(sockets=0, rooms=0)
        before = await server.metrics()
        assert before["acknowledgement_seconds_count"] >= 7
        with local_redis_of(tmp_path) as store:
            store.config_set("maxmemory", 1)

        async def noticed():
            now = await server.metrics()
            return all(now[n] > before[n] for n in ("redis_errors_total", "loop_lag_seconds_count"))

        await eventually(noticed)


@pytest.mark.skipif(sys.platform != "linux", reason="Finds the workers in /proc")
async def test_two_workers_share_a_race_and_their_metrics_and_killed_ones_are_replaced(tmp_path):
    line = solution()
    with MeasuredServer(tmp_path, workers=2) as server:
        async with (
            Client(server.url) as client,
            racing(client, "Ann") as race,
            AsyncExitStack() as stack,
        ):
            spectators = []

            async def on_both():
                spectators.append(await stack.enter_async_context(client.enter(race.code)))
                return (await server.metrics())["rooms"] == 2

            await eventually(on_both)
            await play(race.seats[0], line[:20])
            await server.until(sockets=len(spectators) + 1, moves_total=20)

            workers = list(workers_of(server.process.pid))
            assert len(workers) == 2
            for worker in workers:
                os.kill(worker, signal.SIGKILL)
            await play(race.seats[0], line[20:])
            for spectator in spectators:
                assert (await spectator.finished())[0].moves == len(line)
            await server.until(sockets=len(spectators) + 1, moves_total=len(line))
        await asyncio.to_thread(server.stop)
        assert server.process.returncode == 0


def workers_of(parent):
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_child = f"PPid:\t{parent}\n" in (process / "status").read_text()
            if is_child and b"spawn_main" in (process / "cmdline").read_bytes():
                yield int(process.name)


def test_a_taken_metrics_port_gets_one_line(server, tmp_path):
    result = run("serve", "--port", 0, "--data-dir", tmp_path, "--metrics-port", server.port)
    assert "--metrics-port" in one_line(result, 1)
