"""The first lesson, and who is offered it."""

import asyncio

import pytest
from playwright.async_api import expect

from freecell_race.engine import Move
from tests.browser.audit import STILL, audit
from tests.browser.room import Room, hosted
from tests.browser.table import Table, notation
from tests.browser.test_practice import DEAL_1, statistics
from tests.support.races import play, racing

MOVES = [*notation("34 2h 1c 1h c1"), Move("t4", "t3", 2)]
"""The lesson's own, but for another cell than the one that it points out."""

PILES = {"f": "Foundations", "c2": "Cell C"} | {f"t{i}": f"Column {i + 1}" for i in range(8)}


def offer(page):
    return page.get_by_role("group", name="First lesson")


def lesson(page):
    return page.get_by_role("dialog", name="First lesson")


async def by_one_tap(table, move):
    await table.tap(move.source.replace("c2", "c0"), move.count, across=0.1)
    # A machine's pace would make a double tap of the next, where that is on the same pile.
    await table.tap("f")


async def by_screen_reader(table, move):
    for pile in (move.source, move.target):
        await table.element.get_by_role("button", name=PILES[pile]).dispatch_event("click")


@pytest.mark.parametrize("make", [by_one_tap, Table.drag_move, Table.key_move, by_screen_reader])
async def test_a_newcomer_wins_the_lesson_and_finds_their_deal_untouched(open_page, make):
    page = await open_page("/?deal=1", phone=make is by_one_tap, **STILL)
    await offer(page).get_by_role("button", name="Learn in a minute").click()
    table = Table(page, lesson(page).locator("fc-table"))
    spoken = lesson(page).get_by_role("log")
    opening = await table.board()
    await table.key_move(*notation("8a"))
    await expect(spoken).to_contain_text("Tap the 6 of Hearts")
    assert await table.board() == opening

    for number, move in enumerate(MOVES, 1):
        await expect(lesson(page).get_by_role("heading")).to_contain_text(f"step {number} of 6")
        await expect(table.element.locator(".suggested")).to_have_count(move.count + 1)
        await make(table, move)
    await expect(spoken).to_contain_text("You won")
    assert await table.home() == 52
    await page.keyboard.press("Enter")
    await expect(page.locator("dialog.lesson")).to_have_count(0)
    await Table(page).expect(DEAL_1)
    assert (await statistics(Table(page)))["Played"] == "0"


async def was_offered(page):
    """Waits until the page has made up its mind."""
    await page.wait_for_function("() => 'freecell-race:lesson-offered' in localStorage")
    return await offer(page).is_visible()


async def test_it_is_offered_once_goes_at_the_first_move_and_is_fetched_only_if_opened(open_page):
    page, scripts = await open_page(**STILL), []
    page.on("request", lambda sent: sent.resource_type == "script" and scripts.append(sent.url))
    await page.goto("/?deal=1")
    assert await was_offered(page)
    await page.reload()
    await Table(page).ready()
    await page.wait_for_load_state("networkidle")
    await expect(offer(page)).to_be_hidden()

    await page.evaluate("localStorage.clear()")
    await page.reload()
    assert await was_offered(page)
    await Table(page).tap("t0")
    await expect(offer(page)).to_be_hidden()

    await page.evaluate("localStorage.removeItem('freecell-race:lesson-offered')")
    await page.reload()
    await page.wait_for_load_state("networkidle")
    await expect(offer(page)).to_be_hidden()

    await page.goto("/how-to-play")
    assert not any("lesson" in url for url in scripts)
    await page.get_by_role("button", name="Learn in a minute").click()
    await audit(page, lesson(page))
    assert "lesson" in scripts[-1]


async def test_someone_who_has_raced_elsewhere_is_not_offered_it_but_may_ask(open_page, client):
    async with racing(client, "Ann") as race:
        await play(race.seats[0])
        await race.seats[0].finished()
    async with hosted(client) as bo:
        ann = await Room.visit_as(await open_page(**STILL), bo.room.code, race.players[0])
        await ann.button("Take a seat").click()
        assert not await was_offered(ann.page)
        await ann.button("First lesson").click()
        await expect(lesson(ann.page)).to_be_visible()
        await bo.start()
        await expect(lesson(ann.page)).to_be_hidden()
        await ann.table.expect(DEAL_1)


async def test_a_lesson_that_arrives_after_the_start_does_not_open(open_page, client):
    page, held = await open_page(phone=True, **STILL), asyncio.Queue()
    await page.route("**/lesson*.js", lambda route: held.put_nowait(route))
    async with hosted(client) as bo:
        ann = await Room.visit(page, bo.room.code)
        await ann.sit("Ann")
        await offer(page).get_by_role("button", name="Learn in a minute").click()
        route = await held.get()
        await bo.start()
        await ann.table.expect(DEAL_1)
        async with page.expect_request_finished(lambda sent: "lesson" in sent.url):
            await route.continue_()
        await ann.table.tap("t0")
        await expect(page.get_by_text("1 move", exact=True)).to_be_visible()
        await expect(lesson(page)).to_be_hidden()
