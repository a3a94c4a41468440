"""Scripts and stylesheets that do not come."""

import re

from playwright.async_api import expect

JOINED = re.compile(r"\.(js|css)")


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
