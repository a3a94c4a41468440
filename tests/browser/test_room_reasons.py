"""What a page says when a seat, a player or some moves are lost, and the way on that it offers."""

import re

import httpx
from playwright.async_api import expect

from freecell_race.race.commands import EndRace
from freecell_race.sdk import Client
from tests.browser.audit import STILL
from tests.browser.line import Line
from tests.browser.room import Room, board_after, hosting_bo, race_against_bo
from tests.support.devices import sign_out_elsewhere
from tests.support.oracle import solution
from tests.support.races import play

MOVES = solution()


async def test_a_racer_signed_out_from_another_device_is_told_so_now_and_later(
    open_page, client, server
):
    async with race_against_bo(client, await open_page(**STILL)) as (ann, _):
        account = await ann.page.context.new_page()
        await account.goto("me")
        await account.get_by_label("Your name").fill("Anne")
        (cookie, *_) = await ann.page.context.cookies()
        async with httpx.AsyncClient(base_url=f"{server.url}/api/v1") as http:
            await sign_out_elsewhere(http, cookie["value"])

        told = "You were signed out from another device"
        await expect(ann.text(told)).to_be_visible()
        await ann.page.reload()
        await expect(ann.text(told)).to_be_visible()
        await expect(ann.link("Sign in")).to_be_visible()
        await account.get_by_role("button", name="Rename").click()
        await expect(account.get_by_role("heading", level=1)).to_have_text(told)

        await ann.sit("Cy")
        await expect(ann.text(told)).to_have_count(0)


async def test_moves_that_came_too_late_are_owned_up_to_and_carried_into_practice(
    open_page, client
):
    page = await open_page(**STILL)
    line = await Line.to(page)
    async with race_against_bo(client, page) as (ann, bo):
        await bo.resign()
        await ann.play(MOVES[:1])
        await bo.until(lambda: bo.played)
        await line.cut()
        await ann.play(MOVES[1:4])
        await bo.command(EndRace())
        await bo.finished()
        await bo.rematch()
        line.down = False
        await ann.wake()
        told = ann.text("Your last 3 moves did not reach the server")
        await expect(told).to_be_visible()
        await page.reload()
        await expect(told).to_be_visible()
        practice = await ann.further_trip("Carry on in practice")
        await practice.table.expect(board_after(MOVES[:4]))


async def test_a_tab_that_comes_back_leaves_the_seat_with_the_tab_in_use(open_page, client):
    page = await open_page(**STILL)
    line = await Line.to(page)
    async with race_against_bo(client, page) as (first, bo):
        await bo.resign()
        line.go_silent()
        second = await first.another_tab()
        await second.button("Play here").click()
        await second.play(MOVES[:1])
        await first.wake()
        await expect(first.text("Another tab took your seat")).to_be_visible()
        await second.play(MOVES[1:2])
        await bo.until(lambda: len(bo.played) == 2)


async def test_a_racing_host_mutes_and_removes_and_hears_the_grace_clock(open_page, client):
    async with (
        hosting_bo(client, await open_page(phone=True, **STILL), grace=120) as (ann, bo),
        client.enter(ann.code, await client.create_player("Cy")) as cy,
    ):
        await cy.join()
        await ann.button("Start").click()
        await bo.started()
        await ann.table.ready()
        await ann.choose("Menu", "Host tools")
        await ann.choose("Options for Cy", "Mute for everyone")
        await cy.until(lambda: cy.room.muted)
        await ann.choose("Options for Cy", "Remove from seat", "Remove")
        await cy.until(lambda: cy.why_unseated == "removed")
        await ann.page.keyboard.press("Escape")

        await play(bo)
        await expect(ann.commentary).to_contain_text(re.compile(r"(2:00|1:\d\d) left"))
        await expect(ann.commentary).not_to_contain_text(re.compile(r"1\d:\d\d left"))


async def test_a_stranger_left_alone_moves_to_where_the_others_gather(open_page, own_server):
    page = await open_page(base_url=own_server.url, **STILL)
    await page.clock.install()
    async with Client(own_server.url) as client:
        strangers = [await client.create_player(f"Stranger {n}") for n in range(9)]
        # Seven are promised a place in the first room, and never come.
        first, *_, second = [await client.quick_match(each) for each in strangers]
        ann = await Room.visit_as(page, first, strangers[0])
        await ann.sit("Stranger 0")
        async with client.enter(second, strangers[-1]) as last:
            await last.join()
            await page.clock.fast_forward(10_000)
            await last.until(lambda: last.room.phase == "countdown")


async def test_the_pages_chat_stops_growing_and_reactions_push_out_nothing_typed(open_page):
    page = await open_page("/r/NOSUCH")
    kept = await page.evaluate("""async () => {
        const { addChatLine } = await importModule("net/chat-history.js");
        const chat = [];
        for (let at = 0; at < 1000; at++) addChatLine(chat, { at, reaction: at >= 300 });
        return chat.map(({ at }) => at);
    }""")
    assert kept == [*range(100, 300), *range(950, 1000)]


async def test_a_stranger_dropped_from_a_quick_match_is_offered_new_rivals(open_page, own_server):
    page = await open_page(base_url=own_server.url, **STILL)
    line = await Line.to(page)
    async with Client(own_server.url) as client:
        her, him = [await client.create_player(name) for name in ("Ann", "Bo")]
        ann = await Room.visit_as(page, await client.quick_match(her), her)
        await ann.sit("Ann")
        async with client.enter(ann.code, him) as bo:
            await line.cut()
            await bo.until(lambda: not bo.room.players)
            await bo.join()
            await bo.add_bot()
            await bo.started()
            line.down = False
            await ann.wake()
            await expect(ann.text("Your connection dropped")).to_be_visible()
            await ann.button("New rivals").click()
            await expect(ann.text("Looking for rivals")).to_be_visible()
