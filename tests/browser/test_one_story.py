"""An evening with a removal, a drop-out, a void and a hand-over reads the same everywhere."""

import csv
from contextlib import AsyncExitStack

import httpx
from playwright.async_api import expect

from freecell_race.race.commands import HandOver, Remove, Void
from freecell_race.solver import solve
from tests.browser.audit import STILL
from tests.browser.room import Room
from tests.support.races import play


async def read(rows):
    """Each row of a table of results, as its place, its name and the word for how it ended."""
    return await rows.evaluate_all(
        """rows => rows.map((row) => [
            row.cells[0].innerText,
            row.querySelector("bdi").innerText,
            row.querySelector("td:last-child > small")?.innerText ?? "",
        ])"""
    )


class Screens:
    """A guest's room on a phone, the big screen, and a tab for the pages that look back."""

    def __init__(self, room, screen, tab):
        self.room, self.screen, self.tab = room, screen, tab

    async def agree_on(self, seat, headline, story):
        await seat.finished()
        await expect(self.room.page.locator(f'a[href^="races/{seat.race.id}"]')).to_be_visible()
        assert await read(self.room.results) == story
        rungs = self.screen.get_by_role("list", name="Results", include_hidden=True).locator("li")
        await expect(rungs.locator(".place")).to_have_text([row[0] or "–" for row in story])  # noqa: RUF001
        await expect(rungs.locator("bdi")).to_have_text([row[1] for row in story])
        await self.tab.goto(f"races/{seat.race.id}")
        await expect(Room(self.tab).heading).to_have_text(headline)
        assert await read(Room(self.tab).results) == story


async def start(host, seats):
    await host.start()
    for seat in seats:
        await seat.started()
    return solve(host.game.board).moves


async def test_three_rounds_read_the_same_on_every_screen(open_page, client, server):
    people = {name: await client.create_player(name) for name in ("Ann", "Bo", "Cy", "Di")}
    code = await client.create_room(people["Ann"], rounds=3, countdown=0, autoplay=False)
    async with AsyncExitStack() as stack:
        ann, bo, cy, di = [
            await stack.enter_async_context(client.enter(code, each)) for each in people.values()
        ]
        for seat in ann, bo, cy, di:
            await seat.join()
        guest = await Room.visit(await open_page(phone=True, **STILL), code)
        await guest.button("Just watch").click()
        screen = await open_page(f"w/{ann.room.hosting.watch_key}/screen", **STILL)
        screens = Screens(guest, screen, tab := await open_page(**STILL))

        # Ann removes Cy, who is ahead of her, and finishes first.
        line = await start(ann, [ann, bo, cy, di])
        await play(cy, line[:-1])
        await ann.command(Remove(people["Cy"].id))
        await play(ann, line)
        await expect(guest.racer("Ann")).to_contain_text("Forfeited")
        await expect(guest.racer("Cy")).to_contain_text("Removed")
        await play(bo, line)
        await di.resign()
        story = [["1", "Bo", ""], ["2", "Di", "Gave up"], ["", "Ann", "Forfeited"]]
        await screens.agree_on(bo, "Bo won", [*story, ["", "Cy", "Removed"]])

        # This one is voided, and Ann hands the room to Bo.
        await cy.join()
        await play(ann, await start(ann, [ann, bo, cy, di]))
        for seat in bo, cy, di:
            await seat.resign()
        await ann.finished()
        await ann.command(Void(ann.race.id))
        await ann.command(HandOver(people["Bo"].id))

        # Di drops out, and is away for the two rounds that are left.
        await di.__aexit__()
        await bo.until(lambda: not bo.room.players[2].present or None)
        for winner, second, third in (cy, bo, ann), (bo, cy, ann):
            line = await start(bo, [ann, bo, cy])
            await play(winner, line)
            await play(second, line)
            await third.resign()
            one, two = ("Cy", "Bo") if winner is cy else ("Bo", "Cy")
            story = [["1", one, ""], ["2", two, ""], ["3", "Ann", "Gave up"], ["", "Di", "Away"]]
            await screens.agree_on(bo, f"{one} won", story)

    await expect(guest.heading).to_have_text("Bo won the series")
    await expect(Room(screen).heading).to_have_text("Bo won the series")
    points = [("Bo", "8"), ("Cy", "5"), ("Ann", "3"), ("Di", "2")]
    await tab.goto(f"r/{code}/history")
    for rows in guest.series, tab.get_by_role("region", name="Table").locator("tbody tr"):
        await expect(rows.locator("bdi")).to_have_text([name for name, _ in points])
    await expect(guest.series.locator("td:last-child")).to_have_text([won for _, won in points])
    await expect(tab.get_by_role("region", name="Races").get_by_role("listitem")).to_contain_text(
        ["Race 3: Bo won", "Race 2: Cy won", "Voided", "Ann: ForfeitedCy: Removed"]
    )
    async with httpx.AsyncClient(verify=False) as http:
        sheet = await http.get(f"{server.url}/api/v1/rooms/{code}/table.csv?of=series")
    columns = ["Name", "Points", "Wins", "Round 1", "Round 2", "Round 3"]
    rows = csv.DictReader(sheet.content.decode("utf-8-sig").splitlines())
    assert [[row[column] for column in columns] for row in rows] == [
        ["Bo", "8", "2", "3", "2", "3"],
        ["Cy", "5", "1", "", "3", "2"],
        ["Ann", "3", "0", "1", "1", "1"],
        ["Di", "2", "0", "2", "", ""],
    ]
    for name, races in {
        "Ann": ["3rd of 3", "3rd of 3", "1st of 4", "Forfeited"],
        "Bo": ["1st of 3", "2nd of 3", "2nd of 4", "1st of 3"],
        "Cy": ["2nd of 3", "1st of 3", "2nd of 4", "Removed"],
        "Di": ["Away", "Away", "2nd of 4", "2nd of 3"],
    }.items():
        await tab.goto(f"players/{people[name].id}")
        recent = tab.get_by_role("region", name="Recent races").get_by_role("link")
        await expect(recent).to_contain_text(races)
