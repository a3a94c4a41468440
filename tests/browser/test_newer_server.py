"""A page whose server sends values and messages that came after its scripts."""

import json

from playwright.async_api import expect

from tests.browser.room import Room, hosted
from tests.support.oracle import solution
from tests.support.races import play


async def translate_frames(page, replacements):
    """Rewrites what the server sends, and adds a message of a new type. Gives the sockets' URLs."""
    urls = []

    def carry(page_end):
        def forward(frame):
            for old, new in replacements.items():
                frame = frame.replace(old, new)
            page_end.send(json.dumps(json.loads(frame) | {"mood": "good"}))
            page_end.send('{"type": "fireworks", "colour": "red"}')

        urls.append(page_end.url)
        page_end.connect_to_server().on_message(forward)

    await page.route_web_socket("**/socket*", carry)
    return urls


async def test_new_kinds_outcomes_fields_and_messages_are_passed_over(open_page, client):
    page, requests = await open_page(), []
    page.on("request", lambda request: requests.append(request.url))
    later = {
        '"friends"': '"cup"',
        '"resigned"': '"eliminated"',
        '"counts":"deal"': '"counts":"cup"',
    }
    sockets = await translate_frames(page, later)
    async with hosted(client) as bo:
        ann = await Room.visit(page, bo.room.code)
        await ann.sit("Ann")
        await bo.start()
        await bo.started()
        await play(bo, solution()[:3])
        await bo.resign()
        await ann.play(solution()[:1])
        await bo.until(lambda: len(bo.played) == 4)
        await expect(page.locator("body")).not_to_contain_text("undefined")
        await ann.table.give_up()
        await expect(ann.results).to_have_count(2)
        await expect(page.locator("body")).not_to_contain_text("undefined")
    assert [url for url in requests + sockets if "/api/" in url and "protocol=2" not in url] == []


async def test_a_new_game_reloads_the_page_once_and_then_says_so(open_page, client):
    page = await open_page()
    sockets = await translate_frames(page, {'"bakers"': '"towers"'})
    async with hosted(client) as bo:
        ann = await Room.visit(page, bo.room.code)
        await ann.sit("Ann")
        before = len(sockets)
        async with page.expect_event("load"):
            await bo.configure(variant="bakers")
        await expect(ann.text("a game that is newer than this page")).to_be_visible()
        assert len(sockets) == before + 1
