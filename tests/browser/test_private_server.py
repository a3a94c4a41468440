"""A private server with a name of its own, as friends meet it."""

from playwright.async_api import expect

from tests.browser.audit import STILL, audit
from tests.browser.languages import PSEUDO, proofread
from tests.browser.room import Room
from tests.browser.test_offline import ALLOWED, KEPT_IN
from tests.browser.test_proxies import deployed
from tests.support.cli import run
from tests.support.nginx import nginx
from tests.support.private import CODE, CONTACT, NAME, WAY_IN
from tests.support.server import Server


async def type_code(page, code):
    await page.locator("input[name=code]").fill(code)
    await page.keyboard.press("Enter")


async def test_under_a_path_one_friend_types_the_code_and_the_others_tap_a_link(private, open_page):
    with nginx(deployed(private)) as proxy:
        root = f"{proxy.url}/freecell"
        page = await open_page(f"{root}/", ignore_https_errors=True, **STILL)
        await type_code(page, "red table")
        await audit(page, page.get_by_text("That access code is wrong"))
        await type_code(page, "Green table 42")
        ann = await Room.host(page, "Ann")
        assert (await page.title()).endswith(f" · {NAME}")
        invitation = await page.get_by_label("Invitation link").input_value()
        assert invitation == f"{root}{WAY_IN}/r/{ann.code}"
        async with page.expect_request("**/qr?*") as drawing:
            await ann.button("QR code").click()
        assert (await drawing.value).post_data_json == {"text": invitation}

        bo = Room(await open_page(phone=True, ignore_https_errors=True))
        referers = []
        bo.page.on("request", lambda request: referers.append(request.headers.get("referer", "")))
        await bo.page.goto(invitation)
        await bo.sit("Bo")
        await expect(ann.player("Bo")).to_be_attached()
        assert bo.page.url == page.url
        assert not [referer for referer in referers if CODE in referer]

        await bo.page.goto(f"{root}/me")
        await bo.page.get_by_role("button", name="Link a device").click()
        link = await bo.page.locator(".secret").inner_text()
        for address in (link, link.replace(WAY_IN, "")):
            tablet = await open_page(address, ignore_https_errors=True)
            if address != link:
                await type_code(tablet, CODE)
            await expect(tablet.get_by_role("heading")).to_have_text("Play here as Bo?")


async def test_the_form_and_the_page_about_are_translated_and_show_the_operators_words(
    private, open_page
):
    page = await open_page(f"{private.url}/how-to-play", **PSEUDO)
    await proofread(page)
    await type_code(page, CODE)
    await page.locator("footer a[href=about]").click()
    notes = page.locator(".about-notes")
    await expect(notes).to_contain_text("Be kind. <script>alert(1)</script>")
    await expect(notes.get_by_role("link")).to_have_text(["Our club"])
    await expect(page.get_by_role("main").get_by_role("link", name=CONTACT)).to_have_attribute(
        "href", f"mailto:{CONTACT}"
    )
    await audit(page, notes)
    await notes.evaluate("(notes) => notes.remove()")
    await proofread(page, names=[NAME, CONTACT, "FreeCell Race", "discord.com", "hooks.slack.com"])


async def test_the_operators_link_carries_the_code(private, open_page):
    where = "--data-dir", private.data_dir, "--public-url", private.url
    page = await open_page(run("operator", *where, "--access-code", CODE).stdout.split()[-1])
    await page.get_by_role("button", name="Sign in").click()
    await expect(page.get_by_role("link", name="Reports")).to_be_visible()


async def test_an_installed_app_asks_for_a_changed_code_and_returns_to_its_seat(
    redis_url, open_page
):
    with Server("--redis", redis_url, "--access-code", CODE) as server:
        page = await open_page(server.url + WAY_IN, **ALLOWED)
        await page.evaluate(KEPT_IN, "en")
        room = await Room.host(page, "Ann")
        server.stop()
        server.command[-1] = "another-code"
        server.start()
        await type_code(page, "another code")
        await expect(room.button("Leave seat")).to_be_visible()
        assert "/access/another-code/r/" in await page.get_by_label("Invitation link").input_value()
