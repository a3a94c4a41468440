"""A race over a connection that fails. Bo gives up at once, so as to see what the server stored."""

import re
from contextlib import asynccontextmanager

from playwright.async_api import expect

from freecell_race.sdk import Client
from tests.browser.audit import STILL
from tests.browser.line import Line
from tests.browser.room import Room, board_after, hosted, race_against_bo
from tests.browser.table import notation
from tests.support.oracle import solution
from tests.support.races import play

MOVES = solution()


@asynccontextmanager
async def race_over_line(client, page):
    line = await Line.to(page)
    async with race_against_bo(client, page) as (ann, bo):
        await bo.resign()
        yield ann, bo, line


async def assert_stored(bo, moves):
    await bo.until(lambda: len(bo.played) >= len(moves))
    assert [step.action.move for step in bo.played] == moves


async def test_a_reload_with_two_moves_unsent_keeps_board_history_and_clock(open_page, client):
    async with race_over_line(client, await open_page(**STILL)) as (ann, bo, line):
        clock = ann.page.get_by_role("timer", name="Time", exact=True)
        await ann.play(MOVES[:38])
        await assert_stored(bo, MOVES[:38])
        line.go_silent()
        await ann.play(MOVES[38:40])
        await expect(clock).not_to_have_text("0:00")
        before = await clock.inner_text()

        await ann.page.reload()
        await ann.table.expect(board_after(MOVES[:40]))
        await assert_stored(bo, MOVES[:40])
        assert await clock.inner_text() >= before
        for _ in range(3):
            await ann.table.tool("Undo").click()
        await ann.table.expect(board_after(MOVES[:37]))


async def test_moves_show_at_once_offline_and_arrive_when_the_line_is_back(open_page, client):
    async with race_over_line(client, await open_page(phone=True)) as (ann, bo, line):
        notice = ann.page.get_by_text("Reconnecting. Play on")
        await line.cut()
        await ann.play(MOVES[:5])
        await ann.table.expect(board_after(MOVES[:5]))
        await expect(notice).to_be_visible()
        for width, height in [(640, 360), (360, 640)]:
            await ann.page.set_viewport_size({"width": width, "height": height})
            # The clocks are above the cards.
            assert (await notice.bounding_box())["y"] > height * 0.75
        line.down = False
        await assert_stored(bo, MOVES[:5])
        await expect(notice).to_be_hidden()


async def test_a_move_whose_acknowledgement_is_lost_is_played_once(open_page, client):
    async with race_over_line(client, await open_page(**STILL)) as (ann, bo, line):
        line.losing = {"ack"}
        await ann.play(MOVES[:1])
        await assert_stored(bo, MOVES[:1])
        await line.cut()
        line.down = False
        await ann.play(MOVES[1:2])
        await assert_stored(bo, MOVES[:2])
        await ann.table.expect(board_after(MOVES[:2]))


async def test_the_servers_list_wins_when_another_device_played_differently(open_page, client):
    async with race_over_line(client, await open_page(**STILL)) as (ann, bo, line):
        await line.cut()
        await ann.play(notation("1a 2b"))
        elsewhere = await open_page(storage_state={"cookies": await ann.page.context.cookies()})
        await bo.until(lambda: not bo.room.players[1].present)
        other = await Room.visit(elsewhere, ann.code)
        await other.play(notation("8a"))
        await assert_stored(bo, notation("8a"))

        line.down = False
        await ann.wake()
        await ann.button("Play here").click()
        await ann.table.expect(board_after(notation("8a")))
        await ann.play(notation("7b"))
        await assert_stored(bo, notation("8a 7b"))


async def test_restart_reload_and_damaged_storage_all_show_the_same_cards(open_page, client):
    async with race_over_line(client, await open_page(**STILL)) as (ann, bo, _):
        await ann.play(MOVES[:2])
        await ann.table.tool("Restart").click()
        await bo.until(lambda: len(bo.played) == 3)
        await ann.page.evaluate(
            """() => Object.entries(localStorage).forEach(([key, kept]) =>
                localStorage.setItem(key, kept.replaceAll('"count":1', '"count":9')))"""
        )
        await ann.page.reload()
        await ann.table.expect(board_after([]))
        await ann.play(MOVES[:1])
        await bo.until(lambda: len(bo.played) == 4)


async def test_an_unanswered_ping_brings_a_new_socket(open_page, client):
    page = await open_page(**STILL)
    await page.clock.install()
    async with race_over_line(client, page) as (ann, bo, line):
        line.go_silent()
        await ann.play(MOVES[:2])
        await page.clock.run_for(16_000)
        await assert_stored(bo, MOVES[:2])


async def test_a_page_that_slept_through_the_finish_shows_the_results_on_waking(open_page, client):
    page = await open_page(phone=True)
    line = await Line.to(page)
    async with race_against_bo(client, page, grace=0) as (ann, bo):
        line.go_silent()
        await play(bo)
        await bo.finished()
        await bo.rematch()
        await ann.wake()
        await expect(ann.heading).to_have_text("Bo won, you came 2nd")


async def test_a_hidden_tab_keeps_its_socket_and_its_title_tells_of_the_start(open_page, client):
    page = await open_page(**STILL)
    line = await Line.to(page)
    async with hosted(client) as bo:
        ann = await Room.visit(page, bo.room.code)
        await ann.sit("Ann")
        sockets = len(line.sockets)
        await page.evaluate(
            """Object.defineProperty(document, "hidden", { value: true });
            window.requestAnimationFrame = () => 0;
            document.dispatchEvent(new Event("visibilitychange"))"""
        )
        await bo.start()
        title = re.compile(f"The race is on · {ann.code} · FreeCell Race$")
        await expect(page).to_have_title(title)
        assert len(line.sockets) == sockets


async def test_a_room_out_of_reach_opens_by_itself_once_it_can(open_page, client):
    page = await open_page(**STILL)
    line = await Line.to(page)
    line.down = True
    async with hosted(client) as bo:
        ann = await Room.visit(page, bo.room.code)
        await expect(ann.heading).to_have_text("The room is out of reach")
        line.down = False
        await expect(ann.player("Bo")).to_be_visible()


async def test_a_race_goes_on_after_the_server_is_killed(open_page, own_server):
    page = await open_page(base_url=own_server.url)
    async with Client(own_server.url) as client, race_against_bo(client, page) as (ann, bo):
        await bo.resign()
        await ann.play(MOVES[:3])
        own_server.kill()
        await ann.play(MOVES[3:6])
        own_server.start()
        await assert_stored(bo, MOVES[:6])
