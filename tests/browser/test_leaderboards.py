"""The leaderboards and the profiles that they lead to."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.audit import STILL, audit
from tests.browser.league import button, link, own_league
from tests.browser.room import Room, board_after
from tests.support.races import racing

BO = "<i>Bo</i>"
CROWD = {f"Racer {n}": 100 + n for n in range(1, 31)}


@pytest.fixture(scope="module")
async def league(tmp_path_factory):
    """Bo beats Zoë 21 to 1 at FreeCell. A crowd finished deal 5 of Baker's Game long ago."""
    async with own_league(tmp_path_factory.mktemp("league")) as league:
        for _ in range(20):
            await league.race({BO: 80, "Zoë 山田🃏": None})
        await league.race({BO: 95, "Zoë 山田🃏": 90})
        league.best = await league.race({BO: 61, "Zoë 山田🃏": 99})
        await league.race({"Cy": 70, "Di": 75})
        await league.race(CROWD, days_ago=30, deal=5, variant="bakers")
        yield league


@pytest.fixture
def server(league):
    return league.server


def names_on(page):
    return page.locator("tbody th")


async def test_only_boards_with_entries_are_offered_and_the_choice_is_in_the_address(open_page):
    page = await open_page("/leaderboards", phone=True, timezone_id="Asia/Kathmandu", **STILL)
    boards = page.get_by_role("radiogroup", name="Leaderboard").locator("label")
    await expect(boards).to_have_text(["Rating", "Wins", "Time", "Moves", "Streak"])
    provisional = page.get_by_role("row").filter(has_text="provisional").locator("th")
    await expect(provisional).to_have_text(["Cy", "Di"])
    await audit(page, page.get_by_role("table"))

    await page.get_by_role("radio", name="Wins").check()
    await page.get_by_label("Period").select_option("This week")
    await expect(page).to_have_url("/leaderboards?board=wins&period=week")
    await page.reload()
    await expect(page.get_by_role("row").nth(1)).to_have_text(f"1{BO}21")
    await expect(page.locator("caption")).to_have_text(re.compile(r"Resets \w+day .*\(midnight"))

    await page.get_by_label("Rules").select_option("Baker's Game")
    await expect(page).to_have_url("/leaderboards?board=wins&variant=bakers")
    await expect(page.get_by_label("Period")).to_be_hidden()


async def test_my_neighbours_show_on_every_page(open_page, league):
    path = "/leaderboards?board=time&variant=bakers"
    page = await league.visit(open_page, "Racer 26", path)
    await expect(page.get_by_text("You are 26th of 30")).to_be_visible()
    await expect(page.locator(".place")).to_have_text([*map(str, [*range(1, 21), *range(24, 29)])])
    await button(page, "Next").click()
    await expect(page.locator(".place")).to_have_text([*map(str, range(21, 31))])
    await expect(button(page, "Next")).to_be_focused()
    await page.goto(f"{path}&page=9")
    await expect(page).to_have_url(f"{path}&page=2")


async def test_a_board_narrows_to_the_people_whom_i_have_raced(open_page, league):
    page = await league.visit(open_page, "Di", "/leaderboards?board=time")
    await expect(names_on(page)).to_have_count(4)
    await page.get_by_label("Only people I have raced").check()
    await expect(names_on(page)).to_have_text(["Cy", "Di You"])


async def test_a_race_that_ends_moves_a_row_without_taking_the_focus(open_page, league):
    await league.race({"Eve": 200, "Flo": 300}, cells=2)
    page = await open_page("/leaderboards?board=time&cells=2")
    await page.get_by_role("link", name="5:00.0").focus()
    race = await league.race({"Flo": 100}, cells=2)
    await expect(names_on(page)).to_have_text(["Flo", "Eve"])
    replay = page.get_by_role("link", name="1:40.0")
    await expect(replay).to_be_focused()
    await expect(replay).to_have_attribute("href", f"races/{race}#player={league.ids['Flo']}")


async def test_a_room_opens_on_its_own_table(open_page, client):
    async with racing(client, "Gus", "Hal") as race:
        page = await open_page(f"/leaderboards?room={race.code}", **STILL)
        await expect(page.get_by_text("No races yet")).to_be_visible()
        for seat in race.seats:
            await seat.resign()
        await expect(names_on(page)).to_have_count(2)
    await audit(page, page.get_by_role("rowheader", name="Gus"))
    await page.get_by_role("radio", name="Everyone").check()
    await expect(link(page, BO)).to_be_visible()


async def test_a_deal_that_is_looked_up_offers_a_timed_run(open_page):
    page = await open_page("/leaderboards?variant=spider", **STILL)
    await expect(page.get_by_text("The variant must be one of")).to_be_visible()
    await button(page, "Look up a deal").click()
    await page.get_by_label("Deal number").fill("twelve")
    await button(page, "See its boards").click()
    await expect(page.get_by_role("alert")).to_contain_text("not “twelve”")
    await page.get_by_label("Deal number").fill("5")
    await page.get_by_label("Variant").select_option("Baker's Game")
    await button(page, "See its boards").click()
    await expect(page.get_by_role("radio")).to_have_count(2)
    await expect(names_on(page).first).to_have_text("Racer 1")
    await button(page, "A timed run on this deal").click()
    await expect(page.get_by_label("Deal number")).to_have_value("5")
    await expect(page.get_by_label("Variant")).to_have_value("bakers")


async def test_a_link_to_a_timed_run_needs_only_a_name(open_page):
    page = await open_page("/leaderboards?solo=1", phone=True, **STILL)
    await audit(page, page.get_by_role("dialog"))
    await page.get_by_label("Your name").fill("Ivy")
    await button(page, "Start the run").click()
    table = Room(page).table
    await table.ready()
    await table.expect(board_after([], autoplay=True))


async def test_a_board_that_did_not_load_can_be_tried_again(open_page):
    page = await open_page("/leaderboards?board=moves")
    await expect(link(page, BO)).to_be_visible()
    await page.route("**/leaderboards/streak?*", lambda route: route.abort())
    await page.get_by_role("radio", name="Streak").check()
    await expect(page.get_by_text("The leaderboard did not load")).to_be_visible()
    await expect(button(page, "Try again")).to_be_visible()
    await page.unroute("**/leaderboards/streak?*")
    # It also mends by itself, so the button may be gone before it is pressed.
    await page.evaluate("document.querySelector('.state button')?.click()")
    await expect(page.get_by_role("row").nth(1)).to_have_text(f"1{BO}20")


async def test_a_name_leads_to_a_profile(open_page, league, client):
    page = await league.visit(open_page, "Zoë 山田🃏", "/leaderboards", phone=True)
    await link(page, BO).click()
    await expect(page.get_by_role("heading", level=1)).to_have_text(BO)
    rating = (await client.profile(league.ids[BO])).forms[0].rating
    chart = page.get_by_role("img", name=re.compile(rf"Rating over 22 races: 1579 .*, {rating} on"))
    await audit(page, chart)
    await page.get_by_text("As a table").click()
    await expect(page.get_by_role("row").nth(1)).to_contain_text(f"{rating}")
    replay = f"races/{league.best}#player={league.ids[BO]}"
    await expect(link(page, "1:01.0")).to_have_attribute("href", replay)

    races = page.get_by_role("region", name="Recent races").get_by_role("listitem")
    await expect(races.nth(1)).to_have_text(re.compile(r"2nd of 2 · 1:35\.0.*Rating \u2212\d+"))
    await league.race({BO: None}, counts="none")
    await button(page, "Earlier races").click()
    await expect(races).to_have_count(22)
    await expect(button(page, "Earlier races")).to_be_hidden()

    await page.get_by_role("button", name="21\N{EN DASH}1, head to head with Zoë").click()
    await audit(page, page.get_by_text(f"{BO} 21\N{EN DASH}1 Zoë 山田🃏"))
    await button(page, "Close").click()
    await button(page, "Against you").click()
    await expect(page.get_by_text(f"Zoë 山田🃏 1\N{EN DASH}21 {BO}")).to_be_visible()


async def test_a_forfeit_and_an_absence_are_told_on_profiles_and_the_races_page(open_page, league):
    race = await league.race(
        {"Kit": 70, "Lu": None, "Mo": None},
        marks={"Lu": {"excused": True, "moves": 0}, "Mo": {"forfeited": True}},
        counts="none",
        cut_short=True,
    )
    page = await league.visit(open_page, "Mo", f"/players/{league.ids['Mo']}")
    races = page.get_by_role("region", name="Recent races")
    await expect(races.locator(".badge")).to_have_text(["Hints"])
    await expect(races.get_by_role("link")).to_have_text("Forfeited")
    await page.goto(f"/players/{league.ids['Lu']}")
    await expect(races.get_by_role("link")).to_have_text("Away")

    async def as_voided(route):
        report = await (await route.fetch()).json()
        report["counted"]["unrated"] = "voided"
        await route.fulfill(json=report)

    await page.route(f"**/api/v1/races/{race}?*", as_voided)
    await page.goto(f"/races/{race}")
    await expect(page.get_by_text("The host ended the race")).to_contain_text("struck this race")
    last = page.get_by_role("table", name="Results").get_by_role("row").last
    await expect(last.get_by_role("cell")).to_have_text(["", "", "Away"])


async def test_a_profile_says_when_there_is_nothing_to_show(open_page, league):
    await league.enrol("Jo")
    page = await open_page(f"/players/{league.ids['Jo']}")
    await expect(page.get_by_text("No races yet")).to_be_visible()
    await page.goto("/players/0123")
    await expect(page.get_by_role("heading", level=1)).to_have_text("No such player")
