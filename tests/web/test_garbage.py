"""A full collection stalls a hub, so it waits until there is much to collect."""

import asyncio
from types import SimpleNamespace

from freecell_race.web.runtime import garbage

PROGRAM, OPEN, CLOSED = 470_000, 257, 127
"""Blocks of memory, as measured: a hub's own, and a socket's before and after it closes."""


async def test_a_crowd_is_collected_when_it_has_gone_and_not_as_it_comes(monkeypatch):
    here = gone = in_games = 0
    collected = []

    def collect():
        nonlocal gone
        collected.append(gone)
        gone = 0

    async def looks():
        for _ in range(3):
            await asyncio.sleep(0)

    def blocks():
        return PROGRAM + here * OPEN + gone * CLOSED + in_games

    collector = SimpleNamespace(freeze=lambda: None, set_threshold=lambda *_: None, collect=collect)
    monkeypatch.setattr(garbage, "gc", collector)
    monkeypatch.setattr(garbage, "sys", SimpleNamespace(getallocatedblocks=blocks))
    monkeypatch.setattr(garbage, "_LOOK_SECONDS", 0)
    collecting = asyncio.create_task(garbage.collect_as_memory_grows(lambda: here))
    await looks()
    here, in_games = 1600, 1600 * 400  # A full core of racers, deep in their games.
    await looks()
    here = in_games = 0
    while here < 10_000:
        here += 1000
        await looks()
    assert collected == []
    gone = 30_000  # Others came and went meanwhile.
    await looks()
    here, gone = 0, 10_000
    await looks()
    assert collected == [30_000, 10_000]
    collecting.cancel()
