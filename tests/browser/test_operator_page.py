"""From a player's report to the operator's answer, on phones."""

import secrets

from playwright.async_api import expect

from tests.browser.languages import PSEUDO, SMALL_PHONE, clipped_text, proofread
from tests.browser.room import Room
from tests.support.operator import link_secret
from tests.support.raw import RawSocket

SPAM = "<b>Cheap pills</b> at pills.example"


async def test_a_message_is_reported_and_the_operator_deals_with_it(
    open_page, client, server, redis_url
):
    name = f"Spammer {secrets.token_hex(2)}"
    spammer = await client.create_player(name)
    code = await client.create_room(spammer)
    async with RawSocket(server, code, spammer) as socket:
        await socket.send("chat", text=SPAM)
        await socket.next("chat")

    room = await Room.visit(await open_page(phone=True), code)
    await room.choose(name, "Report this message")
    await expect(room.dialog).to_contain_text(SPAM)
    await room.dialog.get_by_label("Spam or advertising").check()
    await room.button("Send report").click()
    await expect(room.text("Thank you.")).to_be_visible()

    link = f"/operator#key/{await link_secret(redis_url)}."
    preview = await open_page(link)
    await expect(preview.get_by_role("button", name="Sign in")).to_be_visible()
    page = await open_page(link, locale="de", **SMALL_PHONE)
    desk = Room(page)
    await desk.button("Sign in").click()
    await expect(desk.link(f"Room {code}")).to_be_visible()
    assert "key" not in page.url
    await page.get_by_role("link", name="Reports").click()
    case = page.locator("section", has_text=name)
    await expect(case).to_contain_text(SPAM)
    assert not await clipped_text(page)

    for action in "Remove", "Ban":
        await case.get_by_role("button", name=action).click()
        await desk.dialog.get_by_role("button", name=action).click()
    await expect(case.get_by_role("button", name="Lift ban")).to_be_visible()
    await expect(room.messages).to_have_count(0)
    await case.get_by_role("button", name="Done").click()
    await expect(case).to_have_count(0)

    await desk.link("Search").click()
    await page.get_by_label("Name, code or link").fill(name.lower())
    await desk.button("Search").click()
    await desk.link(name).click()
    await desk.button("Rename").click()
    await page.get_by_label("New name").fill("Reformed")
    await desk.dialog.get_by_role("button", name="Rename").click()
    await expect(page.get_by_role("heading", name="Reformed")).to_be_visible()
    await desk.link("Log").click()
    await expect(page.get_by_role("listitem").first).to_contain_text(f"{name} is now Reformed.")

    await desk.link("Live").click()
    await desk.button("Sign out").click()
    await expect(desk.text("You are not signed in")).to_be_visible()
    await preview.get_by_role("button", name="Sign in").click()
    await expect(preview.get_by_text("This link has been used")).to_be_visible()


async def test_a_name_is_reported_from_its_profile_in_any_language(open_page, client):
    player = await client.create_player("Rudolf")
    page = await open_page(f"/players/{player.id}", **PSEUDO)
    await page.locator(".report-link").click()
    await page.get_by_role("radio").last.check()
    await proofread(page, names=["Rudolf"])
    await page.get_by_role("dialog").locator("button.primary").click()
    await expect(page.locator(".toast")).to_be_visible()
    await proofread(page, names=["Rudolf"])


async def test_pages_hide_what_is_switched_off(open_page, strict_server):
    page = await open_page("/", base_url=strict_server.url)
    await page.get_by_text("More ways to play").click()
    await expect(page.get_by_role("button", name="Race a bot")).to_be_visible()
    await expect(page.get_by_role("button", name="Quick match")).to_be_hidden()
    room = await Room.host(page, "Ann")
    await expect(room.message_field).to_be_hidden()
    await room.choose("Settings")
    await expect(room.dialog.get_by_label("Allow undo and restart")).to_be_attached()
    await expect(room.dialog.locator("label[hidden]", has_text="List the room")).to_be_attached()
