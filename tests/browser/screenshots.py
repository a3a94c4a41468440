"""Photographs a race, and a handicapped evening's podium. `scripts/screenshots` runs this."""

import asyncio
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from playwright.async_api import async_playwright, expect

from freecell_race.sdk import Client
from tests.browser.conftest import PHONE
from tests.browser.room import Room, board_after
from tests.support.chromium import find_chromium
from tests.support.oracle import solution
from tests.support.races import KNOWN_DEAL, play
from tests.support.server import Server

LAPTOP = {"viewport": {"width": 1200, "height": 750}}
# How many moves of one winning line each racer has made. Heron and Otter are in browsers.
PROGRESS = {"Fox": 68, "Heron": 52, "Otter": 38, "Wren": 30, "Lynx": 16, "Badger": 7}
IN_PYTHON = ("Fox", "Wren", "Lynx", "Badger")
HANDICAPS = {"Fox": {}, "Heron": {"cells": 1}, "Otter": {"cells": 2, "head_start": 5}}
SECONDS_A_MOVE = {"Fox": 0.2, "Heron": 0.22, "Otter": 0.23}


async def photograph_race(url, folder):
    async with async_playwright() as playwright, AsyncExitStack() as stack:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        client = await stack.enter_async_context(Client(url))
        players = [await client.create_player(name) for name in IN_PYTHON]
        code = await client.create_room(players[0], **KNOWN_DEAL, ranking="progress")
        seats = {}
        for name, player in zip(IN_PYTHON, players, strict=True):
            seats[name] = await stack.enter_async_context(client.enter(code, player))
            await seats[name].join()
        fox = seats["Fox"]

        async def visit(device):
            page = await browser.new_page(base_url=url, reduced_motion="reduce", **device)
            return await Room.visit(page, code)

        heron, otter, spectator = await visit(LAPTOP), await visit(PHONE), await visit(LAPTOP)
        await heron.sit("Heron")
        await otter.sit("Otter")
        await spectator.button("Just watch").click()
        await fox.say("Good luck!")
        await fox.start()
        lines = {name: solution()[:count] for name, count in PROGRESS.items()}
        for name, seat in seats.items():
            await seat.started()
            await play(seat, lines[name])
        await asyncio.gather(heron.play(lines["Heron"]), otter.play(lines["Otter"]))
        await spectator.racer("Fox").get_by_role("button").click()

        for name, line in lines.items():
            await spectator.board_of(name).expect(board_after(line))
        for racer in heron, otter:
            await expect(racer.page.locator(".rivals-call")).to_have_count(0)
        await seats["Wren"].say("Wait for me, Otter!")
        await expect(otter.page.locator(".passing-chat")).to_contain_text("Wait for me")
        for name, room in {"race": heron, "race-phone": otter, "watch": spectator}.items():
            await room.page.mouse.move(0, 0)
            await room.page.evaluate("scrollTo(0, 0)")
            await room.page.screenshot(path=folder / f"{name}.png")
            print(folder / f"{name}.png")


async def photograph_podium(url, folder):
    async def race(seat, seconds):
        await seat.started()
        for move in solution():
            await asyncio.gather(play(seat, [move]), asyncio.sleep(seconds))
        await seat.finished()

    async with async_playwright() as playwright, AsyncExitStack() as stack:
        client = await stack.enter_async_context(Client(url))
        players = [await client.create_player(name) for name in HANDICAPS]
        code = await client.create_room(players[0], **KNOWN_DEAL, rounds=3)
        seats = [await stack.enter_async_context(client.enter(code, each)) for each in players]
        for player, seat in zip(players, seats, strict=True):
            await seat.join()
            await seats[0].set_handicap(player.id, **HANDICAPS[player.name])
        for _ in range(3):
            await seats[0].start()
            await asyncio.gather(*map(race, seats, SECONDS_A_MOVE.values()))

        browser = await playwright.chromium.launch(executable_path=find_chromium())
        page = await browser.new_page(base_url=url, reduced_motion="reduce", **PHONE)
        otter = await Room.visit_as(page, code, players[-1])
        await otter.button("Play here").click()
        await expect(otter.button("Play here")).to_be_hidden()
        await expect(otter.heading).to_have_text("You won the series")
        await page.screenshot(path=folder / "podium.png")
        print(folder / "podium.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, Server("--data-dir", data) as server:
        for photograph in photograph_race, photograph_podium:
            asyncio.run(photograph(server.url, Path(sys.argv[1])))
