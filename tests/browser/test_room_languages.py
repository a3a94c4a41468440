"""A room's screens and dialogs have no stray English, and their text fits a small phone."""

from playwright.async_api import expect

from freecell_race.race import commands
from tests.browser.audit import STILL
from tests.browser.languages import PSEUDO, listen, proofread, said
from tests.browser.room import Room, hosted
from tests.support.races import KNOWN_DEAL, play

NAMES = ["Ann", "Bo", "CSV", "JSON"]


class ProofreadRoom(Room):
    """Finds things by their English, and proofreads the page at each."""

    async def check(self, sign):
        await expect(sign).to_be_visible()
        # Above the cards, a bot's name and badge are cut short like anyone's name.
        await proofread(self.page, [*NAMES, self.code, said("Casual bot"), said("Bot")])

    async def sees(self, text, **values):
        await self.check(self.text(said(text, **values)).first)

    async def press(self, text, **values):
        button = self.button(said(text, **values)).last
        await self.check(button)
        await button.click()

    async def close_dialog(self):
        await self.check(self.dialog)
        await self.page.keyboard.press("Escape")

    async def end_race(self):
        for button in ["Menu", "Host tools", "End the race"]:
            await self.press(button)
        await self.sees("End the race?")
        await self.press("End the race")

    async def sit(self, name):
        await listen(self.page)
        await self.page.get_by_label(said("Your name")).fill(name)
        await self.press("Take a seat")
        await self.sees("Leave seat")


async def test_a_hosts_evening_is_translated_from_lobby_to_podium(open_page, client):
    host = await client.create_player("Ann")
    code = await client.create_room(host, **KNOWN_DEAL, rounds=2, hints=True)
    ann = await ProofreadRoom.visit_as(await open_page(**PSEUDO, **STILL), code, host)
    await ann.sit("Ann")
    for opener in ["QR code", "Rules", "More settings", "Host tools"]:
        await ann.press(opener)
        await ann.close_dialog()
    await ann.press("Add a bot")
    await ann.check(ann.dialog)
    await ann.dialog.locator(".choices button").first.click()
    await ann.press("Options for {name}", name=said("Casual bot"))
    await ann.close_dialog()

    async with client.enter(code, await client.create_player("Bo")) as bo:
        await bo.join()
        await bo.say("1, 2, 3")
        await ann.sees("{name} is not ready yet.", name="Bo")
        await ann.press("Options for {name}", name="Bo")
        await ann.press("Bar from the room")
        await ann.close_dialog()

        await ann.press("Start round {round}", round=1)
        await bo.started()
        await ann.table.ready()
        await ann.page.locator(".rivals-place").click()
        await ann.close_dialog()
        await play(bo)
        await ann.end_race()
        await bo.finished()
        await bo.rematch()
        await ann.sees("{name} is ready for round {round}.", name="Bo", round=2)
        await ann.sees("Copy results")
        await ann.page.locator(".results-ways button").last.click()
        await ann.close_dialog()
        await ann.press("Back to lobby")

        await ann.press("Start round {round}", round=2)
        await bo.started()
        await play(bo)
        await ann.end_race()
        await ann.sees("Final table")


async def test_what_a_guest_is_told_and_refused_is_translated(open_page, client):
    page = await open_page(**PSEUDO, **STILL)
    await (await ProofreadRoom.visit(page, "BCDFGH")).sees("No such room")
    async with hosted(client) as bo:
        ann = await ProofreadRoom.visit(page, bo.room.code)
        await ann.sit("Ann")
        await ann.press("Warm up")
        await ann.table.ready()
        await ann.press("Back to lobby")

        me = await bo.until(lambda: next((p.id for p in bo.room.players if p.name == "Ann"), None))
        await bo.command(commands.Mute(me))
        await expect(page.get_by_placeholder(said("The host has muted you"))).to_be_visible()
        await ann.press("Applause")
        await ann.check(page.locator(".chat .problem:not(:empty)"))

        second = await ProofreadRoom.visit(await page.context.new_page(), ann.code)
        await second.press("Join as another player")
        await second.close_dialog()
        await second.page.close()
        await bo.command(commands.Bar(me))
        await ann.sees("The host has barred you")
        await ann.press("Just watch")
        await ann.sees("You are watching.")
