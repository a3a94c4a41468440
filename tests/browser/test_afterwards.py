"""A race's own page, racing its ghosts, and a room's history."""

import asyncio
import csv
import json
import re

import pytest
from playwright.async_api import expect

from freecell_race.engine import Rules, deal, text
from freecell_race.race.commands import EndRace
from freecell_race.sdk import Client
from tests.browser.audit import STILL, audit
from tests.browser.table import Table
from tests.browser.test_practice_help import LOSING
from tests.support.oracle import solution
from tests.support.positions import after
from tests.support.races import play, racing

DEAL_1 = deal(1, Rules.of())
MARKUP = "<b>Bo</b>"


@pytest.fixture(scope="module")
async def ended(server):
    """Ann won. Bo took a hint, undid a move, lost his way and gave up."""
    async with Client(server.url) as client, racing(client, "Ann", MARKUP, hints=True) as race:
        ann, bo = race.seats
        await bo.hint()
        bo.play(LOSING[0])
        bo.undo()
        await play(bo, LOSING)
        await bo.resign()
        await play(ann)
        await ann.finished()
    return race


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def boards(page):
    return page.get_by_role("list", name="Boards").get_by_role("listitem")


def board_of(page, name):
    return Table(page, boards(page).filter(has_text=name).locator("fc-table"))


async def downloaded(page, control):
    async with page.expect_download() as started:
        await control.click()
    return (await (await started.value).path()).read_text("utf-8-sig")


async def test_a_race_has_its_results_a_chart_and_every_board(open_page, ended):
    page = await open_page(f"/races/{ended.race}", phone=True, **STILL)
    results = page.get_by_role("table", name="Results").locator("tbody tr")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Ann won")
    await expect(results.last.locator("bdi")).to_have_text(MARKUP)
    await expect(results.last.locator("small")).to_have_text(["1 hint", "1 undo", "Gave up"])
    lines = page.get_by_role("img", name="Chart").locator("[stroke-dasharray]")
    await expect(lines).to_have_count(2)
    assert len({await line.get_attribute("stroke-dasharray") for line in await lines.all()}) == 2
    await page.get_by_text("As a table").click()
    await audit(page, page.get_by_role("table", name="When each racer"))

    await page.get_by_label("Speed").select_option("16")
    await button(page, "Play").click()
    await expect(boards(page).first).to_contain_text("52 home")
    await board_of(page, "Bo").expect(after(DEAL_1, LOSING))
    await page.get_by_role("slider").press("Home")
    await board_of(page, "Ann").expect(DEAL_1)
    await page.get_by_role("checkbox", name="Ann").uncheck()
    await expect(boards(page)).to_have_count(1)


async def test_a_racers_game_is_stepped_through_downloaded_and_practised(open_page, ended):
    page = await open_page(f"/races/{ended.race}#player={ended.players[1].id}", **STILL)
    bo = board_of(page, "Bo")
    await expect(boards(page)).to_have_count(1)
    for key, standing in [("Right", 1), ("Right", 0), ("Right", 1), ("Right", 2), ("Left", 1)]:
        await page.keyboard.press(f"Arrow{key}")
        await bo.expect(after(DEAL_1, LOSING[:standing]))
    await button(page, "Next move").click()
    await button(page, f"More for {MARKUP}").click()
    moves = await downloaded(page, button(page, "Download the moves"))
    assert moves == text.write_moves(DEAL_1, LOSING, autoplay=False)

    await page.get_by_label("Speed").select_option("8")
    await page.get_by_role("checkbox", name="Ann").check()
    await button(page, f"More for {MARKUP}").click()
    await page.get_by_role("link", name="Practise from here").click()
    practice = Table(page)
    await practice.expect(after(DEAL_1, LOSING[:2]))
    await practice.tool("Undo").click()
    await practice.expect(after(DEAL_1, LOSING[:1]))

    await page.go_back()
    await expect(page.get_by_label("Speed")).to_have_value("8")
    await expect(boards(page)).to_have_count(2)
    await bo.expect(after(DEAL_1, LOSING[:2]))


async def test_a_link_opens_the_review_of_a_racer_who_did_not_finish(open_page, ended):
    page = await open_page(f"/races/{ended.race}#review={ended.players[1].id}", **STILL)
    review = page.get_by_role("dialog", name=MARKUP)
    await expect(review).to_contain_text("Move 4 lost it")
    await Table(page, review.locator("fc-table")).expect(after(DEAL_1, LOSING[:-1]))


async def test_twelve_racers_and_a_bot_can_all_be_shown_or_one_alone(open_page, client):
    async with racing(client, *(f"Racer {n}" for n in range(12)), seats=13) as race:
        host = race.seats[0]
        await host.command(EndRace())
        await host.finished()
        await host.add_bot()
        await host.start()
        second = await host.started()
        await host.command(EndRace())
        await host.finished()
    page = await open_page(f"/races/{second.id}", phone=True, **STILL)
    await expect(page.get_by_role("table", name="Results").locator(".badge")).to_have_text("Bot")
    await expect(boards(page)).to_have_count(2)
    await expect(boards(page).first.locator("[data-card=KS]")).to_be_in_viewport(ratio=1)
    token = json.dumps({"version": 1, "value": race.players[9].token})
    await page.evaluate("(t) => sessionStorage.setItem('freecell-race:tab-token', t)", token)
    await page.reload()
    await expect(boards(page).last).to_contain_text("Racer 9")
    await button(page, "Everyone").click()
    await expect(boards(page)).to_have_count(13)
    assert await page.evaluate("document.documentElement.scrollWidth") == 390
    await page.set_viewport_size({"width": 360, "height": 740})
    await page.get_by_role("slider").press("End")
    figures = boards(page).locator("small")
    await expect(figures.first).to_contain_text("Stopped")
    assert await figures.evaluate_all("(all) => all.every((e) => e.scrollWidth <= e.clientWidth)")
    await button(page, "More for Racer 7").click()
    await button(page, "Show only this board").click()
    await expect(boards(page)).to_contain_text(["Racer 7"])
    await expect(boards(page)).to_have_count(1)


async def test_each_page_passes_on_what_the_server_refuses(open_page):
    page = await open_page("/races/nothing", **STILL)
    await expect(page.get_by_role("alert")).to_contain_text("No race with that id has ended.")
    await page.goto("/races/nothing/ghosts")
    await expect(page.get_by_role("alert")).to_contain_text("No race with that id has ended.")
    await audit(page, page.get_by_role("alert"))
    await page.goto("/r/BBBBBB/history")
    await expect(page.get_by_role("alert")).to_contain_text("No history to show")


async def test_a_friend_is_seated_among_ghosts_without_being_sent_the_deal(
    open_page, client, ended
):
    permissions = ["clipboard-read", "clipboard-write"]
    sharer = await open_page(f"/races/{ended.race}", permissions=permissions, **STILL)
    await button(sharer, "Challenge a friend").click()
    await expect(sharer.get_by_text("Link copied")).to_be_visible()

    page, asked = await open_page(phone=True, **STILL), []
    page.on("request", lambda request: asked.append(request.url))
    shell = await page.goto(await sharer.evaluate("navigator.clipboard.readText()"))
    assert not re.search(r"deal 1\b", await shell.text(), re.IGNORECASE)
    await expect(page.get_by_text("The time to beat, set by Ann")).to_be_visible()
    await page.get_by_label("Your name").fill("Cy")
    await button(page, "Race this").click()
    await page.wait_for_url("**/r/*")
    async with client.enter(page.url.rpartition("/")[2]) as watcher:
        await watcher.until(lambda: watcher.room.phase != "lobby")
        seated = {each.name: each.bot for each in watcher.room.players}
    assert seated == {"Ann": "ghost", MARKUP: "ghost", "Cy": None}
    assert not [url for url in asked if url.endswith(f"api/v1/races/{ended.race}")]


async def test_a_replay_shows_a_racer_giving_up_at_that_moment_and_not_before(open_page, ended):
    async def a_minute_later(route):
        report = await (await route.fetch()).json()
        report["results"][1]["ended_ms"] += 60_000
        await route.fulfill(json=report)

    page = await open_page(**STILL)
    await page.route(f"**/api/v1/races/{ended.race}?*", a_minute_later)
    await page.goto(f"/races/{ended.race}#player={ended.players[1].id}")
    await expect(boards(page)).to_have_count(1)
    await page.get_by_role("slider").press("End")
    await expect(boards(page)).to_contain_text("Gave up")
    await page.keyboard.press("ArrowLeft")
    await expect(boards(page)).to_contain_text(f"{len(LOSING)} moves")


async def test_a_rooms_history_adds_up_exports_and_lets_the_host_void(open_page, client):
    async with racing(client, "Ann", MARKUP, grace=0, name="<i>Club") as race:
        ann, bo = race.seats
        await play(ann)
        await asyncio.gather(ann.finished(), bo.finished())
        await ann.start()
        await bo.started()
        await play(bo, solution())
        await ann.finished()

        page = await open_page(f"/r/{race.code}/history", **STILL)
        lines = page.get_by_role("table").locator("tbody tr")
        races = page.get_by_role("region", name="Races").get_by_role("listitem")
        await expect(page.get_by_role("heading", level=1)).to_have_text("<i>Club")
        await expect(lines.first.locator("td")).to_contain_text(["1", "2", "1", "1", "3", "0:"])
        await expect(races).to_contain_text([f"Race 2: {MARKUP} won", "Race 1: Ann won"])
        await expect(races.last.get_by_role("link")).to_have_attribute("href", f"races/{race.race}")
        await expect(races.get_by_role("button")).to_have_count(0)
        own_table = page.get_by_role("banner").get_by_role("link", name="Leaderboards")
        await expect(own_table).to_have_attribute("href", f"leaderboards?room={race.code}")

        token = json.dumps({"version": 1, "value": race.players[0].token})
        await page.evaluate("(t) => sessionStorage.setItem('freecell-race:tab-token', t)", token)
        await page.reload()
        await button(page, "Void race 1").click()
        await button(page, "Void it").click()
        await audit(page, races.last.get_by_text("Voided"))
        await expect(races.first).to_contain_text("Race 1:")  # As the exports number it.
        await page.get_by_role("button", name="Restore the race").click()
        await expect(races.first).to_contain_text("Race 2:")
        await button(page, "Void race 1").click()
        await button(page, "Void it").click()
        await expect(races.first).to_contain_text("Race 1:")
        assert ann.seat == "here"

    await page.get_by_role("combobox", name="Evening").select_option("All time")
    await expect(lines.first.locator("bdi")).to_have_text(MARKUP)
    await expect(lines.first.locator("td")).to_contain_text(["1", "1", "1", "1", "2", "0:"])
    sheet = await downloaded(page, page.get_by_role("link", name="All time as CSV"))
    assert [row["Points"] for row in csv.DictReader(sheet.splitlines())] == ["2", "1"]
    data = await downloaded(page, page.get_by_role("link", name="The latest evening as JSON"))
    assert [line["name"] for line in json.loads(data)["table"]] == [MARKUP, "Ann"]
