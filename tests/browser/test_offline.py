"""The site as an installed app."""

import re

from playwright.async_api import expect

from tests.browser.table import Table
from tests.support.oracle import solution

ALLOWED = {"service_workers": "allow"}

# Resolves once one cache is left, and it holds the guide in this language.
KEPT_IN = """async (language) => {
    for (;; await new Promise((again) => setTimeout(again, 50))) {
        const { active } = await navigator.serviceWorker.ready;
        const guide = await (await caches.match("how-to-play", { ignoreVary: true }))?.text();
        const alone = (await caches.keys()).length === 1 && active.state === "activated";
        if (alone && guide?.includes(`lang="${language}"`)) return;
    }
}"""


async def test_practice_and_the_guide_open_without_the_server_in_the_chosen_language(
    own_server, open_page
):
    page = await open_page("/", base_url=own_server.url, **ALLOWED)
    await page.evaluate(KEPT_IN, "en")
    await page.get_by_role("button", name="Language").click()
    await page.get_by_role("button", name="Deutsch").click()
    await expect(page.locator("html")).to_have_attribute("lang", "de")
    await page.evaluate(KEPT_IN, "de")
    own_server.stop()

    await page.goto("/r/BCDFGH")
    await expect(page.get_by_role("heading")).to_have_text("Der Server ist nicht erreichbar")
    await page.get_by_role("link", name="Anleitung").click()
    await expect(page.locator("fc-table").first).to_be_attached()
    await page.goto("/play")
    await Table(page).ready()
    await page.goto("/?deal=1")
    table = Table(page)
    before = await table.board()
    await table.drag_move(solution(1)[0])
    assert await table.board() != before

    own_server.start()
    assert (await page.goto("/r/BCDFGH")).status == 200


async def test_the_app_can_be_installed_and_links_from_other_sites_still_open(server, open_page):
    page = await open_page("/", **ALLOWED)
    await page.evaluate(KEPT_IN, "en")
    devtools = await page.context.new_cdp_session(page)
    manifest = await devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = re.findall(r"static/[^\"]+", manifest["data"])
    assert [(await page.request.get(icon)).status for icon in icons] == [200, 200]

    await page.goto(f"http://localhost:{server.port}/healthz")
    await page.evaluate("(invitation) => (location = invitation)", f"{server.url}/r/BCDFGH")
    await expect(page.get_by_role("heading", name="No such room")).to_be_visible()
