"""Races in the browser, from the countdown to the results."""

import asyncio
import re
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from freecell_race.games.freecell_progress import progress
from freecell_race.sdk import Client
from tests.browser.audit import STILL
from tests.browser.room import Room, board_after, hosted, hosting_bo, race_against_bo
from tests.browser.table import notation
from tests.support.oracle import solution
from tests.support.races import eventually, play, racing

NOTE_SCREENS = """(room) => {
    window.screens = new Set();
    const note = () => screens.add(room.dataset.screen);
    new MutationObserver(note).observe(room, { attributeFilter: ["data-screen"] });
}"""


async def by_taps_and_drags(room, moves):
    for index, move in enumerate(moves):
        await (room.table.drag_move if index % 2 else room.table.tap_move)(move)


@pytest.mark.long
@pytest.mark.timeout(600)  # Three browsers and 230 moves, on a machine that may be busy.
async def test_two_race_to_the_end_as_a_third_watches_and_reach_the_leaderboard(
    open_page, own_server
):
    moves, site = solution(), {"base_url": own_server.url}
    home = await open_page("/?race=1", **site, **STILL)
    await home.get_by_text("Settings").click()
    await home.get_by_label("Send safe cards home").uncheck()
    await home.get_by_label("Countdown").select_option("3 seconds")
    ann = await Room.host(home, "Ann")
    link = await home.get_by_label("Invitation link").input_value()
    bo = Room(await open_page(link, phone=True))
    cy = Room(await open_page(link, reduced_motion="reduce"))
    await bo.sit("Bo")
    await bo.button("Ready").tap()
    await cy.button("Just watch").click()
    await ann.button("Start").click()

    for racer in (ann, bo):
        await racer.table.choose_tap_style("Select, then place")
    await by_taps_and_drags(bo, moves[:15])
    await bo.page.emulate_media(**STILL)
    await asyncio.gather(by_taps_and_drags(ann, moves[:40]), by_taps_and_drags(bo, moves[15:60]))
    await cy.board_of("Ann").expect(board_after(moves[:40]))
    await cy.board_of("Bo").expect(board_after(moves[:60]))
    await expect(ann.racer("Bo")).to_contain_text(
        f"{progress(board_after(moves[:60]), 1)}% done, 1st"
    )

    await by_taps_and_drags(bo, moves[60:])
    await expect(bo.heading).to_have_text("You finished 1st")
    await expect(ann.commentary).to_contain_text("Bo finished 1st")
    await bo.board_of("Ann").expect(board_after(moves[:40]))
    await by_taps_and_drags(ann, moves[40:])

    for room, headline in [(ann, "Bo won, you came 2nd"), (bo, "You won"), (cy, "Bo won")]:
        await expect(room.heading).to_have_text(headline)
        await expect(room.results.get_by_role("rowheader")).to_contain_text(["Bo", "Ann"])

    async def recorded():
        async with Client(own_server.url) as client:
            return (await client.leaderboard("moves", deal=1)).total

    await eventually(recorded)
    await cy.button("More").click()
    await cy.link("See the leaderboard").click()
    await cy.page.get_by_role("radio", name="Moves").check()
    for name in ("Ann", "Bo"):
        await expect(cy.page.get_by_role("row", name=f"{name} {len(moves)}")).to_be_visible()


async def test_devices_five_minutes_off_count_down_and_keep_time_together(open_page, client):
    async def seconds_on(locator):
        parts = re.findall(r"\d+", await locator.inner_text())
        return sum(int(part) * 60**power for power, part in enumerate(reversed(parts)))

    async def assert_shows(locator, truth):
        before, shown, after = truth(), await seconds_on(locator), truth()
        # Wide enough for a busy machine, and far short of five minutes.
        assert min(before, after) - 10 <= shown <= max(before, after) + 10

    pages = [await open_page(**STILL), await open_page(**STILL)]
    for page, minutes in zip(pages, (-5, 5), strict=True):
        await page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=minutes))

    async with hosted(client, countdown=45) as bo:
        await bo.start()
        for page in pages:
            await Room.visit(page, bo.room.code)
            await assert_shows(
                page.get_by_role("timer"), lambda: bo.room.starts_at / 1000 - time.time()
            )

    async with hosted(client, countdown=1) as bo:
        for page in pages:
            await (await Room.visit(page, bo.room.code)).sit("Ann")
        await bo.start()
        race = await bo.started()
        for page in pages:
            clock = page.get_by_role("timer", name="Time", exact=True)
            await assert_shows(clock, lambda: time.time() - race.starts_at / 1000)
            left = page.get_by_role("timer").filter(has_text="left")
            await assert_shows(left, lambda: race.ends_at / 1000 - time.time())


@pytest.mark.parametrize("rival", ["gave up", "never came", "bot"])
async def test_the_last_to_give_up_goes_straight_to_the_results(open_page, client, rival):
    async with hosting_bo(client, await open_page(**STILL)) as (ann, bo):
        if rival == "bot":
            await bo.leave()
            await ann.choose("Add a bot", "Expert")
            await expect(ann.player("Expert bot")).to_be_visible()
        elif rival == "never came":
            await bo.__aexit__()
            await expect(ann.player("Bo")).to_contain_text("Away")
        await ann.button("Start").click()
        await ann.table.ready()
        if rival == "gave up":
            await bo.started()
            await bo.resign()
        await ann.page.locator(".room").evaluate(NOTE_SCREENS)
        await ann.table.give_up()
        await expect(ann.results).to_have_count(2)
        assert await ann.page.evaluate("[...screens]") in (["results"], ["table", "results"])


async def test_a_drawn_deals_number_comes_with_results_that_stay_until_dismissed(open_page, client):
    async with race_against_bo(client, await open_page(**STILL), deal=None) as (ann, bo):
        await expect(ann.heading).to_have_text("FreeCell")
        await ann.table.give_up()
        await expect(ann.heading).to_have_text("You gave up")
        await expect(ann.commentary).to_contain_text("You gave up.")
        await bo.resign()
        await bo.finished()
        number = (await client.race(bo.results_race)).deal
        await bo.rematch()
        await expect(ann.page.get_by_text("Bo is ready for a rematch.")).to_be_visible()
        await ann.page.reload()
        await expect(ann.page.get_by_text(f"FreeCell · Deal {number}")).to_be_visible()

        await ann.button("Back to lobby").click()
        await ann.page.reload()
        await ann.button("Last results").click()
        await ann.button("Rematch").click()
        await expect(ann.heading).to_have_text("FreeCell")
        await bo.started()
        await ann.table.expect(bo.game.board)


async def test_the_first_finish_starts_the_grace_clock(open_page, client):
    async with race_against_bo(client, await open_page(phone=True), grace=120) as (ann, bo):
        await play(bo, solution()[:60])
        await expect(ann.commentary).to_contain_text("Bo took the lead")
        await play(bo, solution()[60:])
        await expect(ann.page.locator(".time-left.pressing:visible")).to_have_text(
            re.compile(r"^(2:00|1:\d\d) left")
        )
        await expect(ann.racer("Bo")).to_contain_text(re.compile(r"0:\d\d\.\d, 100% done, 1st"))


async def test_when_time_runs_out_the_table_gives_way_to_the_results(open_page, client):
    async with race_against_bo(client, await open_page(**STILL), grace=0) as (ann, bo):
        await play(bo)
        await expect(ann.heading).to_have_text("Bo won, you came 2nd")
        await expect(ann.heading).to_be_focused()
        await expect(ann.results.last).to_contain_text("Out of time")
        kept = await ann.page.evaluate("Object.keys(localStorage)")
        assert set(kept) <= {"freecell-race:lesson-offered"}


async def test_in_a_crowd_a_phone_shows_the_leader_and_the_rival_just_ahead(open_page, client):
    async with racing(client, *(f"Racer {i}" for i in range(12))) as race:
        page = await open_page(phone=True, viewport={"width": 360, "height": 640})
        await race.seats[0].__aexit__()
        await race.seats[1].until(lambda: not race.seats[1].room.players[0].present)
        me = await Room.visit_as(page, race.code, race.players[0])
        await play(race.seats[9], solution()[:60])
        await play(race.seats[2], solution()[:50])
        await play(race.seats[4], solution()[:40])
        await expect(me.racers).to_have_count(12)
        named = page.locator(".rivals .named bdi")
        await expect(named).to_contain_text(["You", "Racer 4", "Racer 9"])
        await expect(page.get_by_text("4th of 12")).to_be_visible()
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert await page.evaluate(size) == [360, 640]
        box = await me.racer("Racer 9").bounding_box()
        await page.touchscreen.tap(box["x"] + 5, box["y"] + 5)
        await expect(me.dialog.get_by_role("rowheader")).to_have_count(12)


async def test_a_late_arrival_sees_every_board_and_is_seated_for_the_next_race(open_page, client):
    async with racing(client, "Bo", "Cy") as race:
        bo, cy = race.seats
        await play(bo, solution()[:30])
        ann = await Room.visit(await open_page(**STILL), race.code)
        await ann.board_of("Bo").expect(board_after(solution()[:30]))
        await ann.sit("Ann")

        await ann.racer("Cy").get_by_role("button").click()
        await play(cy, solution()[:5])
        cy.undo()
        await ann.board_of("Cy").expect(board_after(solution()[:4]))
        large, small = [await ann.racer(name).bounding_box() for name in ("Cy", "Bo")]
        assert large["width"] > 3 * small["width"]

        await bo.resign()
        await cy.resign()
        await bo.finished()
        await bo.start()
        await ann.table.expect(board_after([]))


async def test_a_sealed_race_shows_spectators_counts_and_no_boards(open_page, client):
    async with racing(client, "Bo", "Cy", boards="sealed") as race:
        ann = await Room.visit(await open_page(**STILL), race.code)
        await play(race.seats[0], solution()[:60])
        await expect(ann.racer("Bo")).to_contain_text(
            f"{progress(race.seats[0].game.board, 1)}% done"
        )
        await expect(ann.page.get_by_text("only those who have finished")).to_be_visible()
        await expect(ann.page.locator("fc-table:visible")).to_have_count(0)


async def test_ten_quick_undos_in_a_cascade_leave_page_and_server_agreed(open_page, client):
    moves = notation("1c 1d 6a 6b")
    async with race_against_bo(client, await open_page(), autoplay=True) as (ann, bo):
        await bo.resign()
        await ann.play(moves)
        await ann.table.tool("Undo").evaluate("undo => { for (let i = 10; i--; ) undo.click() }")
        await ann.table.expect(board_after([]))
        await ann.play(moves[2:])
        await ann.table.expect(board_after(moves[2:], autoplay=True))
        await bo.until(lambda: len(bo.played) == 10)
        assert [step.type for step in bo.played] == ["move"] * 4 + ["undo"] * 4 + ["move"] * 2
