"""Playing alone."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from freecell_race.engine import Rules, deal
from tests.browser.audit import STILL
from tests.browser.table import Table, notation, open_position, under_autoplay, whole_board
from tests.support.oracle import solution
from tests.support.positions import after

DEAL_1 = deal(1, Rules.of())
ONE_MOVE_FROM_HOME = whole_board("KH QH JD", "KD QD JH", "KS QS JS", "KC QC JC")
LOST = (Path(__file__).parents[2] / "seeds/lost-in-the-million.txt").read_text().split()


def title(page):
    return page.get_by_role("heading", level=1)


async def press(page, name):
    await page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


async def statistics(table):
    await table.open_menu()
    await press(table.page, "Statistics")
    dialog = table.page.get_by_role("dialog", name="Statistics")
    names, values = [await dialog.locator(tag).all_text_contents() for tag in ("dt", "dd")]
    await dialog.get_by_role("button", name="Close").click()
    return dict(zip(names, values, strict=True))


async def test_a_whole_game_is_won_by_keyboard_and_counted_once(open_page):
    table = Table(await open_page("/?deal=1", **STILL))
    line = under_autoplay(DEAL_1, solution())
    for move in line:
        await table.key_move(move)
    won = table.page.get_by_role("dialog", name="You won")
    await expect(won).to_contain_text(f"and {len(line)} moves")
    await table.page.reload()
    await table.expect(DEAL_1)
    figures = await statistics(table)
    assert [figures[name] for name in ("Played", "Won", "Streak")] == ["1", "1 (100%)", "1"]
    assert figures["Fewest moves"] == str(len(line))


async def test_autoplay_finishes_descending_columns_and_the_clock_stops(open_page):
    table = await open_position(open_page, ONE_MOVE_FROM_HOME, autoplay=True)
    page, clock = table.page, table.page.get_by_role("timer")
    await page.clock.install()
    await table.tap("t0")
    await expect(page.get_by_role("dialog", name="You won")).to_be_visible()
    assert await table.home() == 52
    stopped = await clock.text_content()
    await page.clock.fast_forward("05:00")
    assert await clock.text_content() == stopped


async def test_a_reload_keeps_the_board_its_history_and_the_clock(open_page):
    page = await open_page(**STILL)
    await page.clock.install()
    await page.goto("/?deal=1")
    table = Table(page)
    for move in notation("6a 6b 1c"):
        await table.key_move(move)
    await page.clock.fast_forward("10:00")
    await table.tool("Undo").click()
    await page.goto("/play")
    await table.expect(after(DEAL_1, notation("6a 6b"), autoplay=True))
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^1\d:"))
    await table.tool("Redo").click()
    await expect(page.get_by_text("3 moves")).to_be_visible()
    await table.tool("Restart").click()
    await table.expect(DEAL_1)


async def test_autoplay_can_be_switched_in_mid_game_and_the_game_still_reloads(open_page):
    table = Table(await open_page("/?deal=1", **STILL))
    await (await table.open_menu()).get_by_label("Autoplay").uncheck()
    await press(table.page, "Close")
    for move in notation("6a 6b"):
        await table.key_move(move)
    assert await table.home() == 0
    await (await table.open_menu()).get_by_label("Autoplay").check()
    await press(table.page, "Close")
    await table.key_move(*notation("1c"))
    await table.page.reload()
    await table.expect(after(DEAL_1, notation("6a 6b 1c"), autoplay=True))
    await table.tool("Undo").click()
    await table.expect(after(DEAL_1, notation("6a 6b")))


async def test_an_eight_off_position_with_gaps_survives_a_reload(open_page):
    position = whole_board("9D KH QH", "", "5S 7C", cells="2C - - 3D - 4H - -", variant="eight_off")
    table = await open_position(open_page, position)
    await table.key_move(*notation("3b"))
    await table.page.reload()
    await table.expect(after(position, notation("3b")))
    await expect(title(table.page)).to_have_text("Your position · Eight Off")


async def test_leaving_a_game_asks_first_and_counts_as_a_loss_under_its_own_rules(open_page):
    table = Table(await open_page("/?deal=1", **STILL))
    page = table.page
    await table.tap("t0")
    await page.goto("/?deal=2")
    await press(page, "Keep playing")
    await table.expect(after(DEAL_1, notation("1a")))
    await table.tool("New deal").click()
    await press(page, "Start another")
    await expect(page.get_by_text("0 moves")).to_be_visible()
    await table.give_up()
    await press(page, "Try again")
    figures = await statistics(table)
    assert (figures["Played"], figures["Won"]) == ("2", "0 (0%)")
    await page.goto("/?deal=2&cells=3")
    assert (await statistics(table))["Played"] == "0"


async def test_a_chosen_deal_has_a_link_to_share_and_one_to_race(open_page, server):
    page = await open_page("/play", permissions=["clipboard-read", "clipboard-write"])
    table = Table(page)
    await table.ready()
    await table.open_menu()
    await press(page, "Choose a deal")
    await page.get_by_label("Deal number").fill("six")
    await press(page, "Deal")
    await expect(page.get_by_role("alert")).to_contain_text("not “six”")
    await page.get_by_label("Deal number").fill("617")
    await page.get_by_role("combobox", name="Variant").select_option("bakers")
    await page.get_by_role("combobox", name="Cells").select_option("6")
    await press(page, "Deal")
    await table.expect(deal(617, Rules.of("bakers", 6)))
    await table.open_menu()
    await press(page, "Share this deal")
    await expect(page.get_by_text("Link copied")).to_be_visible()
    link = await page.evaluate("navigator.clipboard.readText()")
    assert link == page.url == f"{server.url}/?deal=617&variant=bakers&cells=6"
    await table.open_menu()
    async with page.expect_request(f"{server.url}/?race=617&variant=bakers&cells=6"):
        await press(page, "Race friends on this deal")


async def test_a_bad_address_gets_a_plain_message_and_loses_no_game(open_page):
    table = Table(await open_page("/?deal=1", **STILL))
    await table.tap("t0")
    for query, words in [
        ("deal=0", "from 1 to 8,589,934,591, not “0”"),
        ("deal=<b>1", "not “<b>1”"),
        ("deal=1&variant=spider", "must be one of freecell, bakers, eight_off"),
        ("deal=1&cells=9", "0 to 8 cells, not 9"),
    ]:
        await table.page.goto(f"/?{query}")
        await expect(table.page.get_by_role("alert")).to_contain_text(words)
    await table.page.goto("/play")
    await table.expect(after(DEAL_1, notation("1a")))


async def test_a_lost_deal_warns_and_can_be_played(open_page):
    page = await open_page(**STILL)
    for number in LOST:
        await page.goto(f"/?deal={number}")
        await expect(title(page)).to_have_text(f"Deal {number} · cannot be won")
    await Table(page).key_move(*notation("1a"))
    await expect(page.get_by_text("1 move", exact=True)).to_be_visible()


async def test_without_the_server_the_browser_draws_but_never_a_lost_deal(open_page):
    table = Table(await open_page("/?deal=1", **STILL))
    page = table.page
    await table.ready()
    await page.context.set_offline(True)
    await page.evaluate(
        "(deals) => { Math.random = () => ((deals.shift() ?? 617) - 0.5) / 1e6; }", LOST
    )
    await table.tool("New deal").click()
    await expect(title(page)).to_have_text("Deal 617")


async def test_a_deal_that_nobody_vouches_for_says_so(open_page):
    page = await open_page(**STILL)
    await page.route("**/deals/draw*", lambda route: route.abort())
    await page.goto("/play?cells=1")
    await expect(Table(page).announcements).to_contain_text("may not be winnable")


async def test_two_tabs_share_one_game(open_page):
    first = Table(await open_page("/?deal=1", **STILL))
    await first.tap("t0")
    second = Table(await first.page.context.new_page())
    await second.page.goto("/play")
    await second.tap("t1")
    await first.expect(after(DEAL_1, notation("1a 2b")))
    await second.give_up()
    await expect(first.tool("Give up")).to_be_disabled()
    assert (await statistics(first))["Played"] == "1"


BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); },
});"""
FULL = """Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }"""


def holding(text):
    return f"Storage.prototype.getItem = () => {text!r};"


@pytest.mark.parametrize(
    "storage",
    [
        BLOCKED,
        FULL,
        holding("{not json"),
        holding('{"version": 1, "value": {"freecell/4": {"played": "many"}, "steps": 7}}'),
        holding(
            '{"version": 1, "value": {"elapsedMs": 0, "steps": [{"type": "undo"}],'
            '"start": {"deal": 1, "rules": {"variant": "freecell", "cells": 4}}}}'
        ),
    ],
    ids=["blocked", "full", "garbled", "misshapen", "illegal"],
)
async def test_storage_that_is_blocked_or_damaged_does_not_stop_play(open_page, storage):
    page = await open_page(**STILL)
    await page.add_init_script(storage)
    await page.goto("/?deal=1")
    table = Table(page)
    await table.tap("t0")
    await table.expect(after(DEAL_1, notation("1a")))
    await table.give_up()
    await expect(page.get_by_role("dialog", name="You gave up")).to_contain_text("Played")
