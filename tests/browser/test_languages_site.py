"""The pages around the races, in other languages: home, account, daily and rankings."""

import pytest
from playwright.async_api import expect

from tests.browser.languages import PSEUDO, proofread
from tests.browser.league import own_league

NAMES = ["Ann", "Bo", "GMT"]


@pytest.fixture(scope="module")
async def league(tmp_path_factory):
    async with own_league(tmp_path_factory.mktemp("league")) as league:
        await league.race({"Ann": 80, "Bo": None})
        await league.race({"Ann": 95, "Bo": 90})
        await league.daily("Ann", 70, days_ago=2, deal=5)
        await league.daily("Ann", 75, days_ago=0, deal=6)
        yield league


@pytest.fixture
def server(league):
    return league.server


async def test_no_page_or_dialog_has_stray_or_clipped_text(open_page, league):
    page = await league.visit(open_page, "Ann", "/", **PSEUDO)
    await page.locator(".new-race summary").click()
    await page.locator(".home-more summary").click()
    screens = [
        (None, ".home-quiet", ".home-doors button[type=button]"),
        ("/me", ".account .grave", ".account .grave"),
        ("/daily", ".lines", ".lines li button:last-child"),
        ("/leaderboards", ".entries", None),
        (f"/players/{league.ids['Ann']}", ".rating-chart", ".rivals button.figures"),
        ("/link", "main .button", None),
    ]
    for path, last_to_load, opens_a_dialog in screens:
        if path:
            await page.goto(path)
        await expect(page.locator(last_to_load)).to_be_visible()
        await proofread(page, NAMES)
        if opens_a_dialog:
            await page.locator(opens_a_dialog).click()
            await expect(page.locator("dialog :is(form, table, .dialog-actions)")).to_be_visible()
            await proofread(page, NAMES)
