"""Staying one player, and ceasing to be one, on the account and link pages."""

import json
import re

import pytest
from playwright.async_api import expect

from freecell_race.store.store import open_database
from tests.browser.audit import STILL, audit
from tests.browser.league import League, button, link


@pytest.fixture
async def league(server, redis_url):
    async with open_database(redis_url) as database:
        league = League(server, database)
        await league.enrol("Ann", "<i>Bo</i>")
        yield league


@pytest.fixture
async def ann(league, open_page):
    return await league.visit(open_page, "Ann", "/me")


async def downloaded(page, words):
    async with page.expect_download() as pending:
        await button(page, words).click()
    return (await (await pending.value).path()).read_text()


async def test_a_name_may_be_in_any_script_but_must_show(ann):
    name = ann.get_by_label("Your name")
    await audit(ann, name)
    for hidden in "\u3164\u200b", "Ann\u202eevil":
        await name.fill(hidden)
        await name.press("Enter")
        await expect(ann.get_by_role("alert")).to_contain_text("name")
        await expect(name).to_have_value(hidden)
    await name.fill("Zoë 山田 🃏 <b>")
    await name.press("Enter")
    await expect(ann.get_by_text("Name changed")).to_be_visible()
    await link(ann, "Your profile").click()
    await expect(ann.get_by_role("heading", level=1)).to_have_text("Zoë 山田 🃏 <b>")


async def test_a_link_is_spent_only_by_a_tap_and_can_be_taken_back(ann, league, open_page):
    await button(ann, "Link a device").click()
    await audit(ann, ann.get_by_role("img", name="QR code"))
    address = await ann.get_by_text("/link#").inner_text()
    await button(ann, "Close").click()
    await ann.goto(address)
    await expect(ann.get_by_text("You already play here as Ann")).to_be_visible()

    phone = await league.visit(open_page, "<i>Bo</i>", f"{address}.", phone=True)
    await audit(phone, phone.get_by_text("<i>Bo</i> has no recovery key"))
    await button(phone, "Make a key first").click()
    key = await phone.locator(".recovery-key").inner_text()
    assert (await league.store.players.by_recovery_key(key)).name == "<i>Bo</i>"
    await button(phone, "Close").click()
    await button(phone, "Link this device").click()
    await expect(phone.get_by_text("You now play here as Ann")).to_be_focused()

    await ann.reload()
    await expect(ann.get_by_text("This link does not work")).to_be_visible()
    await link(ann, "Your account").click()
    await expect(ann.get_by_text("on 1 other device")).to_be_visible()
    await button(ann, "Sign out elsewhere").click()
    await button(ann, "Sign them out").click()
    await expect(ann.get_by_text("signed in only here")).to_be_visible()
    await expect(button(ann, "Sign out elsewhere")).to_be_focused()
    await phone.reload()
    await expect(phone.get_by_text("You were signed out from another device")).to_be_visible()


async def test_a_key_is_copied_from_a_dialog_over_another_on_plain_http(ann):
    await ann.evaluate("delete Navigator.prototype.clipboard")
    for words in "Use a key", "Make a key first", "Copy key":
        await button(ann, words).click()
    shown = ann.get_by_role("dialog", name="Your recovery key")
    await expect(shown.get_by_role("status")).to_have_text("Key copied")
    key = await shown.locator(".recovery-key").inner_text()
    await button(shown, "Close").click()
    field = ann.get_by_role("textbox", name="Recovery key")
    await field.press("ControlOrMeta+v")
    await expect(field).to_have_value(key)


async def test_a_saved_key_brings_a_player_back(ann):
    await button(ann, "Make a key").click()
    await audit(ann, ann.get_by_role("dialog"))
    saved = await downloaded(ann, "Save as a file")
    await button(ann, "Close").click()
    await expect(button(ann, "Make a new key")).to_be_focused()
    await button(ann, "Sign out here").click()
    await button(ann, "Sign out").click()
    await expect(ann.get_by_text("You are not signed in")).to_be_visible()

    await button(ann, "Use a key").click()
    key = ann.get_by_role("textbox", name="Recovery key")
    await key.fill(saved[:20])
    await key.press("Enter")
    await expect(ann.get_by_role("alert")).to_contain_text("six groups of four")
    await key.fill(saved)
    await key.press("Enter")
    await expect(ann.get_by_label("Your name")).to_have_value("Ann")


async def test_a_browser_that_keeps_no_cookie_is_linked_for_the_tab(league, open_page):
    async def without_cookie(route):
        answer = await route.fetch()
        await page.context.clear_cookies()
        await route.fulfill(json=await answer.json())

    secret = await league.store.players.new_link(league.ids["Ann"])
    page = await open_page(f"/link#{secret}", **STILL)
    await page.route("**/sign-in?*", without_cookie)
    await button(page, "Link this device").click()
    await link(page, "Your account").click()
    await expect(page.get_by_label("Your name")).to_have_value("Ann")


async def test_a_banned_player_is_told_and_can_still_download_and_delete(ann, league):
    players, player = league.store.players, league.ids["Ann"]
    await players.set_banned(player, banned=True)
    await ann.goto("/daily")
    await expect(ann.get_by_text("has banned you")).to_be_visible()
    await ann.goto("/me")
    await expect(ann.get_by_text("has banned you")).to_be_visible()
    await expect(ann.get_by_role("main").get_by_role("button")).to_have_text(
        [re.compile(words) for words in ("Sign out here", "Download", "Delete")]
    )
    data = json.loads(await downloaded(ann, "Download my data"))
    assert data["account"]["player"] == {"id": player, "name": "Ann"}

    await button(ann, "Delete my player").click()
    await button(ann, "Cancel").click()
    await expect(ann.get_by_role("dialog", include_hidden=True)).to_have_count(0)
    assert await players.get(player)
    await button(ann, "Delete my player").click()
    await button(ann, "Delete for good").click()
    await expect(ann.get_by_text("You are not signed in")).to_be_focused()
    assert await players.get(player) is None
