"""Warming up, bots, hints, reactions, and where results lead."""

import re

from playwright.async_api import expect

from freecell_race.protocol.to_server import React
from freecell_race.sdk import Client
from freecell_race.solver import solve
from tests.browser.audit import STILL, audit
from tests.browser.room import Room, board_after, hosted, hosting_bo, race_against_bo
from tests.browser.table import Table
from tests.support.oracle import solution
from tests.support.races import play

# Measured in the page, since it may have gone again before a busy test could ask.
CATCH_A_REACTION = """(strip) => {
    const box = (element) => element.getBoundingClientRect().toJSON();
    const table = document.querySelector("fc-play fc-table");
    window.caught = new Promise((resolve) => {
        const note = () => resolve({ text: strip.textContent, box: box(strip), table: box(table) });
        new MutationObserver(note).observe(strip, { childList: true });
    });
}"""


async def test_a_warm_up_gives_way_at_once_to_the_countdown(open_page, client):
    async with hosted(client, countdown=60, variant="bakers") as bo:
        ann = await Room.visit(await open_page(phone=True, **STILL), bo.room.code)
        await ann.sit("Ann")
        await ann.choose("Rules")
        await audit(ann.page, ann.text("the next higher one of its own suit"))
        await ann.button("Close").click()
        await ann.choose("Warm up")
        table = Table(ann.page, ann.page.locator(".warm-up fc-table"))
        await table.ready()
        await table.tap("t0")
        await audit(ann.page, ann.text("1 move"))
        await table.open_menu()
        await bo.start()
        await expect(ann.heading).to_have_text("The race starts in")
        await expect(ann.dialog).to_have_count(0)


async def test_a_bot_is_labelled_from_the_lobby_to_the_results(open_page, client):
    async with hosting_bo(client, await open_page(phone=True, **STILL)) as (ann, bo):
        await bo.leave()
        await ann.choose("Add a bot")
        await audit(ann.page, ann.dialog)
        await ann.choose("Expert")
        await expect(ann.player("Expert bot").locator(".badge:visible")).to_have_text("Bot")
        await ann.button("Start").click()
        await expect(ann.racer("Expert bot").locator(".badge")).to_have_text("Bot")
        await audit(ann.page, ann.table.element)
        await ann.table.give_up()
        await expect(ann.results.first.locator(".badge")).to_have_text("Bot")


async def test_a_hint_shows_a_move_and_leaves_a_mark_that_a_reload_keeps(open_page, client):
    page = await open_page(phone=True, **STILL)
    async with race_against_bo(client, page, hints=True) as (ann, bo):
        await ann.table.tool("Hint").click()
        await expect(ann.table.announcements).to_contain_text("Try:")
        await page.reload()
        await expect(ann.heading).to_have_text("FreeCell · Deal 1 · 1 hint")
        await bo.resign()
        await ann.table.give_up()
        await expect(ann.results.filter(has_text="Ann")).to_contain_text("1 hint")
        await expect(ann.text("counted on no leaderboard")).to_be_visible()


async def test_reactions_reach_a_racer_without_moving_the_cards(open_page, client):
    async with race_against_bo(client, await open_page(phone=True, **STILL)) as (ann, bo):
        await expect(ann.table.tool("Hint")).to_be_hidden()
        before = await ann.table.element.bounding_box()
        await ann.page.locator(".passing-chat").evaluate(CATCH_A_REACTION)
        await bo.command(React("🔥"))
        seen = await ann.page.evaluate("caught")
        assert (seen["text"], seen["table"]["height"]) == ("Bo🔥", before["height"])
        assert seen["box"]["height"] > 0
        assert seen["box"]["top"] >= seen["table"]["bottom"] - 1

        await ann.choose("Menu", "Applause")
        await bo.until(lambda: [line.text for line in bo.chat] == ["🔥", "👏"])


async def test_someone_muted_for_me_stays_hidden_until_i_unmute_them(open_page, client):
    async with hosted(client) as bo:
        ann = await Room.visit(await open_page(**STILL), bo.room.code)
        await ann.sit("Ann")
        await bo.say("Blah")
        await ann.messages.get_by_role("button", name="Bo").click()
        await expect(ann.dialog.get_by_role("button")).to_have_text(
            ["Mute for me", "Report this message", "Report this name", ""]
        )
        await ann.choose("Mute for me")
        await ann.page.reload()
        await ann.choose("Thumbs up")
        await expect(ann.messages).to_have_text(["Ann 👍"])
        await ann.choose("Unmute 1 person")
        await expect(ann.messages).to_have_text(["Bo Blah", "Ann 👍"])


async def test_too_many_reactions_are_told_how_long_to_wait(open_page, own_server):
    async with Client(own_server.url) as client, hosted(client) as bo:
        ann = await Room.visit(await open_page(base_url=own_server.url), bo.room.code)
        await ann.sit("Ann")
        await ann.button("Fire").evaluate("fire => { for (let i = 25; i--; ) fire.click() }")
        await expect(ann.text(re.compile(r"The limit is 10 messages.*Try again"))).to_be_visible()


async def test_results_show_each_change_of_rating(open_page, client):
    async with race_against_bo(client, await open_page(**STILL), deal=None) as (ann, bo):
        await ann.table.give_up()
        await play(bo, solve(bo.game.board).moves[:-1])
        await bo.resign()
        await expect(ann.text("This race counted for ratings")).to_be_visible()
        await expect(ann.results).to_contain_text(["1500 (±0)", "1421 (\N{MINUS SIGN}79)"])


async def test_when_time_runs_out_one_tap_carries_the_board_into_practice(open_page, client):
    async with race_against_bo(client, await open_page(**STILL), grace=0) as (ann, bo):
        await ann.play(solution()[:3])
        await ann.table.tool("Undo").click()
        await play(bo, solution()[:-1])
        await ann.page.reload()
        await ann.table.expect(board_after(solution()[:2]))
        await play(bo, solution()[-1:])
        await bo.finished()
        race, her = bo.results_race, bo.results[1].player
        learn = ann.link("Learn from it")
        await expect(learn).to_have_attribute("href", f"races/{race}#learn={her}")
        replay = await ann.side_trip("Learn from it")
        await replay.button("Review this game").click()
        await expect(replay.dialog.get_by_role("button", name="Practise from here")).to_be_visible()
        practice = await ann.further_trip("Carry on in practice")
        await practice.page.wait_for_url("**/play*")
        await practice.table.expect(board_after(solution()[:2]))
        await expect(ann.button("Rematch")).to_be_visible()
