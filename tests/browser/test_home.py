"""The home page's three ways in."""

import re

import pytest
from playwright.async_api import expect

from freecell_race.race.settings import Settings
from tests.browser.room import Room, hosted
from tests.browser.table import Table


async def settings_of(client, room):
    async with client.enter(room.code) as spectator:
        return spectator.room.settings


async def test_a_name_and_one_tap_open_a_room_with_the_servers_defaults(open_page, client):
    room = await Room.host(await open_page("/", phone=True), "Ann")
    await expect(room.player("Ann")).to_contain_text("Host")
    await expect(room.page.get_by_label("Invitation link")).to_have_value(room.page.url)
    await expect(room.page.get_by_text("This race counts on the leaderboards.")).to_be_visible()
    assert await settings_of(client, room) == Settings(ranking="progress")

    await room.page.goto("/")
    await expect(room.page.get_by_label("Your name")).to_have_value("Ann")
    renamed = await Room.host(room.page, "Annie")
    await expect(renamed.player("Annie")).to_be_visible()


async def test_playing_alone_takes_one_click_and_no_name(open_page):
    page = await open_page("/")
    await page.get_by_role("link", name="Play alone").click()
    assert sum(map(len, (await Table(page).board())["columns"])) == 52


async def test_the_smallest_phone_reaches_the_daily_deal_the_account_and_the_guide(open_page):
    page = await open_page("/", phone=True, viewport={"width": 360, "height": 640})
    header, heading = page.get_by_role("banner"), page.get_by_role("heading", level=1)
    await page.get_by_role("link", name="How to play").click()
    await expect(heading).to_have_text("How to play FreeCell")
    await expect(header.get_by_text("FreeCell")).to_be_visible()
    for words, title in ("Daily", "Daily deal"), ("Account", "You are not signed in"):
        await expect(header.get_by_role("link", name=words)).to_be_in_viewport(ratio=1)
        await header.get_by_role("link", name=words).click()
        await expect(heading).to_have_text(title)


async def test_a_link_from_practice_sets_up_a_room_on_that_deal(open_page, client):
    page = await open_page("/?race=617&variant=bakers&cells=5")
    await expect(page.get_by_text("Baker's Game with 5 cells, deal 617")).to_be_visible()
    room = await Room.host(page, "Ann")
    assert await settings_of(client, room) == Settings(
        variant="bakers", cells=5, deal=617, ranking="progress"
    )
    await expect(page.get_by_text("counts only on its own")).to_be_visible()


async def test_a_bad_deal_or_name_is_explained_and_nothing_typed_is_lost(open_page):
    page = await open_page("/?race=0")
    problem, name = page.get_by_role("alert").first, page.get_by_label("Your name")
    await expect(problem).to_contain_text("from 1 to 8,589,934,591, not “0”")
    for typed, reason in [("\u3164\u200b", "visible character"), ("a\u202eb", "direction")]:
        await name.fill(typed)
        await name.press("Enter")
        await expect(problem).to_contain_text(reason)
        await expect(name).to_have_value(typed)


async def test_a_code_works_in_any_case_with_spaces_or_as_a_whole_link(open_page, client, server):
    page = await open_page()
    async with hosted(client) as bo:
        code = bo.room.code
        for typed in [f" {code[:3].lower()} - {code[3:]}", f"{server.url}/r/{code}/?from=chat"]:
            await page.goto("/")
            await page.get_by_text("More ways to play").click()
            await page.get_by_label("Have a room code?").fill(typed)
            await page.get_by_role("button", name="Join").click()
            await expect(Room(page).heading).to_have_text(f"Room {code}")


async def test_a_wrong_code_is_refused_where_it_was_typed(open_page):
    page = await open_page("/")
    await page.get_by_text("More ways to play").click()
    await page.get_by_label("Have a room code?").fill("nope")
    await page.get_by_role("button", name="Join").click()
    await expect(page.get_by_text("There is no room with that code.")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "title"), [("/r/BBBBBB", "No such room"), ("/a/b", "No such page")]
)
async def test_a_dead_link_says_so_and_leads_home(open_page, path, title):
    page = await open_page(path)
    await expect(page.get_by_role("heading", level=1)).to_have_text(title)
    await page.get_by_role("main").get_by_role("link").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("Same deal"))


async def test_the_header_keeps_its_links_on_one_line_beside_a_scrollbar(open_page):
    page = await open_page("/")
    links = page.get_by_role("navigation", name="Site").get_by_role("link")
    await expect(links.first).to_be_visible()
    await page.evaluate("document.documentElement.style.marginRight = '15px'")
    for width in 340, 360, 375, 390, 402, 414, 430:
        await page.set_viewport_size({"width": width, "height": 700})
        assert len(set(await links.evaluate_all("all => all.map((a) => a.offsetTop)"))) == 1, width
