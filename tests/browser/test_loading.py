"""Scripts and stylesheets that do not come."""

import re

from playwright.async_api import expect

from tests.browser.room import Room, board_after, hosted
from tests.support.oracle import solution

JOINED = re.compile(r"\.(js|css)")
TABLE = re.compile("table-screens")


async def test_a_script_and_a_stylesheet_that_fail_at_first_are_fetched_again(open_page):
    page = await open_page()
    await page.route(JOINED, lambda route: route.fulfill(status=429), times=2)
    await page.route(JOINED, lambda route: route.abort(), times=2)
    await page.goto("/nothing")
    await expect(page.get_by_role("heading", name="No such page")).to_be_visible()
    await expect(page.get_by_role("banner")).to_have_css("display", "flex")


async def test_a_script_that_never_comes_gives_way_to_an_offer_to_try_again(open_page):
    page = await open_page(locale="de")
    await page.route(re.compile(r"\.js"), lambda route: route.abort())
    await page.goto("/nothing")
    await expect(page.get_by_role("heading", name="Die Seite wurde nicht geladen")).to_be_visible()
    await expect(page.locator(".opening")).to_be_hidden()
    await page.unroute_all()
    await page.get_by_role("button", name="Erneut versuchen").click()
    await expect(page.get_by_role("banner")).to_be_visible()


async def test_a_page_from_before_an_upgrade_reloads_itself(open_page):
    async def from_the_old_version(route):
        response = await route.fetch()
        body = re.sub(r"static/\w+", "static/0123456789", await response.text())
        await route.fulfill(response=response, body=body)

    page = await open_page()
    await page.route("**/how-to-play", from_the_old_version, times=1)
    await page.goto("/how-to-play")
    await expect(page.get_by_role("heading", name="How to play FreeCell")).to_be_visible()


async def test_a_seat_can_be_taken_without_the_table_which_is_fetched_until_it_comes(
    client, open_page
):
    page, requests = await open_page(), []
    page.on("request", lambda request: requests.append(request.url))
    await page.route(TABLE, lambda route: route.fulfill(status=404))
    async with hosted(client) as bo:
        ann = await Room.visit(page, bo.room.code)
        await expect(page.get_by_label("Your name")).to_be_editable()
        assert len([url for url in requests if "?try=" not in url]) <= 12
        await ann.sit("Ann")
        await bo.start()
        await expect(page.get_by_role("heading", name="Fetching the cards")).to_be_visible()
        await page.unroute_all()
        await ann.table.ready()
        await ann.play(solution(1)[:1])
        await ann.table.expect(board_after(solution(1)[:1]))
