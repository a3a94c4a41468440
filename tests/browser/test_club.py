"""A club's life in the browser, on a clock that the test puts forward."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect
from redis import Redis

from freecell_race.sdk import Client
from tests.browser.audit import STILL, audit
from tests.browser.languages import PSEUDO, proofread
from tests.browser.room import Room
from tests.support import redises
from tests.support.chat_service import ChatService
from tests.support.clocked_hub import Clock, ClockedHub
from tests.support.clubs import DAY, founded, give_up, playing_late

SHORT_PHONE = {"width": 360, "height": 640}


@pytest.fixture
def world(tmp_path):
    """The hub may post only to the stand-in."""
    with (
        redises.single(tmp_path, "installed") as redis,
        Redis.from_url(redis.url) as store,
        ChatService() as chat,
        ClockedHub(redis.url, "--webhook-prefixes", chat.prefix) as hub,
    ):
        yield hub, Clock(store), chat


async def save(room, **fields):
    for label, value in fields.items():
        await room.dialog.get_by_label(label.replace("_", " "), exact=True).fill(value)
    await room.dialog.get_by_role("button", name="Save").click()


def waiting_on(page):
    return page.get_by_role("list", name="Waiting for you")


async def test_a_club_plans_races_and_crowns(open_page, world):
    hub, clock, chat = world
    day = datetime.now(UTC).date() + timedelta(days=3)
    async with Client(hub.url) as client, founded(client, hub) as club:
        page = await open_page(base_url=hub.url, phone=True, timezone_id="Asia/Tokyo", **STILL)
        ann = await Room.visit_as(page, club.code, club.host)
        await ann.link("Club page").click()
        await ann.choose("Add a description")
        await save(ann, Description="Cards and <b>cake</b>.")
        await expect(ann.text("Cards and <b>cake</b>.")).to_be_visible()
        await ann.choose("Plan an evening")
        await ann.dialog.get_by_label("Repeat every week").check()
        await ann.dialog.get_by_label("Rounds").select_option("1")
        await save(ann, Date="2020-01-01")
        await expect(ann.dialog.get_by_role("alert")).to_contain_text("That time has passed")
        await save(ann, Date=str(day), Time_of_day="20:00")
        await expect(page.get_by_role("timer")).to_contain_text("Starts in")
        await ann.choose("Plan a season")
        await ann.dialog.get_by_label("Knockout final").select_option("2")
        await save(ann, Name_of_the_season="Winter", Last_day=str(day))
        await ann.choose("Post results to a chat")
        await save(ann, Webhook_address=chat.new_address())
        await expect(ann.text("Results are posted to Discord.")).to_be_visible()

        # Bo's page is in another zone, where 20:00 in Tokyo is 11:00.
        guest = await open_page(f"r/{club.code}/club", base_url=hub.url, timezone_id="UTC")
        bo = Room(guest)
        await expect(guest.get_by_role("heading", level=3)).to_contain_text("11:00")
        async with guest.expect_download() as download:
            await bo.link("Add to calendar").click()
        assert "TZID=Asia/Tokyo" in (await (await download.value).path()).read_text()
        (plan,) = (await club.page())["plans"]
        clock.advance_to(plan["doors_at"])
        await club.doors_open()
        await bo.wake()
        await bo.choose("Join the evening")
        await bo.dialog.get_by_label("Name").fill("Bo")
        await bo.dialog.get_by_role("button", name="Join", exact=True).click()
        await expect(bo.player("Bo")).to_be_visible()

        # Ann sits in the club's own room, and is taken over.
        await ann.link("Go to the room").click()
        await ann.sit("Ann")
        await expect(ann.button("Join the evening")).to_be_visible()
        await guest.goto("/")
        await expect(waiting_on(guest)).to_contain_text(re.compile(r"Starts in \d+ minutes"))
        await bo.button("Join").click()
        clock.advance_to(plan["starts_at"] - 15_000)
        await page.reload()
        await expect(ann.player("Bo")).to_be_visible()
        await expect(bo.player("Ann")).to_be_visible()
        clock.advance_to(plan["starts_at"])
        await expect(bo.text("The race starts in")).to_be_visible()
        clock.advance_to(clock.now + 10_000)
        for racer in ann, bo:
            await racer.table.ready()
        clock.advance_to(clock.now + 4_000)
        for racer in ann, bo:
            await racer.table.give_up()
        await expect(ann.text("The live rounds are over.")).to_be_visible()

        late = await client.create_player("Cy")
        onlooker = await open_page(base_url=hub.url, **PSEUDO)
        await Room.visit_as(onlooker, f"{club.code}/club", late)
        await expect(onlooker.locator("[data-challenge] a")).to_be_visible()
        names = [
            "Thursday Club",
            "Cards and <b>cake</b>.",
            "Winter",
            "Ann",
            "Bo",
            "Cy",
            "Asia/Tokyo",
            "Discord",
        ]
        await proofread(onlooker, names)
        id = await onlooker.locator("[data-challenge]").get_attribute("data-challenge")
        small = await open_page(base_url=hub.url, phone=True, viewport=SHORT_PHONE)
        cy = await Room.visit_as(small, f"{club.code}/club", late)
        await cy.choose("Join the club")
        await expect(cy.button("Leave the club")).to_be_visible()
        await small.goto("/")
        missed = waiting_on(small).get_by_role("listitem").filter(has_text="Missed evening")
        await expect(missed).to_be_in_viewport(ratio=1)
        await missed.get_by_role("link", name="Play").click()
        await expect(cy.heading).to_have_text("Thursday Club")
        await expect(cy.text("marked as late")).to_be_visible()
        async with playing_late(client, clock, late, id) as seat:
            await give_up([seat])
        clock.advance_to(plan["closes_at"] + DAY)
        await club.until(lambda page: page["seasons"][0]["stage"] == "final")

        await ann.link("Club page").click()
        await page.locator("summary").click()
        await expect(page.get_by_role("row", name="Cy Played late")).to_be_visible()
        await ann.choose("Manage Bo", "Make co-host")
        await expect(page.get_by_role("listitem").filter(has_text="Bo")).to_contain_text("Co-host")
        await ann.choose("Set up the final", "Go to the room")
        await small.goto("/")
        await expect(waiting_on(small)).to_contain_text("You are in the final.")
        await cy.button("Join").click()
        await expect(ann.text("Finalists seated: 2 of 3.")).to_be_visible()
        await expect(ann.button("More settings")).to_be_visible()
        await expect(ann.button("Add a bot")).to_be_hidden()
        await expect(page.get_by_role("button", name="One race")).to_be_hidden()
        await page.goto(f"r/{club.code}/club")
        await expect(page.get_by_role("heading", name="The final of Winter")).to_be_visible()
        await expect(ann.button("Set up the final")).to_be_hidden()
        await ann.choose("End without a final", "End the season")
        await audit(page, page.get_by_role("heading", name="Past champions"))

        await Room.visit_as(onlooker, f"{club.code}/club", club.host)
        await onlooker.locator("summary").click()
        await proofread(onlooker, names)
        await onlooker.locator("[data-plan] button").click()
        await expect(onlooker.get_by_role("dialog")).to_be_visible()
        await proofread(onlooker, names)


async def test_a_cohost_is_offered_only_what_the_room_allows(open_page, client, server):
    async with founded(client, server) as club:
        bo, cy, di = [await client.create_player(name) for name in ("Bo", "Cy", "Di")]
        for cohost in bo, cy:
            await club.ask("POST", "/members", by=cohost)
            await club.ask("PATCH", f"/members/{cohost.id}", {"cohost": True})
        room = await Room.visit_as(await open_page(**STILL), club.code, bo)

        async def offered_for(name):
            await room.choose(f"Options for {name}")
            words = await room.dialog.locator(".choices").get_by_role("button").all_inner_texts()
            await room.page.keyboard.press("Escape")
            return set(words) - {"Mute for me", "Report this name"}

        async with client.enter(club.code, cy) as other, client.enter(club.code, di) as guest:
            await other.join()
            await guest.join()
            await expect(room.button("Host tools")).to_be_visible()
            assert await offered_for("Cy") == {"Make host"}
            moderating = {"Mute for everyone", "Remove from seat", "Bar from the room"}
            assert await offered_for("Di") == moderating
