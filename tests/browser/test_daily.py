"""The daily deal's page."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.audit import STILL, audit
from tests.browser.league import button, link, own_league
from tests.browser.room import Room

BO = "<i>Bo</i>"
TODAYS_DEAL = 987_654


@pytest.fixture(scope="module")
async def league(tmp_path_factory):
    """Bo has finished nine days in a row, today included."""
    async with own_league(tmp_path_factory.mktemp("league")) as league:
        for days in reversed(range(9)):
            race = await league.daily(BO, 90 + days, days_ago=days, deal=TODAYS_DEAL + days)
        league.latest = race
        yield league


@pytest.fixture
def server(league):
    return league.server


async def test_a_newcomer_plays_resumes_and_has_had_their_attempt(open_page, league):
    page = await open_page("/daily", phone=True, **STILL)
    board = page.get_by_role("region", name=re.compile("Today.s board"))
    await audit(page, page.get_by_text("Your first attempt counts"))
    await expect(board.get_by_role("link")).to_have_text([BO])
    await page.goto(f"/races/{league.latest}")
    await link(page, "Go to the daily deal").click()
    await page.get_by_label("Your name").fill("Ann")
    await page.get_by_role("button", name="Play today").click()
    table = Room(page).table
    await table.ready()

    await page.goto("/daily")
    await button(page, "Resume").click()
    await table.ready()
    await table.give_up()
    await expect(page.get_by_role("table", name="Results")).to_be_visible()
    await page.goto("/daily")
    await expect(page.get_by_text(re.compile(r"You gave up with \d+ of 52 home"))).to_be_visible()
    await expect(page.get_by_role("button", name="Play today")).to_be_hidden()
    await board.get_by_role("link", name="1:30.0").click()
    await expect(page).to_have_url(re.compile(r"/races/.+#player="))


async def test_a_shared_result_spoils_nothing(open_page, league):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = await league.visit(open_page, BO, "/daily", permissions=clipboard)
    await audit(page, page.get_by_text("Your streak: 9 days"))
    await button(page, "Share result").click()
    await expect(page.get_by_text("Result copied")).to_be_visible()
    title, *rest = (await page.evaluate("navigator.clipboard.readText()")).splitlines()
    assert re.fullmatch(r"FreeCell Race daily deal, \w+ \d+, \d{4}", title)
    assert rest == [
        "🟩" * 13,
        "1:30.0 · 80 moves · 1st of 1",
        "🔥 9 days in a row",
        f"{league.server.url}/daily",
    ]


async def test_the_archive_has_each_days_board_and_its_deal_to_play(open_page):
    page = await open_page("/daily")
    days = page.get_by_role("region", name="Archive").get_by_role("listitem")
    await button(page, "Earlier days").click()
    await expect(days).to_have_count(8)
    await expect(days.last).to_contain_text(f"Won by {BO} in 1:38.0")
    await days.last.get_by_role("button").click()
    await expect(page.get_by_label("Deal number")).to_have_value(f"{TODAYS_DEAL + 8}")
    await button(page, "Close").click()
    await days.first.get_by_role("link").first.click()
    await expect(page.get_by_role("row").nth(1)).to_have_text(f"1{BO}1:31.0")
    await expect(link(page, BO)).to_be_visible()
