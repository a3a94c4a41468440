"""The how-to-play page."""

import pytest
from playwright.async_api import expect

from tests.browser.audit import STILL, audit
from tests.browser.table import Table

ENDINGS = {
    "freecell": [
        "8 of Spades to column 3, on the 9 of Hearts.",
        "6 of Clubs to column 2, on the 7 of Diamonds.",
        "9 of Clubs to column 2, on the 10 of Diamonds.",
        "Jack of Clubs to column 5, on the Queen of Clubs.",
        "8 of Spades to column 3, on the 9 of Spades.",
    ],
    "klondike_3": [
        "Queen of Hearts to column 1, on the King of Clubs.",
        "2 of Spades home.",
        "Ace of Clubs home.",
    ],
    "spider": [
        "Run of 2 from the 8 of Hearts to column 3, on the 9 of Hearts.",
        "Run of 6 from the 6 of Spades to column 1, on the 7 of Spades.",
        "Deal a row.",
    ],
}


@pytest.mark.parametrize("part", ENDINGS)
async def test_every_diagram_plays_its_demonstration_and_resets(open_page, part):
    page = await open_page()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.clock.install()
    await page.goto(f"/how-to-play#{part}")
    endings = ENDINGS[part]
    await expect(page.get_by_role("figure")).to_have_count(len(endings))
    for figure, ending in zip(await page.get_by_role("figure").all(), endings, strict=True):
        table = Table(page, figure.locator("fc-table"))
        opening = await table.board()
        await figure.get_by_role("button", name="Show me").click()
        await page.clock.run_for(10_000)
        await expect(figure.get_by_role("status")).to_have_text(ending)
        await figure.get_by_role("button", name="Reset").click()
        await table.expect(opening)
    others = [name for name in ("klondike", "spider") if name not in part]
    assert not [url for url in fetched for name in others if name in url]


async def test_a_diagram_can_be_played_with(open_page):
    page = await open_page("/how-to-play#supermoves", phone=True)
    figure = page.locator("#supermoves figure")
    await Table(page, figure.locator("fc-table")).tap("t0", 4)
    await expect(figure.get_by_role("status")).to_have_text(
        "Run of 4 from the 9 of Hearts to column 2, on the 10 of Clubs."
    )


async def test_the_contents_lead_within_a_page_that_fits_a_phone_and_passes_axe(open_page):
    page = await open_page("/how-to-play", viewport={"width": 360, "height": 640}, **STILL)
    await page.get_by_role("link", name="Glossary").click()
    glossary = page.get_by_role("heading", name="Glossary")
    await expect(glossary).to_be_in_viewport()
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    await audit(page, glossary)
