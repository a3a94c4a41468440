"""What the first release left in a browser still works, with the store that it left."""

import pytest
import redis
from playwright.async_api import expect

from freecell_race.sdk import Client
from freecell_race.store.local import local_redis
from tests.browser.room import Room, board_after
from tests.browser.table import Table, notation
from tests.browser.test_practice import statistics
from tests.release.evening import BROWSER, CLUB, FACTS, PLAYERS, bring_race_to_today, load_store
from tests.support.server import Server

_FILL = "([area, values]) => Object.assign(window[area], values) && null"


@pytest.fixture
def upgraded(tmp_path):
    with (
        local_redis(tmp_path, print) as url,
        redis.Redis.from_url(url, decode_responses=True) as raw,
    ):
        load_store(raw)
        bring_race_to_today(raw)
        with Server("--redis", url, "--no-rate-limits") as server:
            yield server


async def tab_of(context, name):
    page = await context.new_page()
    await page.goto("/healthz")
    await page.evaluate(_FILL, ["sessionStorage", BROWSER["sessionStorage"][name]])
    return page


async def test_a_browser_of_the_first_release_carries_on(upgraded, open_page):
    page = await open_page("/healthz", base_url=upgraded.url)
    await page.context.add_cookies([each | {"expires": -1} for each in BROWSER["cookies"]])
    await page.evaluate(_FILL, ["localStorage", BROWSER["localStorage"]])

    # The race goes on, with the two moves that only this browser had.
    ann = await Room.visit(await tab_of(page.context, "Ann"), CLUB)
    await ann.table.expect(BROWSER["board"])
    async with Client(upgraded.url) as client, client.enter(CLUB, PLAYERS["Zoë"]) as zoe:
        async with client.watch(FACTS["watch_key"]) as watcher:
            await watcher.until(lambda: watcher.game_of(PLAYERS["Ann"].id).moves == 5)
        await zoe.resign()
    await ann.table.give_up()
    await expect(ann.messages.filter(has_text="Let me in")).to_have_count(1)
    await expect(ann.messages.filter(has_text="Good luck")).to_have_count(0)  # Zoë is muted.

    # Another tab is another player, who is done with a room's results.
    gus = await Room.visit(await tab_of(page.context, "Gus"), FACTS["rooms"]["eight off"])
    await expect(gus.button("Leave seat")).to_be_visible()
    await expect(gus.player("Gus")).to_be_visible()
    await expect(gus.results).to_have_count(0)

    await page.goto("/play")
    await page.bring_to_front()
    table = Table(page)
    await table.expect(board_after(notation("6a 6b")))
    await table.tool("Redo").click()
    await table.expect(board_after(notation("6a 6b 1c")))
    figures = await statistics(table)
    assert (figures["Played"], figures["Won"]) == ("1", "1 (100%)")
    menu = await table.open_menu()
    await expect(menu.get_by_role("radio", name="Select, then place")).to_be_checked()
    for label, checked in ("Four-colour", True), ("Sound", False), ("Autoplay safe cards", False):
        await expect(menu.get_by_label(label)).to_be_checked(checked=checked)
    await menu.get_by_role("button", name="Choose a deal").click()
    await expect(page.get_by_label("Difficulty")).to_have_value("hard")
