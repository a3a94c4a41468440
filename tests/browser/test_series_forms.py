"""A knockout and a race in teams, as a phone, a desktop and the big screen see them."""

import re

from playwright.async_api import expect

from tests.browser.audit import STILL, audit
from tests.browser.languages import PSEUDO, proofread
from tests.browser.room import Room, hosting_bo
from tests.support.oracle import solution
from tests.support.races import play

NAMES = ["Ann", "Bo", "Cy", "CSV", "JSON"]


async def choose_format(host, label):
    await host.button("More settings").click()
    await host.dialog.get_by_label("Format").select_option(label=label)
    await host.dialog.get_by_role("button", name="Save").click()
    await expect(host.page.get_by_role("dialog")).to_have_count(0)


async def onlookers(open_page, host):
    """Opens the big screen, and the room in the pseudo-language."""
    await host.choose("Host tools")
    path = await host.link("Big screen").get_attribute("href")
    await host.page.keyboard.press("Escape")
    return await open_page(path, **STILL), await open_page(f"r/{host.code}", **PSEUDO)


def rows(page, table):
    return page.get_by_role("table", name=table, exact=True).locator("tbody tr")


async def test_a_knockout_from_the_first_round_to_its_winner(open_page, client):
    async with hosting_bo(client, await open_page(**STILL), grace=0) as (ann, bo):
        cy = await Room.visit(await open_page(phone=True, **STILL), ann.code)
        await cy.sit("Cy")
        screen, foreign = await onlookers(open_page, ann)
        await choose_format(ann, "Knockout")
        await expect(ann.button("Add a bot")).to_be_visible()
        await expect(cy.text("each round puts out the slowest")).to_be_visible()
        await ann.button("Start round 1").click()
        await bo.started()
        await ann.table.ready()
        await play(bo, solution()[:-1])
        for move in solution()[:10]:
            await ann.table.key_move(move)
        await expect(cy.button("In danger")).to_be_visible()
        await expect(screen.locator(".course .endangered")).to_contain_text("Cy")
        await play(bo, solution()[-1:])

        await expect(
            cy.text("You are out. Stay to watch and chat. 2 are still in.")
        ).to_be_visible()
        await expect(cy.button("Next round")).to_be_hidden()
        await expect(screen.get_by_text("Cy is out. 2 are still in.")).to_be_visible()
        await expect(foreign.locator(".results-outcome")).to_contain_text("Cy")
        await proofread(foreign, names=[*NAMES, ann.code])
        await audit(cy.page, cy.heading)
        await cy.button("Back to lobby").click()
        await expect(cy.heading).to_have_text("Knockout final")
        await expect(cy.button("Ready")).to_be_hidden()
        await expect(ann.player("Cy")).to_contain_text("Out")
        await expect(ann.button("Add a bot")).to_be_hidden()

        await ann.button("Next round").click()
        await bo.ready()
        await expect(cy.heading).to_have_text("You are out")
        await expect(cy.text("You have a seat for the next race")).to_be_hidden()
        await cy.say("Go, Bo!")
        await bo.started()
        await play(bo)
        await expect(ann.heading).to_have_text("Bo won the knockout, you came 2nd")
        await expect(screen.get_by_role("heading", level=1)).to_have_text("Bo won the knockout")
        await expect(rows(cy.page, "Knockout")).to_contain_text(
            ["Winner", "Out in round 2", "Out in round 1"]
        )
        past = await open_page(f"r/{ann.code}/history", phone=True)
        await expect(past.get_by_text("Won the knockout: Bo")).to_be_visible()


async def test_uneven_teams_choose_sides_and_race_a_series(open_page, client):
    async with hosting_bo(client, await open_page(**STILL), grace=0, rounds=2) as (ann, bo):
        cy = await Room.visit(await open_page(phone=True, **STILL), ann.code)
        await cy.sit("Cy")
        screen, foreign = await onlookers(open_page, ann)
        await expect(cy.button("Teams")).to_be_hidden()
        await choose_format(ann, "2 teams")
        await cy.choose("Teams")
        await cy.dialog.get_by_role("group", name="Team for Cy").get_by_label("Hearts").click()
        await expect(ann.player("Cy").get_by_role("img", name="Hearts")).to_be_visible()
        await expect(cy.dialog.get_by_role("status")).to_have_text("Spades 1 · Hearts 2")
        await audit(cy.page, cy.dialog)
        await ann.choose("Teams", "Balance the teams")
        await expect(cy.dialog.get_by_role("status")).to_have_text("Spades 2 · Hearts 1")
        await ann.page.keyboard.press("Escape")

        await ann.button("Start round 1").click()
        await bo.started()
        await play(bo)
        await expect(rows(cy.page, "Teams")).to_have_text(
            [re.compile(r"Hearts\s*Bo\s*100"), re.compile(r"Spades\s*Ann and Cy\s*0")]
        )
        await expect(foreign.locator(".results .team-table")).to_be_visible()
        await proofread(foreign, names=[*NAMES, ann.code])
        for room in ann, cy:
            await room.button("Next round").click()
        await bo.ready()
        await bo.started()
        await play(bo)
        await expect(rows(cy.page, "Teams in the series").first).to_contain_text("200")
        await expect(cy.text("Team Hearts won.").first).to_be_visible()
        await expect(screen.get_by_role("list", name="Teams")).to_contain_text("200 pts")
        await audit(cy.page, cy.heading)
        past = await open_page(f"r/{ann.code}/history", phone=True)
        await expect(rows(past, "Teams").first).to_contain_text("200")
        await past.get_by_role("link", name="Race 1").click()
        await expect(rows(past, "Teams").first).to_contain_text("100")
