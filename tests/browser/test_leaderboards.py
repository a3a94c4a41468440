"""The leaderboard page, on rules that no other test plays, so that its boards are its own."""

import asyncio

import pytest
from playwright.async_api import expect

from freecell_race.sdk import Client
from freecell_race.solver import solve
from tests.support.races import eventually, play, racing

RULES = {"variant": "bakers", "cells": 7}
FILTERS = "variant=bakers&cells=7"
CROWD = [f"Racer {i}" for i in range(52)]


@pytest.fixture(scope="module", autouse=True)
async def winning_moves(server):
    """Bo wins a drawn deal, and a crowd all finish deal 5: in this many moves."""
    async with Client(server.url) as client:
        async with racing(client, "<i>Bo</i>", "Ann", deal=None, grace=0, **RULES) as race:
            await play(race.seats[0], solve(race.seats[0].game.board).moves)
        async with racing(client, *CROWD, deal=5, seats=len(CROWD), **RULES) as race:
            moves = solve(race.seats[0].game.board).moves
            await asyncio.gather(*(play(seat, moves) for seat in race.seats))

        async def both_recorded():
            wins = await client.leaderboard("wins", **RULES)
            return wins.total and (await client.leaderboard("moves", deal=5, **RULES)).total

        await eventually(both_recorded)
    return len(moves)


def rows_on(page):
    return page.locator("tbody tr")


async def test_the_filters_choose_the_board_and_are_kept_in_the_address(open_page, winning_moves):
    page = await open_page("/leaderboards", phone=True)
    await page.get_by_label("Game").select_option("Baker's Game")
    await page.get_by_label("Cells").select_option("7")
    await expect(rows_on(page)).to_have_text(["1<i>Bo</i>1"])
    await page.get_by_role("radio", name="Moves").check()
    await page.get_by_label("Period").select_option("This week")
    await page.get_by_label("Deal number").fill("5")
    await page.get_by_label("Deal number").press("Enter")
    await expect(page).to_have_url(f"/leaderboards?board=moves&{FILTERS}&period=week&deal=5")

    await page.reload()
    await expect(page.get_by_label("Period")).to_have_value("week")
    await page.get_by_label("Period").select_option("All time")
    await expect(rows_on(page).first.get_by_role("cell")).to_have_text(["1", f"{winning_moves}"])


async def test_an_empty_board_offers_a_race_on_its_deal(open_page):
    page = await open_page(f"/leaderboards?{FILTERS}&deal=4000000000")
    await expect(page.get_by_role("radio", name="Time")).to_be_checked()
    await page.get_by_role("link", name="Start a race").click()
    await expect(page.get_by_text("Baker's Game with 7 cells, deal 4000000000")).to_be_visible()


async def test_a_long_board_comes_a_page_at_a_time(open_page):
    page = await open_page(f"/leaderboards?board=moves&{FILTERS}&deal=5")
    await expect(rows_on(page)).to_have_count(50)
    await page.get_by_role("button", name="Show more").dblclick()
    await expect(rows_on(page)).to_have_count(len(CROWD))
    await expect(page.get_by_role("button", name="Show more")).to_be_hidden()


async def test_a_bad_filter_is_explained(open_page):
    page = await open_page("/leaderboards?board=time&variant=spider")
    await expect(page.get_by_text("The variant must be one of")).to_be_visible()
    await page.get_by_label("Deal number").fill("twelve")
    await page.get_by_label("Deal number").press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("not “twelve”")


async def test_a_board_that_did_not_load_can_be_tried_again(open_page):
    page = await open_page(f"/leaderboards?board=moves&{FILTERS}")
    await page.context.set_offline(True)
    await page.get_by_role("radio", name="Wins").check()
    await expect(page.get_by_text("The leaderboard did not load")).to_be_visible()
    await page.context.set_offline(False)
    await page.get_by_role("button", name="Try again").click()
    await expect(rows_on(page)).to_have_text(["1<i>Bo</i>1"])
