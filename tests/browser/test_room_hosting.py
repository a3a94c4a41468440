"""What a host can do, and what the others see of it."""

import pytest
from playwright.async_api import expect

from freecell_race.race import commands
from freecell_race.race.refusal import Refusal
from tests.browser.audit import STILL, audit
from tests.browser.line import Line
from tests.browser.room import Room, hosted, hosting_bo
from tests.browser.watching import watch_path


async def test_a_preset_is_one_tap_and_a_lost_deal_gets_a_warning(open_page, client):
    async with hosting_bo(client, await open_page(phone=True, **STILL), deal=11982) as (ann, bo):
        await audit(ann.page, ann.text("Deal 11982 cannot be won"))
        await ann.choose("Relaxed")
        await expect(ann.page.get_by_role("button", pressed=True)).to_contain_text("Relaxed")
        await expect(ann.text("cannot be won")).to_have_count(0)
        await expect(ann.page.locator(".lobby-rules")).not_to_contain_text("leaderboard")
        await bo.until(lambda: bo.room.settings.hints and bo.room.settings.difficulty == "easy")

        await ann.choose("More settings")
        await ann.dialog.get_by_label("List the room").check()
        await ann.button("Save").click()
        await expect(ann.text("Listed on the home page")).to_be_visible()


@pytest.mark.parametrize("meta", ["lan-url", "public-url"])
async def test_an_invitation_and_its_qr_code_use_the_better_address(open_page, client, meta):
    page = await open_page(**STILL)
    await page.add_init_script(f"""new MutationObserver((_, observer) => {{
        if (!document.head) return;
        const tag = {{name: "{meta}", content: "http://club.test:8000/cards"}};
        document.head.append(Object.assign(document.createElement("meta"), tag));
        observer.disconnect();
    }}).observe(document, {{childList: true, subtree: true}})""")
    async with hosting_bo(client, page) as (ann, _):
        address = f"http://club.test:8000/cards/r/{ann.code}"
        await expect(page.get_by_label("Invitation link")).to_have_value(address)
        async with page.expect_request("**/qr?*") as drawing:
            await ann.button("QR code").click()
        assert (await drawing.value).post_data_json == {"text": address}
        await audit(page, ann.dialog.get_by_role("img"))
        await expect(ann.dialog).to_contain_text(ann.code)


async def test_the_host_mutes_bars_forgives_and_locks(open_page, client):
    async with hosting_bo(client, await open_page(**STILL)) as (ann, bo):
        await ann.choose("Options for Bo")
        await audit(ann.page, ann.button("Make host"))
        await ann.choose("Mute for everyone")
        await expect(ann.player("Bo").get_by_text("Muted")).to_be_visible()
        with pytest.raises(Refusal, match="muted"):
            await bo.say("Hello?")
        await ann.choose("Options for Bo", "Bar from the room", "Bar")
        await expect(ann.players).to_have_count(1)
        with pytest.raises(Refusal, match="barred"):
            await bo.join()

        await ann.choose("Host tools")
        await audit(ann.page, ann.button("Forgive"))
        await ann.choose("Forgive", "Unmute")
        await ann.dialog.get_by_label("Lock the room").check()
        await bo.until(lambda: bo.room.locked)
        await bo.say("Thanks")
        with pytest.raises(Refusal, match="locked"):
            await bo.join()


async def test_revoking_the_watch_only_link_cuts_off_its_watchers(open_page, client):
    async with hosting_bo(client, await open_page(**STILL)) as (ann, _):
        await ann.choose("Host tools")
        path = await ann.link("Watch-only link").get_attribute("href")
        await expect(ann.link("OBS overlay")).to_have_attribute("href", f"{path}/overlay")
        async with client.watch(path.removeprefix("w/")) as watcher:
            await expect(ann.text("1 watching")).to_be_visible()
            await ann.choose("Revoke links", "Revoke")
            with pytest.raises(Refusal):
                await watcher.until(lambda: False)
        await expect(ann.link("Big screen")).not_to_have_attribute("href", f"{path}/screen")


async def test_a_voided_round_is_played_again_and_a_countdown_can_be_called_off(open_page, client):
    async with hosting_bo(client, await open_page(**STILL), rounds=2) as (ann, bo):
        await ann.button("Start round 1").click()
        await bo.started()
        await ann.choose("Menu", "Host tools", "End the race", "End the race")
        await expect(ann.heading).to_have_text("The host ended the race")
        await expect(ann.results).to_contain_text(["Stopped", "Stopped"])
        await expect(ann.series).to_have_count(2)

        await ann.button("Back to lobby").click()
        await expect(ann.page.get_by_role("button", name="One race")).to_be_hidden()
        await ann.choose("More settings")
        await ann.dialog.get_by_label("Rounds").select_option("1")
        await ann.button("Save").click()
        await expect(ann.dialog).to_contain_text("End the series?")
        await ann.dialog.get_by_role("button", name="Cancel").click()
        await ann.page.get_by_role("dialog", name="Race settings").get_by_text("Cancel").click()
        await expect(ann.heading).to_have_text("Round 2 of 2 is next")
        await ann.button("Last results").click()
        await ann.choose("Host tools", "Void the last race", "Void it")
        await expect(ann.text("The host has voided this race.")).to_be_visible()
        await expect(ann.series).to_have_count(0)

        await ann.button("Next round").click()
        await ann.choose("More settings")
        await ann.dialog.get_by_label("Countdown").select_option("1 minute")
        await ann.button("Save").click()
        await ann.button("Start round 1").click()
        await audit(ann.page, ann.text("Round 1 of 2 · FreeCell · 2 racers"))
        await ann.button("Call off").click()
        await expect(ann.button("Start round 1")).to_be_visible()


async def test_a_series_in_which_everyone_was_excused_ends_without_a_winner(open_page, client):
    async with (
        hosted(client, rounds=2) as bo,
        client.enter(bo.room.code, await client.create_player("Cy")) as cy,
    ):
        await bo.command(commands.Leave())
        room = await Room.visit(await open_page(**STILL), bo.room.code)
        watcher = Room(await open_page(watch_path(bo), **STILL))
        await expect(watcher.heading).to_have_text("Waiting for players")
        for _ in range(2):
            await cy.join()
            await bo.start()
            await cy.started()
            await bo.command(commands.Remove(cy.room.players[0].id))
            await cy.finished()
        await bo.until(lambda: bo.room.series.complete and not bo.room.series.table)
        for each in room, watcher:
            await expect(each.text("Round 2 of 2")).to_be_visible()
            await expect(each.heading).to_have_text("Nobody finished")


async def test_someone_removed_or_barred_is_told_and_reconnecting_does_not_seat_them(
    open_page, client
):
    page = await open_page(phone=True, **STILL)
    line = await Line.to(page)
    async with hosted(client) as bo:
        ann = await Room.visit(page, bo.room.code)
        await ann.sit("Ann")
        her = (await bo.until(lambda: bo.room.players[1:]))[0].id
        await bo.command(commands.Remove(her))
        await audit(page, ann.text("The host has removed you"))
        await page.reload()
        await expect(ann.text("The host has removed you")).to_be_visible()
        await expect(ann.players).to_have_count(1)

        await ann.sit("Ann")
        await line.cut()
        await bo.command(commands.Bar(her))
        line.down = False
        await ann.wake()
        await audit(page, ann.page.get_by_role("heading", name="The host has barred you"))
        await expect(ann.button("Take a seat")).to_be_hidden()
        await expect(ann.players).to_have_count(1)
        await ann.say("Why?")
        await expect(ann.text("The host has barred you from this room.")).to_be_visible()

        await bo.command(commands.Bar(her, barred=False))
        await expect(ann.text("Join the race")).to_be_visible()
        await expect(ann.text("The host has")).to_have_count(0)
