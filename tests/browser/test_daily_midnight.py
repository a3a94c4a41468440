"""The one attempt at a daily deal, left in its countdown and overtaken by midnight."""

import re
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from freecell_race.race.decide import Decision
from tests.browser.audit import audit
from tests.browser.league import button, own_league
from tests.browser.room import Room
from tests.support.races import eventually

# Two zones a day apart, neither of them near its midnight.
NEAR_TEN = datetime.now(UTC).hour in (9, 10)
WEST, EAST = ("Etc/GMT+12", "Etc/GMT-12") if NEAR_TEN else ("Etc/GMT+10", "Etc/GMT-14")


@pytest.fixture
async def league(tmp_path):
    async with own_league(tmp_path) as league:
        await league.store.days.set_zone(WEST)
        await league.enrol("Ann")
        yield league


@pytest.fixture
def server(league):
    return league.server


async def test_an_attempt_waits_for_its_player_and_is_resumed_and_shared_the_next_day(
    open_page, league
):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = await league.visit(open_page, "Ann", "/daily", phone=True, permissions=clipboard)
    play = page.get_by_role("button", name="Play today")
    code = (await (await page.request.post("/api/v1/daily")).json())["code"]

    async def enter(countdown):
        stored = await league.store.rooms.load(code)
        stored.room.settings.countdown = countdown
        assert await league.store.rooms.commit(stored, Decision(stored.room))
        await play.click()

    async def is_in(phase):
        return (await league.store.rooms.load(code)).room.phase == phase

    await enter(countdown=60)
    await eventually(lambda: is_in("countdown"))
    await page.go_back()
    await eventually(lambda: is_in("lobby"))
    await page.reload()
    await enter(countdown=0)
    table = Room(page).table
    await table.ready()

    await league.store.days.set_zone(EAST)
    await page.goto("/daily")
    yesterday = page.get_by_role("region", name=re.compile("Yesterday.s deal"))
    await audit(page, yesterday)
    await button(yesterday, "Resume").click()
    await table.ready()
    await table.give_up()
    await expect(page.get_by_role("table", name="Results")).to_be_visible()

    await page.goto("/daily")
    await page.get_by_role("button", name="Share your result").click()
    await expect(page.get_by_text("Result copied")).to_be_visible()
    assert "of 52 home" in await page.evaluate("navigator.clipboard.readText()")

    async def just_after_midnight(route):
        daily = await (await route.fetch()).json()
        archive = await (await page.request.get("/api/v1/daily/archive")).json()
        await route.fulfill(json=daily | {"yesterday": {"day": archive["days"][0], "code": code}})

    await page.route(re.compile(r"/api/v1/daily(\?|$)"), just_after_midnight)
    await page.reload()
    await button(yesterday, "Share result").click()
    await expect(page.get_by_text("Result copied")).to_be_visible()
    await page.unroute_all(behavior="ignoreErrors")
