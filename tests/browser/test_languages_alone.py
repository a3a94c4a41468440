"""Practice, the guide and the first lesson, in the pseudo-language."""

from playwright.async_api import expect

from tests.browser.audit import STILL
from tests.browser.languages import PSEUDO, proofread, said
from tests.browser.table import Table

OPENING_A_DIALOG = ["Choose a game", "Choose a deal", "Statistics", "Paste a board", "Copy as text"]


async def test_the_guide_and_the_lesson_are_translated_and_fit(open_page):
    page = await open_page("/how-to-play", **PSEUDO, **STILL)
    await page.locator(".guide button").first.click()
    await expect(page.locator(".lesson-words")).to_be_visible()
    await proofread(page)
    await page.keyboard.press("Escape")
    for part in ("klondike", "spider"):
        await page.locator(f".guide-games [href$={part}]").click()
        await page.locator(f"#{part}-rules figure button").last.click()
        await expect(page.locator(f"#{part}-rules [role=status]")).not_to_be_empty()
        await proofread(page)


async def test_practice_and_its_dialogs_are_translated_and_fit(open_page):
    page = await open_page("/?deal=1", **PSEUDO, **STILL)
    await Table(page).ready()
    dialog = page.get_by_role("dialog")
    for label in OPENING_A_DIALOG:
        await page.locator(".play-menu").click()
        await page.get_by_role("button", name=said(label)).click()
        await expect(dialog.locator(".tally, input, textarea").first).to_be_visible()
        await proofread(page)
        await page.keyboard.press("Escape")
    await page.goto("/?deal=0&variant=spider_1")
    await expect(page.locator("a.primary")).to_be_visible()
    await proofread(page)
