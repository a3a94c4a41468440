"""The home page's ways to a race for someone who has brought no friends."""

import re

import pytest
from playwright.async_api import expect

from freecell_race.race import commands
from freecell_race.sdk import Client
from tests.browser.audit import STILL, audit
from tests.browser.room import Room, hosted
from tests.browser.watching import MARKUP


@pytest.fixture
async def own_client(own_server):
    """For a test that must know every listed room, or everyone who wants a quick match."""
    async with Client(own_server.url) as opened:
        yield opened


async def test_every_way_in_is_on_the_first_screen_of_a_small_phone(open_page):
    page = await open_page("/", phone=True, viewport={"width": 360, "height": 640})
    for name in ("Race friends", "Quick match", "Race a bot"):
        await expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    await expect(page.get_by_role("link", name="Play alone")).to_be_in_viewport(ratio=1)
    await expect(page.get_by_role("link", name="Daily deal")).to_have_attribute("href", "daily")
    await expect(page.get_by_role("link", name="Your account")).to_be_hidden()
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_a_name_and_a_strength_start_a_race_against_a_bot(open_page, client):
    page = await open_page("/", phone=True, **STILL)
    await page.get_by_role("button", name="Race a bot").click()
    dialog = page.get_by_role("dialog")
    await dialog.get_by_label("Casual").check()
    await dialog.get_by_label("Name").fill("\u200b")
    await dialog.get_by_role("button", name="Start the race").click()
    await audit(page, dialog.get_by_text("visible character"))
    await dialog.get_by_label("Name").fill("Ann")
    await dialog.get_by_role("button", name="Start the race").click()

    ann = Room(page)
    await ann.table.ready()
    async with client.enter(ann.code) as spectator:
        seated = [(each.name, each.bot, each.present) for each in spectator.room.players]
    assert seated == [("Ann", None, True), ("Casual bot", "casual", True)]


async def test_quick_match_seats_strangers_together_and_asks_a_name_only_if_it_has_none(
    open_page, own_server, own_client
):
    ann, bo = [await open_page("/", base_url=own_server.url) for _ in range(2)]
    await ann.get_by_label("Your name").fill("Ann")
    await ann.get_by_role("button", name="Quick match").click()
    await ann.wait_for_url("**/r/*")
    await bo.get_by_role("button", name="Quick match").click()
    await bo.get_by_role("dialog").get_by_label("Name").fill("Bo")
    await bo.get_by_role("button", name="Find a race").click()
    async with own_client.enter(Room(ann).code) as spectator:
        await spectator.until(lambda: spectator.room.phase != "lobby")
        assert {each.name for each in spectator.room.players} == {"Ann", "Bo"}
        assert spectator.room.kind == "quick"


async def test_your_rooms_and_listed_ones_are_offered_to_join_or_watch(
    open_page, own_server, own_client
):
    page = await open_page("/", base_url=own_server.url, **STILL)
    own = (await Room.host(page, "Ann")).code
    async with (
        hosted(own_client, listed=True, name=MARKUP) as bo,
        hosted(own_client, listed=True, name="Members only") as locked,
        hosted(own_client, name="Unlisted"),
    ):
        await bo.start()
        await locked.command(commands.Lock())
        await page.goto("/")
        yours, listed = [
            page.get_by_role("list", name=name).get_by_role("listitem")
            for name in ("Your rooms", "Open rooms")
        ]
        await expect(yours.get_by_role("link")).to_have_attribute("href", f"r/{own}")
        await expect(listed).to_have_count(2)
        await expect(listed.filter(has_text="Locked").get_by_role("link")).to_have_text(["Watch"])
        await expect(page.get_by_role("button", name="Watch bots race")).to_be_hidden()
        await expect(page.get_by_role("link", name="Your account")).to_have_attribute("href", "me")
        await audit(page, listed.filter(has_text=MARKUP).get_by_text("Racing"))

        await listed.filter(has_text=MARKUP).get_by_role("link", name="Watch").click()
        await expect(page.get_by_text("You are watching.")).to_be_visible()
        assert [each.name for each in bo.room.players] == ["Bo"]
        await page.goto("/")
        await listed.filter(has_text=MARKUP).get_by_role("link", name="Join").click()
        await bo.until(lambda: [each.name for each in bo.room.players] == ["Bo", "Ann"])


async def test_with_nothing_live_one_tap_sets_bots_racing_and_makes_the_visitor_nobody(
    open_page, own_server
):
    page = await open_page("/", base_url=own_server.url)
    await page.get_by_role("button", name="Watch bots race").click()
    await expect(page).to_have_url(re.compile("/w/"))
    racers = Room(page).racers
    await expect(racers.locator("fc-table:visible")).to_have_count(4)
    await expect(racers.get_by_text("Bot", exact=True)).to_have_count(4)
    assert await page.context.cookies() == []
