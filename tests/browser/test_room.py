"""A room between races: seats, readiness, settings and chat."""

from playwright.async_api import expect

from freecell_race.race.commands import Leave
from tests.browser.room import Room, board_after, hosted, race_against_bo
from tests.support.oracle import solution

BLOCK_STORAGE = """for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });
}"""


async def test_the_roster_shows_who_is_ready_and_who_is_away(open_page, client):
    ann = await Room.host(await open_page("/"), "Ann")
    async with client.enter(ann.code, await client.create_player("Bo")) as bo:
        await bo.join()
        await expect(ann.page.get_by_text("Bo is not ready yet.")).to_be_visible()
        await bo.ready()
        await expect(ann.player("Bo")).to_contain_text("Ready")
    await expect(ann.player("Bo")).to_contain_text("Away")
    await expect(ann.button("Start")).to_be_visible()
    await expect(ann.button("Ready")).to_be_hidden()


async def test_a_guest_can_be_ready_take_it_back_and_leave(open_page, client):
    async with hosted(client) as bo:
        ann = await Room.visit(await open_page(phone=True), bo.room.code.lower())
        await ann.sit("Ann")
        await expect(ann.button("More settings")).to_be_hidden()
        for ready, status in (True, "Waiting for Bo to start."), (False, "You are not ready yet."):
            await ann.button("Ready").tap()
            await expect(ann.text(status)).to_be_visible()
            await expect(ann.button("Ready")).to_have_attribute("aria-pressed", str(ready).lower())
            await bo.until(lambda ready=ready: bo.room.players[1].ready == ready)
        await ann.button("Leave seat").tap()
        await expect(ann.players).to_have_count(1)
        await ann.page.reload()
        await ann.button("Join in").tap()
        await expect(ann.page.get_by_label("Your name")).to_have_value("Ann")


async def test_the_first_race_waits_for_a_host_who_is_away_sending_the_link(open_page, client):
    ann = await Room.host(await open_page("/", phone=True), "Ann")
    await ann.button("QR code").tap()
    await expect(ann.dialog).to_contain_text("Restart the server with --lan")
    await ann.page.close()
    bo = await Room.visit(await open_page(), ann.code)
    await bo.sit("Bo")
    await expect(bo.player("Ann")).to_contain_text("Away")
    await bo.button("Ready").click()
    await expect(bo.text("Waiting for Ann, the host, to come back.")).to_be_visible()


async def test_the_hosts_settings_reach_the_room_and_a_refusal_stays_in_the_form(open_page, client):
    ann = await Room.host(await open_page("/"), "Ann")
    async with client.enter(ann.code, await client.create_player("Bo")) as bo:
        await bo.join()
        await ann.button("More settings").click()
        form = ann.page.get_by_role("dialog")
        await form.get_by_label("Variant").select_option("Eight Off")
        await form.get_by_label("Deal number").fill("1,234")
        await form.get_by_label("Time limit").select_option("10 minutes")
        await form.get_by_label("Allow undo").uncheck()
        await form.get_by_label("Seats").select_option("1")
        await ann.button("Save").click()
        await expect(form.get_by_role("alert")).to_contain_text("2 players are seated")
        await form.get_by_label("Seats").select_option("4")
        await ann.button("Save").click()
        await expect(form).to_be_hidden()
        rules = (
            "Eight Off on deal 1234. The race ends in 10 minutes, "
            "or 5 minutes after the first finish. No undo."
        )
        await expect(ann.page.get_by_text(rules)).to_be_visible()
        await bo.until(lambda: (bo.room.settings.cells, bo.room.settings.seats) == (8, 4))


async def test_a_full_room_says_so_and_a_spectator_can_still_chat(open_page, client):
    async with hosted(client, seats=1) as bo:
        cy = await Room.visit(await open_page(), bo.room.code)
        await cy.say("Next time!")
        await cy.page.get_by_role("dialog").get_by_label("Name").fill("Cy")
        await cy.page.keyboard.press("Enter")
        await expect(cy.messages).to_have_text(["Cy Next time!"])
        await expect(cy.text("Every seat is taken")).to_be_visible()
        await expect(cy.button("Take a seat")).to_be_disabled()
        await bo.command(Leave())
        await expect(cy.button("Take a seat")).to_be_enabled()


async def test_any_script_works_markup_stays_text_and_twins_are_told_apart(open_page, client):
    name = "<b>Zoë</b> 大輔 🦊"
    ann = await Room.host(await open_page("/", phone=True), name)
    async with client.enter(ann.code, await client.create_player(name)) as twin:
        await twin.join()
        await twin.say("<img src=x>" + "w" * 280)
        await expect(ann.players.locator("bdi")).to_have_text([name, f"{name} (2)"])
        await expect(ann.messages).to_contain_text([f"{name} (2) <img src=x>"])
    assert await ann.page.evaluate("document.documentElement.scrollWidth") == 390


async def test_a_refused_message_goes_back_into_the_field(open_page):
    ann = await Room.host(await open_page("/"), "Ann")
    await ann.say("x" * 301)
    await expect(ann.page.get_by_text("at most 300 characters, not 301")).to_be_visible()
    await expect(ann.message_field).to_have_value("x" * 301)


async def test_updates_take_neither_focus_nor_typing_nor_the_button_being_pressed(
    open_page, client
):
    ann = await Room.host(await open_page("/", phone=True), "Ann")

    async def commotion(round):
        for i in range(3):
            async with client.enter(ann.code, await client.create_player(f"P{round}{i}")) as guest:
                await guest.join()
                await guest.ready()
                await guest.say("hello")
        await expect(ann.messages).to_have_count(3 * round)

    await ann.message_field.press_sequentially("half a")
    await commotion(1)
    await ann.page.keyboard.type(" thought")
    await expect(ann.message_field).to_have_value("half a thought")

    await ann.button("Start").hover()
    await ann.page.mouse.down()
    await commotion(2)
    await ann.page.mouse.up()
    await expect(ann.heading).not_to_contain_text("Room")


async def test_a_spectators_typing_outlasts_a_whole_race(open_page, client):
    async with hosted(client) as bo:
        cy = await Room.visit(await open_page(), bo.room.code)
        await cy.message_field.press_sequentially("go")
        await bo.start()
        await expect(cy.heading).to_have_text("Live race")
        await bo.started()
        await bo.resign()
        await expect(cy.heading).to_have_text("Nobody finished")
        await cy.page.keyboard.type(" Bo")
        await expect(cy.message_field).to_have_value("go Bo")


async def test_the_link_is_copied_on_plain_http_too(open_page):
    page = await open_page(permissions=["clipboard-read"])
    await page.add_init_script(
        "window.clipboard = navigator.clipboard; delete Navigator.prototype.clipboard"
    )
    await page.goto("/")
    ann = await Room.host(page, "Ann")
    await ann.button("Copy").click()
    await expect(page.get_by_text("Link copied")).to_be_visible()
    assert await page.evaluate("clipboard.readText()") == page.url


async def test_with_storage_blocked_a_race_is_still_played_and_resumed(open_page, client):
    page = await open_page()
    await page.add_init_script(BLOCK_STORAGE)
    async with race_against_bo(client, page) as (ann, bo):
        await bo.resign()
        await ann.play(solution()[:3])
        await bo.until(lambda: len(bo.played) == 3)
        await page.goto("about:blank")
        await bo.until(lambda: not bo.room.players[1].present)
        await page.go_back()
        await ann.table.expect(board_after(solution()[:3]))
