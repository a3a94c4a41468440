"""A club night from the invitation to the podium, with axe at every screen."""

import csv
import json
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from freecell_race.solver import solve
from tests.browser.audit import STILL, audit
from tests.browser.room import Room
from tests.support.races import play

REGULARS = ["Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Maximiliana Hohenberg"]


async def race(seats):
    """The first three finish, in that order, and the rest give up."""
    for seat in seats:
        await seat.started()
    line = solve(seats[0].game.board).moves
    for seat in seats[:3]:
        await play(seat, line)
    for seat in seats[3:]:
        await seat.resign()


async def downloaded(room, name):
    async with room.page.expect_download() as download:
        await room.link(name).click()
    return (await (await download.value).path()).read_text(encoding="utf-8-sig")


@pytest.mark.long
@pytest.mark.timeout(600)  # Three browsers and five audits, on a machine that may be busy.
async def test_twelve_play_three_rounds_as_one_comes_late_one_drops_out_and_the_host_leaves(
    open_page, client
):
    ann = await Room.host(await open_page("/", **STILL), "Ann")
    await ann.choose("Club night")
    await expect(ann.button("Start round 1")).to_be_visible()
    await ann.choose("More settings")
    await ann.dialog.get_by_label("Room name").fill("Thursday club")
    await ann.dialog.get_by_label("Countdown").select_option("0 seconds")
    await ann.dialog.get_by_label("Send safe cards home").uncheck()
    await ann.button("Save").click()
    invitation = await ann.page.get_by_label("Invitation link").input_value()
    bo = Room(await open_page(invitation, phone=True, **STILL))
    await bo.sit("Bo")
    await expect(bo.heading).to_have_text("Thursday club")

    async with AsyncExitStack() as stack:
        seats = []
        for name in REGULARS:
            entering = client.enter(ann.code, await client.create_player(name))
            seats.append(await stack.enter_async_context(entering))
            await seats[-1].join()
            await seats[-1].ready()
        await seats[0].say("Evening, all")
        await bo.button("Ready").tap()
        await audit(ann.page, ann.text("Everyone here is ready."))
        await expect(ann.message_field).to_be_in_viewport(ratio=1)
        await ann.button("Start round 1").click()

        # Round 1: Cy comes late, and watches.
        await expect(bo.heading).to_have_text("FreeCell · Round 1 of 3")
        cy = Room(await open_page(invitation, **STILL))
        await cy.sit("Cy")
        await expect(cy.player("Cy")).to_contain_text("Next race")
        await audit(cy.page, cy.text("You have a seat for the next race."))
        await race(seats)
        for room in (ann, bo):
            await room.table.give_up()
        await expect(bo.heading).to_have_text("Dee won, you came 4th")
        await expect(bo.series.first.get_by_role("cell")).to_have_text(["1", "1", "11"])
        await audit(bo.page, bo.link("Learn from it"))

        # Round 2: one has dropped out, and the host starts without her.
        await seats.pop().__aexit__()
        await ann.button("Next round").click()
        await expect(ann.heading).to_have_text("Round 2 of 3 is next")
        await expect(ann.series.first).to_be_in_viewport()
        await audit(ann.page, ann.button(f"Start without {REGULARS[-1]}"))
        await ann.choose("Start without")
        await expect(cy.heading).to_have_text("FreeCell · Round 2 of 3")
        await race(seats)
        for room in (ann, bo, cy):
            await room.table.give_up()
        await expect(cy.results).to_have_count(11)
        await expect(cy.text("After round 2 of 3")).to_be_visible()

        # Round 3: the host goes home, and it starts when the rest are ready. The one who
        # dropped out still has a seat, but is excused, so beating her earns nothing.
        await ann.button("Leave seat").click()
        await ann.choose("Options for Bo", "Make host", "Make host")
        await expect(bo.player("Bo")).to_contain_text("Host")
        await ann.page.close()
        for seat in seats:
            await seat.rematch()
        for room in (bo, cy):
            await room.button("Next round").click()
        await race(seats)
        await bo.choose("Menu", "Host tools", "End the race", "End the race")

        for room in (bo, cy):
            await expect(room.heading).to_have_text("Dee won the series")
            await expect(room.page.locator(".results")).to_contain_text(
                "The host ended the race.", use_inner_text=True
            )
        away = cy.results.filter(has_text=REGULARS[-1])
        await expect(away.locator("td")).to_have_text(["", "", "Away"])
        steps = cy.page.get_by_role("list", name="Podium").get_by_role("listitem")
        await expect(steps).to_have_text(["Dee1 32 points", "Eli2 29 points", "Fay3 26 points"])
        await audit(bo.page, bo.button("Finish my game"))
        await expect(cy.series.filter(visible=True)).to_have_count(6)
        await cy.button("Show all 12").click()
        await expect(cy.series.filter(visible=True)).to_have_count(12)

    sheet = list(csv.DictReader((await downloaded(cy, "Export CSV")).splitlines()))
    assert (len(sheet), sheet[0]["Name"], sheet[0]["Round 3"]) == (12, "Dee", "10")
    played = {
        line["name"]: line["played"]
        for line in json.loads(await downloaded(cy, "Export JSON"))["table"]
    }
    assert (played["Ann"], played["Bo"], played["Cy"]) == (2, 3, 2)
