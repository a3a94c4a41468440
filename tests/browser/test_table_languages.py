"""The table in other languages."""

from playwright.async_api import expect

from tests.browser.languages import PSEUDO, listen, proofread
from tests.browser.table import Table


async def test_nothing_that_the_table_shows_or_says_is_left_in_english(open_page):
    page = await open_page("/?deal=1", **PSEUDO)
    await Table(page).ready()
    await listen(page)
    # A move, a refusal, putting back, an undo, and the help.
    for key in "1a2a33u?":
        await page.keyboard.press(key)
    await expect(page.locator("dialog .keys")).to_be_visible()
    await proofread(page)
    await page.keyboard.press("Escape")
    await page.locator(".play-menu").click()
    await expect(page.locator("dialog .comfort")).to_be_visible()
    await proofread(page)


async def test_court_letters_follow_the_language_only_when_asked_to(open_page):
    page = await open_page("/?deal=1", locale="de")
    picture = "(card) => getComputedStyle(card).backgroundImage"
    cards = [page.locator(f"[data-card={card}]") for card in ("QH", "KH")]
    await Table(page).ready()
    queen, king = [await card.evaluate(picture) for card in cards]
    await page.locator(".play-menu").click()
    await page.get_by_role("checkbox", name="A B D K").check()
    assert await cards[0].evaluate(picture) != queen
    assert await cards[1].evaluate(picture) == king

    english = Table(await open_page("/?deal=1"))
    await expect(await english.open_menu()).not_to_contain_text("Court letters")
