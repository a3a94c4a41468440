"""axe finds nothing serious in any state of the race pages, light or dark."""

from tests.browser.audit import STILL, audit
from tests.browser.line import Line
from tests.browser.room import Room, hosted
from tests.support.oracle import solution
from tests.support.races import play


async def test_the_pages_around_a_room(open_page):
    page = await open_page("/?race=0", **STILL)
    await page.get_by_text("Settings").click()
    await audit(page, page.get_by_label("Seats"))
    for path, words in [
        ("/leaderboards?cells=1", "Nobody here yet"),
        ("/r/BBBBBB", "No such room"),
        ("/nowhere", "No such page"),
    ]:
        await page.goto(path)
        await audit(page, page.get_by_text(words))


async def test_a_lobby_and_its_dialogs(open_page, client):
    ann = await Room.host(await open_page("/", **STILL), "Ann")
    async with client.enter(ann.code, await client.create_player("Bo")) as bo:
        await bo.join()
        await bo.ready()
        await bo.say("Hello")
        await audit(ann.page, ann.messages)
        await ann.button("More settings").click()
        await audit(ann.page, ann.button("Save"))
        second = await ann.another_tab()
        await audit(second.page, second.button("Play here"))
        await second.button("Join as another player").click()
        await audit(second.page, second.page.get_by_role("dialog"))


async def test_a_countdown(open_page, client):
    async with hosted(client, countdown=60) as bo:
        ann = await Room.visit(await open_page(**STILL), bo.room.code)
        await ann.sit("Ann")
        await ann.button("Ready").click()
        await audit(ann.page, ann.page.get_by_role("button", pressed=True))
        await bo.start()
        await audit(ann.page, ann.page.get_by_role("timer"))


async def test_a_race_from_the_door_to_the_leaderboard(open_page, client):
    page = await open_page(phone=True, **STILL)
    line = await Line.to(page)
    async with hosted(client) as bo:
        ann = await Room.visit(page, bo.room.code)
        await audit(page, ann.button("Take a seat"))
        await ann.sit("Ann")
        await bo.start()
        await bo.started()
        await play(bo, solution())
        await audit(page, page.locator(".time-left.pressing:visible"))

        cy = await Room.visit(await open_page(**STILL), ann.code)
        await cy.button("Just watch").click()
        await cy.racer("Ann").get_by_role("button").click()
        await audit(cy.page, cy.button("Join in"))

        await line.cut()
        await audit(page, page.get_by_text("Reconnecting"))
        line.down = False
        await ann.wake()
        await ann.table.give_up()
        await audit(page, ann.button("Rematch"))
        await page.goto("/leaderboards?board=moves&deal=1")
        await audit(page, page.get_by_role("table"))
