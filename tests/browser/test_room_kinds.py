"""The rooms that are not a gathering of friends."""

from playwright.async_api import expect

from freecell_race.sdk import Client
from tests.browser.audit import STILL, audit
from tests.browser.room import Room
from tests.support.races import play, racing


async def test_a_quick_match_looks_for_rivals_then_offers_a_bot(open_page, own_server):
    async with Client(own_server.url) as client:
        player = await client.create_player("Ann")
        code = await client.quick_match(player)
    page = await open_page(phone=True, base_url=own_server.url, **STILL)
    ann = await Room.visit_as(page, code, player)
    await ann.sit("Ann")
    await expect(ann.text("Looking for rivals")).to_be_visible()
    await expect(page.get_by_label("Invitation link")).to_be_hidden()
    await expect(ann.button("Host tools")).to_be_hidden()
    await audit(page, ann.button("Race a bot"))
    await ann.button("Race a bot").click()
    await ann.table.give_up()
    await ann.button("New rivals").click()
    await expect(ann.text("Looking for rivals")).to_be_visible()
    assert ann.code != code

    async with (
        Client(own_server.url) as client,
        client.enter(ann.code, await client.create_player("Bo")) as stranger,
    ):
        await stranger.join()
        await ann.table.give_up()
        await expect(ann.heading).to_have_text("You gave up")
        await expect(ann.button("New rivals")).to_be_visible()


async def test_ghosts_are_labelled_and_their_room_has_no_settings(open_page, client):
    async with racing(client, "Bo") as race:
        await play(race.seats[0])
        await race.seats[0].finished()
    player = await client.create_player("Ann")
    code = await client.race_ghosts(player, race.race)
    ann = await Room.visit_as(await open_page(**STILL), code, player)
    await ann.sit("Ann")
    await expect(ann.player("Bo").locator(".badge:visible")).to_have_text("Ghost")
    await expect(ann.button("More settings")).to_be_hidden()
    await audit(ann.page, ann.text("on the deal that the ghosts raced"))
    await ann.button("Start").click()
    await expect(ann.racer("Bo").locator(".badge")).to_have_text("Ghost")


async def test_the_daily_deal_is_private_has_no_rematch_and_leads_back(open_page, client):
    player = await client.create_player("Ann")
    code = await client.attempt_daily(player)
    ann = await Room.visit(await open_page(phone=True, **STILL), code)
    await expect(ann.heading).to_have_text("This room is closed to you")
    await Room.visit_as(ann.page, code, player)
    await audit(ann.page, ann.button("Start the clock"))
    await ann.button("Start the clock").click()
    await ann.table.give_up()
    await audit(ann.page, ann.link("Learn from it"))
    buttons = ann.page.get_by_role("main").get_by_role("button")
    await expect(buttons).to_have_text(["Copy results", "More"])
    await expect(ann.page.locator("a.primary:visible")).to_have_attribute("href", "daily")


async def test_a_timed_run_can_be_run_again(open_page, client):
    player = await client.create_player("Ann")
    code = await client.solo_run(player, deal=617)
    ann = await Room.visit_as(await open_page(**STILL), code, player)
    await ann.button("Start the clock").click()
    await ann.table.give_up()
    await ann.button("Run it again").click()
    await expect(ann.heading).to_have_text("FreeCell · Deal 617")
