"""A page in a room so large that it is sent patches, and one whose snapshot is slow to come."""

import json

from playwright.async_api import expect

from benchmarks.load.full_room import FullRoom
from freecell_race.store import Store
from tests.browser.line import Line
from tests.browser.room import Room, board_after, hosted
from tests.support.oracle import solution

CROWD = 45
NOTE_SOCKETS = """
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      sockets.push(this);
    }
  };
"""


async def test_a_page_follows_a_large_room_by_patches(open_page, server):
    crowd = await FullRoom.seated(server.port, [2] * CROWD, deal=1, autoplay=False)
    host, page, heard = crowd.tabs[0], await open_page(), []
    page.on(
        "websocket",
        lambda socket: socket.on("framereceived", lambda f: heard.append(json.loads(f)["type"])),
    )
    ann = await Room.visit(page, crowd.code)
    await ann.sit("Ann")
    await expect(ann.players).to_have_count(CROWD + 1)
    await crowd.tabs[1].ask("leave")
    await expect(ann.players).to_have_count(CROWD)

    await host.ask("start")
    await ann.table.ready()
    await ann.play(solution()[:2])
    await crowd.tabs[2].ask("leave")
    await ann.play(solution()[2:4])
    await ann.table.expect(board_after(solution()[:4]))
    await ann.choose("Give up", "Give up")
    await expect(ann.commentary).to_contain_text("You gave up.")

    heard.clear()
    async with page.expect_response("**/races/*") as report:
        await host.ask("end_race")
    await expect(ann.results).to_have_count(CROWD)
    assert "player=" in (await report.value).url
    await expect(ann.link("Learn from it")).to_be_visible()
    assert "patch" in heard
    assert "snapshot" not in heard
    crowd.close()


async def test_a_page_in_a_crowd_shows_the_results_at_once_and_waits_its_turn_for_the_report(
    open_page, client, redis_url
):
    page, asked = await open_page(), []
    await page.clock.install()
    page.on("request", lambda request: asked.append(request.url))
    async with hosted(client) as bo, Store.open(redis_url) as store:
        await bo.start()
        await bo.started()
        # So many, on another hub, that this page's turn is days away.
        await store.rooms.count_spectators(bo.room.code, "another", 10**9, 60_000)
        watcher = await Room.visit(page, bo.room.code)
        await expect(watcher.racer("Bo")).to_be_visible()
        await bo.resign()
        await expect(watcher.results).to_have_count(1)
        assert not [url for url in asked if "/races/" in url]
        await page.clock.fast_forward(10**9 + 1000)
        await expect(watcher.link("Replay")).to_be_visible()


async def test_a_page_waits_longer_for_a_snapshot_that_did_not_come_in_time(open_page, client):
    page = await open_page()
    await page.clock.install()
    line = await Line.to(page)
    await page.add_init_script(NOTE_SOCKETS)
    line.losing = {"snapshot"}
    async with hosted(client) as bo:
        await Room.visit(page, bo.room.code)
        await page.wait_for_function("() => sockets[0]?.readyState === 1")
        await page.clock.fast_forward(16_000)
        await page.wait_for_function("() => sockets[1]?.readyState === 1")
        await page.clock.fast_forward(16_000)
        assert await page.evaluate("sockets[1].readyState") == 1
        await page.clock.fast_forward(16_000)
        await page.wait_for_function("() => sockets[2]?.readyState === 1")
