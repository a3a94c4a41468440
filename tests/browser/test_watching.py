"""The watch-only link, the big screen and the overlay."""

import pytest
from playwright.async_api import expect

from freecell_race.games.freecell_progress import progress
from freecell_race.race import commands
from tests.browser.audit import STILL, audit
from tests.browser.line import Line
from tests.browser.room import Room, board_after, hosted
from tests.browser.watching import MARKUP, TELEVISION, rungs, scrolls, watch_path
from tests.support.oracle import solution
from tests.support.races import play, racing

WATCH_KEY = """(code) => new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/rooms/${code}/socket?watch=1`);
    socket.onmessage = ({ data }) => resolve(JSON.parse(data).room?.hosting.watch_key);
})"""


async def test_a_spectator_joins_in_mid_race_picks_a_board_and_follows_the_leader(
    open_page, client
):
    moves = solution()
    async with racing(client, "Bo", MARKUP, "Di", name="<b>Club</b>") as race:
        bo, cy, _ = race.seats
        await play(bo, moves[:60])
        page = await open_page(watch_path(bo), **STILL)
        room, large = Room(page), page.locator(".board.large")
        await room.board_of("Bo").expect(board_after(moves[:60]))
        await expect(page.get_by_text("1 watching")).to_be_visible()
        await expect(page.get_by_text("<b>Club</b>")).to_be_visible()

        await page.get_by_label("Follow the leader").check()
        await expect(large).to_contain_text("Bo")
        await play(cy, moves[:90])
        await expect(large).to_contain_text(MARKUP)
        await room.board_of(MARKUP).expect(board_after(moves[:90]))

        await room.racer("Di").get_by_role("button").click()
        await expect(large).to_contain_text("Di")
        await expect(page.get_by_label("Follow the leader")).not_to_be_checked()
        await page.get_by_text("Show it on a big screen").click()
        address = page.get_by_label("Address of the overlay")
        await expect(address).to_have_value(f"{page.url}/overlay")
        await audit(page, address)
        assert race.code not in await page.content()

        await bo.resign()
        await expect(room.racers.locator("bdi")).to_have_text([MARKUP, "Di"])
        await expect(rungs(page, "Done")).to_have_text(["2BoGave up"])
        await page.set_viewport_size({"width": 844, "height": 390})
        await page.evaluate("scrollTo(0, 0)")
        await expect(large.locator("fc-table")).to_be_in_viewport(ratio=0.99)


async def test_the_view_leaves_a_leader_only_for_one_who_stays_ahead(open_page):
    page = await open_page("/w/none")
    followed = await page.evaluate(
        """async (moments) => {
            const { Leader } = await importModule("watching/leader.js");
            const leader = new Leader();
            return moments.map(([seconds, a, b, outcome]) => leader.choose(
                [{ player: "a", place: a }, { player: "b", place: b, outcome }], seconds * 1000));
        }""",
        [
            *([second, 1 + second % 2, 2 - second % 2] for second in range(10)),
            [12, 2, 1],
            [13, 2, 1],
            [30, 1, 1],
            [40, 2, 1, "finished"],
            [44, 2, 1, "finished"],
        ],
    )
    assert "".join(followed) == "a" * 11 + "bbb" + "a"


@pytest.mark.parametrize("view", ["", "/screen"])
async def test_a_sealed_race_shows_progress_and_says_why(open_page, client, view):
    async with racing(client, "Bo", "Cy", boards="sealed") as race:
        bo = race.seats[0]
        page = await open_page(watch_path(bo, view), **STILL)
        await play(bo, solution()[:60])
        course_and_list = page.locator("main li:visible", has_text="Bo")
        await expect(course_and_list).to_contain_text([f"{progress(bo.game.board, 1)}%"] * 2)
        await audit(page, page.get_by_text("This race is sealed"))
        await expect(page.locator("fc-table:visible")).to_have_count(0)


async def test_all_three_pages_follow_a_series_through_an_outage_until_revoked(open_page, client):
    async with (
        hosted(client, rounds=2, countdown=60) as bo,
        client.enter(bo.room.code, await client.create_player(MARKUP)) as cy,
    ):
        await cy.join()
        pages = [await open_page(**TELEVISION, **STILL) for _ in range(3)]
        lines = [await Line.to(page) for page in pages]
        for page, view in zip(pages, ["", "/screen", "/overlay"], strict=True):
            await page.goto(watch_path(bo, view))

        async def all_say(title):
            for page in pages:
                await expect(page.get_by_role("heading", name=title)).to_be_visible()

        await all_say("Waiting for the start")
        await bo.start()
        await all_say("The race starts in")
        await bo.command(commands.EndRace())
        await bo.configure(deal=1, autoplay=False, rounds=2, countdown=0)
        await bo.start()
        await cy.started()
        for page in pages:
            await expect(page.get_by_role("timer")).to_contain_text("left")
        await play(cy)
        await bo.resign()
        await bo.finished()
        await cy.rematch()
        await all_say(f"{MARKUP} won")
        for page in pages:
            await expect(rungs(page, "Results")).to_contain_text([MARKUP, "0 home"])
            await audit(page, rungs(page, "Series").filter(has_text="2 pts"))

        for line in lines:
            await line.cut()
        await bo.start()
        for page, line in zip(pages, lines, strict=True):
            await expect(page.get_by_text("Reconnecting")).to_be_visible()
            line.down = False
        for page in pages:
            await expect(page.locator(":text('Round 2 of 2'):visible")).to_have_count(1)

        await bo.command(commands.NewWatchLink())
        await all_say("This link is no longer live")
        for page in pages:
            await expect(page.get_by_role("listitem")).to_have_count(0)


async def test_a_big_screen_in_a_racing_hosts_browser_has_no_commands_and_shows_boards(
    open_page, client
):
    ann = await Room.host(await open_page("/"), "Ann")
    async with client.enter(ann.code, await client.create_player("Bo")) as bo:
        await bo.join()
        await bo.ready()
        page = await ann.page.context.new_page()
        await page.goto(f"/w/{await ann.page.evaluate(WATCH_KEY, ann.code)}/screen")
        await expect(rungs(page, "Players")).to_have_text(["Ann", "BoReady"])
        await ann.page.get_by_role("button", name="Start").click()
        await expect(page.get_by_role("heading", name="The race starts in")).to_be_visible()
        assert await page.get_by_role("button").all_inner_texts() == ["Full screen"]
        assert not await page.get_by_text("Call off").count()
        await expect(Room(page).racers.first.locator("[data-card=KS]")).to_be_visible()
        await expect(Room(page).racers).to_contain_text(["Ann", "Bo"])


async def test_a_big_screen_and_an_overlay_fit_a_crowd_without_scrolling(open_page, client):
    async with racing(client, *(f"Racer {n}" for n in range(14)), seats=14, rounds=2) as race:
        await play(race.seats[9], solution()[:60])
        page = await open_page(watch_path(race.seats[0], "/screen"), **TELEVISION, **STILL)
        room = Room(page)
        await room.board_of("Racer 9").expect(board_after(solution()[:60]))
        await expect(room.racers).to_have_count(1)
        await expect(rungs(page, "Standings").first).to_contain_text("Racer 9")
        await expect(page.get_by_text("and 2 more")).to_be_in_viewport(ratio=1)
        await audit(page, page.get_by_role("timer"))
        assert not await scrolls(page)

        await page.goto(f"{page.url}?view=all")
        await expect(room.racers).to_have_count(14)
        await expect(room.racers.last.locator("[data-card=KS]")).to_be_in_viewport(ratio=1)
        assert not await scrolls(page)

        host = race.seats[0]
        await host.command(commands.EndRace())
        assert (await host.finished())[-1].status == "forfeited"
        await host.start()
        await host.started()
        await host.command(commands.EndRace())
        await host.finished()
        await page.reload()
        # The host forfeited the first round, by ending it while behind, so twelve share second.
        await expect(rungs(page, "Podium")).to_contain_text(["Racer 9", "and 9 more"])
        await expect(rungs(page, "Podium").filter(has_text="Racer 0")).to_have_count(0)
        assert not await scrolls(page)

        await page.set_viewport_size({"width": 1280, "height": 720})
        await page.goto(watch_path(host, "/overlay?rows=64"))
        await expect(rungs(page, "Series").first).to_contain_text("Racer 9")
        await expect(page.get_by_role("main")).to_be_in_viewport(ratio=1)


async def test_an_overlay_is_clear_around_its_standings_and_takes_options(open_page, client):
    async with hosted(client) as bo:
        await bo.add_bot("casual")
        await bo.start()
        await bo.started()
        path = watch_path(bo, "/overlay")
        page = await open_page(path, color_scheme="dark", **TELEVISION, **STILL)
        await expect(rungs(page, "Standings").locator(".badge")).to_have_text(["Bot"])
        await expect(page.locator("html")).to_have_css("color-scheme", "light only")
        for backdrop in ("html", "body"):
            await expect(page.locator(backdrop)).to_have_css("background-color", "rgba(0, 0, 0, 0)")

        await play(bo, solution()[:60])
        await page.goto(f"{path}?rows=1&corner=bottom-right&size=huge")
        await expect(rungs(page, "Standings")).to_have_text([f"1Bo{progress(bo.game.board, 1)}%"])
        plate = await page.get_by_role("main").bounding_box()
        assert plate["x"] > 1920 / 2
        assert plate["y"] > 1080 / 2
        await audit(page, page.get_by_text("is small, medium or large, not “huge”"))
