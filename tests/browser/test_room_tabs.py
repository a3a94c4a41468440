"""Several tabs of one browser in one room."""

from playwright.async_api import expect

from tests.browser.audit import STILL
from tests.browser.room import Room, board_after, hosted, race_against_bo
from tests.support.oracle import solution


async def test_two_tabs_of_one_browser_race_each_other(open_page):
    ann = await Room.host(await open_page("/?race=1", **STILL), "Ann")
    bo = await ann.another_tab()
    await bo.button("Join as another player").click()
    await bo.page.get_by_role("dialog").get_by_label("Name").fill("Bo")
    await bo.page.keyboard.press("Enter")
    await bo.button("Ready").click()
    await expect(ann.player("Bo")).to_contain_text("Ready")
    await ann.button("Start").click()

    first, second = solution()[:1], solution()[:2]
    await ann.play(first)
    await bo.play(second)
    for tab, moves in [(ann, first), (bo, second)]:
        await tab.page.reload()
        await tab.table.expect(board_after(moves, autoplay=True))
    await ann.table.give_up()
    await ann.board_of("Bo").expect(board_after(second, autoplay=True))
    await bo.table.give_up()
    for tab, name in [(ann, "Ann"), (bo, "Bo")]:
        await expect(tab.results).to_have_count(2)
        await expect(tab.results.and_(tab.page.locator(".mine"))).to_contain_text(name)


async def test_a_second_tab_may_take_the_seat_and_the_first_take_it_back(open_page, client):
    moves = solution()[:4]
    async with race_against_bo(client, await open_page(**STILL)) as (first, _):
        await first.play(moves[:2])
        second = await first.another_tab()
        await expect(
            second.page.get_by_text("the other boards are hidden from you")
        ).to_be_visible()
        await first.play(moves[2:3])

        await second.button("Play here").click()
        await expect(first.page.get_by_text("Another tab took your seat")).to_be_visible()
        await first.page.reload()
        await expect(first.page.get_by_text("Another tab took your seat")).to_be_visible()
        await second.table.expect(board_after(moves[:3]))
        await second.play(moves[3:])

        await first.button("Play here").click()
        await first.table.expect(board_after(moves))
        await expect(second.page.get_by_text("Another tab took your seat")).to_be_visible()


async def test_closing_the_first_of_two_tabs_leaves_one_seat_still_here(open_page, client):
    async with hosted(client) as bo:
        first = await Room.visit(await open_page(**STILL), bo.room.code)
        await first.sit("Ann")
        second = await first.another_tab()
        await expect(second.page.get_by_text("You have a seat in another tab")).to_be_visible()
        await first.page.close()
        await expect(second.page.get_by_text("Your seat is waiting")).to_be_visible()
        # Someone who left later is marked away, so Ann would have been by now.
        async with client.enter(bo.room.code, await client.create_player("Cy")) as cy:
            await cy.join()
        await expect(second.player("Cy")).to_contain_text("Away")
        await expect(second.player("Ann")).to_contain_text("Here")
        await second.button("Play here").click()
        await expect(second.button("Ready")).to_be_visible()
        await expect(second.players).to_have_count(3)


async def test_a_tab_that_chose_to_watch_leaves_the_seat_alone_through_a_reload(open_page):
    first = await Room.host(await open_page("/"), "Ann")
    second = await first.another_tab()
    await second.button("Watch").click()
    await second.page.reload()
    await expect(second.page.get_by_text("You are watching.")).to_be_visible()
    await expect(first.button("Leave seat")).to_be_visible()


async def test_two_tabs_opened_before_either_gave_a_name_become_two_players(open_page, client):
    async with hosted(client) as bo:
        first = await Room.visit(await open_page(**STILL), bo.room.code)
        second = await first.another_tab()
        await expect(second.button("Take a seat")).to_be_visible()
        await first.sit("Ann")
        await second.sit("Cy")
        await expect(first.players.locator("bdi")).to_have_text(["Bo", "Ann", "Cy"])
        await expect(first.button("Ready")).to_be_visible()
