"""Typing another name on a page that a friend's link opened."""

from playwright.async_api import expect

from tests.browser.audit import STILL, audit
from tests.browser.room import Room
from tests.support.races import racing


async def test_another_name_is_asked_about_before_anyone_is_renamed(open_page, client):
    async with racing(client, "Bo") as race:
        await race.seats[0].resign()
        await race.seats[0].finished()
    ann = await client.create_player("Ann")
    room = await Room.visit_as(await open_page(phone=True, **STILL), race.code, ann)
    page = room.page

    async def type_name(name, action):
        await expect(page.get_by_label("Your name")).to_have_value("Ann")
        await page.get_by_label("Your name").fill(name)
        await room.button(action).click()
        await expect(room.dialog).to_contain_text(f"You play as Ann, and you typed {name}.")

    await type_name("Cy", "Take a seat")
    await room.button("Close").click()
    await expect(room.text("You still play as Ann.")).to_be_visible()

    await page.goto(f"races/{race.race}/ghosts")
    await type_name("Cy", "Invite others first")
    await audit(page, room.dialog)
    await room.button("Play as another player").click()
    await expect(room.player("Cy")).to_be_visible()
    assert (await client.profile(ann.id)).player.name == "Ann"

    room = Room(page := await page.context.new_page())
    await page.goto(f"races/{race.race}/ghosts")
    await type_name("Anna", "Invite others first")
    await room.button("Change my name").click()
    await expect(room.player("Anna")).to_be_visible()
    assert (await client.profile(ann.id)).player.name == "Anna"
