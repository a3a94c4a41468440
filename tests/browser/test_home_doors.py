"""The home page's ways to a race for someone who has brought no friends."""

import re

import pytest
from playwright.async_api import expect

from freecell_race.race import commands
from freecell_race.sdk import Client
from tests.browser.audit import STILL, audit
from tests.browser.room import Room, hosted
from tests.browser.watching import MARKUP
from tests.support.challenges import in_an_hour
from tests.support.clubs import HOUR, founded


@pytest.fixture
async def own_client(own_server):
    """For a test that must know every listed room, or everyone who wants a quick match."""
    async with Client(own_server.url) as opened:
        yield opened


async def look_further(page):
    await page.get_by_text("More ways to play").click()


async def test_three_ways_in_and_a_race_are_on_the_first_screen_of_a_small_phone(open_page):
    page = await open_page("/", phone=True, viewport={"width": 360, "height": 640})
    for name in ("Race friends", "Challenge friends"):
        await expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    await expect(page.get_by_role("link", name="Play alone")).to_be_in_viewport(ratio=1)
    picture = page.get_by_role("img", name="race to the flag")
    await expect(picture.locator(".emblem")).to_have_count(4)
    await expect(page.get_by_role("button", name="Quick match")).to_be_hidden()
    await look_further(page)
    await expect(page.get_by_role("link", name="Daily deal")).to_have_attribute("href", "daily")
    await expect(page.get_by_role("link", name="Your account")).to_be_hidden()
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_evenings_and_challenges_wait_in_the_order_that_they_fall_due(
    open_page, client, server
):
    async with founded(client, server, name=MARKUP) as club:
        await club.plan(in_an_hour() + HOUR)
    challenge = await client.create_challenge(club.host, in_an_hour())
    page = (await Room.visit_as(await open_page(), club.code, club.host)).page
    await page.goto("/")
    waiting = page.get_by_role("list", name="Waiting for you").get_by_role("listitem")
    await expect(waiting).to_contain_text(["Your challenge", MARKUP])
    for row, address in enumerate([f"c/{challenge}", f"r/{club.code}/club"]):
        await expect(waiting.nth(row).get_by_role("link")).to_have_attribute("href", address)


async def test_a_name_and_a_strength_start_a_race_against_a_bot(open_page, client):
    page = await open_page("/", phone=True, **STILL)
    await look_further(page)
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
    for page in ann, bo:
        await look_further(page)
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
        await look_further(page)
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
        await look_further(page)
        await listed.filter(has_text=MARKUP).get_by_role("link", name="Join").click()
        await bo.until(lambda: [each.name for each in bo.room.players] == ["Bo", "Ann"])


async def test_with_nothing_live_one_tap_sets_bots_racing_and_makes_the_visitor_nobody(
    open_page, own_server
):
    page = await open_page("/", base_url=own_server.url)
    await look_further(page)
    await page.get_by_role("button", name="Watch bots race").click()
    await expect(page).to_have_url(re.compile("/w/"))
    racers = Room(page).racers
    await expect(racers.locator("fc-table:visible")).to_have_count(4)
    await expect(racers.get_by_text("Bot", exact=True)).to_have_count(4)
    assert await page.context.cookies() == []
