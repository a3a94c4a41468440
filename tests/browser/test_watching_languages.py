"""The watching pages and a race's own page have no stray English, and their text fits."""

from playwright.async_api import expect

from freecell_race.race import commands
from tests.browser.audit import STILL
from tests.browser.languages import PSEUDO, listen, proofread
from tests.browser.room import hosted
from tests.browser.test_practice_help import LOSING
from tests.browser.watching import TELEVISION, watch_path
from tests.support.races import play, racing

NAMES = ["Ann", "Bo"]
# What is typed into an overlay's address, and the program that it is typed into.
OVERLAY = ["small", "medium", "large", "top-", "bottom-", "left", "right", "size", "huge", "OBS"]


async def test_the_watching_pages_are_translated_from_lobby_to_podium(open_page, client):
    async with hosted(client, rounds=2, countdown=60) as bo:
        await bo.add_bot("casual")
        wide = {"locale": PSEUDO["locale"], **TELEVISION}
        pages = [
            await open_page(watch_path(bo), **PSEUDO, **STILL),
            await open_page(watch_path(bo, "/screen?view=leader"), **wide, **STILL),
            await open_page(watch_path(bo, "/overlay?rows=1&size=huge"), **wide, **STILL),
        ]

        async def proofread_all(sign):
            for page in pages:
                await expect(page.locator(f"{sign}:visible").first).to_be_visible()
                await proofread(page, NAMES + OVERLAY)

        await pages[0].locator(".showing summary").click()
        await proofread_all(".interval")
        await bo.start()
        await proofread_all(".countdown")
        await bo.command(commands.EndRace())
        await bo.configure(deal=1, autoplay=False, rounds=2, countdown=0)
        for _ in range(2):
            await bo.start()
            await bo.started()
            await proofread_all(".time-left")
            await bo.command(commands.EndRace())
            await bo.finished()
            await proofread_all(".interval")
        await expect(pages[1].locator(".podium")).to_be_visible()
        await bo.command(commands.NewWatchLink())
        await proofread_all(".state")


async def test_a_races_page_and_its_review_are_translated(open_page, client):
    async with racing(client, *NAMES, hints=True) as race:
        ann, bo = race.seats
        await bo.hint()
        bo.play(LOSING[0])
        bo.undo()
        await play(bo, LOSING)
        await bo.resign()
        await play(ann)
        await ann.finished()
    page = await open_page(f"/races/{race.race}", **PSEUDO, **STILL)
    await listen(page)
    await page.locator(".splits summary").click()
    await proofread(page, NAMES)

    await page.locator(".replays button").last.click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    await proofread(page, NAMES)
    await page.keyboard.press("Escape")
    await page.locator(".race-results tbody button").click()
    await expect(page.locator(".review-next")).to_be_visible()
    await proofread(page, NAMES)
