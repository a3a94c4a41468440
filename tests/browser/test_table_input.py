"""Taps, drags and keys on the table."""

import time

import pytest
from playwright.async_api import expect

from freecell_race.engine import Move, Rules, deal
from tests.browser.table import Table, notation, open_position, under_autoplay, whole_board
from tests.support.oracle import solution
from tests.support.positions import after

DEAL_1 = deal(1, Rules.of())
ONE_CELL_TWO_COLUMNS = whole_board(
    "QH JS TD 9C 8H 7S 6D 5C 4H", "KS", "QD", "KH", "KD", "KC", cells="2C 2D 2H -"
)


async def deal_1(open_page, **options):
    return Table(await open_page("/?deal=1", **options))


async def taps(table, points, *, apart):
    """Touches that are stamped this many seconds apart, however slow the machine."""
    start = time.time()
    for turn, point in enumerate(points):
        await table.touch("touchStart", point, timestamp=start + turn * apart)
        await table.touch("touchEnd", timestamp=start + turn * apart + 0.03)


async def test_a_run_moves_only_as_far_as_the_limits_shown_allow(open_page):
    table = await open_position(open_page, ONE_CELL_TWO_COLUMNS)
    await expect(table.page.get_by_text("8 onto a card, 4 into an empty column")).to_be_visible()
    for too_long, room in [(Move("t0", "t1", 9), 8), (Move("t0", "t6", 5), 4)]:
        await table.drag_move(too_long)
        await expect(table.message).to_have_text(
            f"That run has {too_long.count} cards, and there is room to move {room}."
        )
        await table.expect(ONE_CELL_TWO_COLUMNS)
    for longest in [Move("t0", "t2", 8), Move("t0", "t6", 4)]:
        await table.drag_move(longest)
        await table.expect(ONE_CELL_TWO_COLUMNS.play(longest))
        await table.tool("Undo").click()


async def test_one_undo_brings_back_the_cards_that_autoplay_took_and_they_stay(open_page):
    table = await deal_1(open_page)
    await table.ready()
    await table.page.keyboard.press("u")
    await table.expect(DEAL_1)
    for move in notation("6a 6b"):
        await table.drag_move(move)
    assert await table.home() == 3
    await table.tool("Undo").click()
    await table.settled()
    await table.expect(after(DEAL_1, notation("6a")))
    await table.tool("Redo").click()
    assert await table.home() == 3


async def test_ten_undos_in_a_cascade_leave_every_card_in_its_place_and_playable(open_page):
    line = under_autoplay(DEAL_1, solution())[:-1]
    table = await deal_1(open_page)
    for move in line:
        await table.key_move(move)
    await table.page.evaluate(
        """() => { for (const key of "ur" + "u".repeat(10))
            document.dispatchEvent(new KeyboardEvent("keydown", { key })); }"""
    )
    await table.drag_move(line[-10])
    await table.expect(after(DEAL_1, line[:-9], autoplay=True))
    await table.settled()
    position = await table.board()
    for index, column in enumerate(position["columns"]):
        for count, card in enumerate(reversed(column), 1):
            point = await table.point(f"t{index}", count)
            on_top = "(point) => document.elementFromPoint(...point).dataset.card"
            assert await table.page.evaluate(on_top, point) == card


async def test_two_quick_taps_on_different_piles_both_count(open_page):
    table = await deal_1(open_page, phone=True)
    await taps(table, [await table.point("t0"), await table.point("t1")], apart=0.1)
    await table.expect(after(DEAL_1, notation("1a 2b")))


async def test_a_double_tap_makes_one_move_and_does_not_zoom(open_page):
    table = await deal_1(open_page, phone=True)
    x, y = await table.point("t0")
    await taps(table, [(x, y - 20)] * 2, apart=0.1)
    await table.tap("t1")
    await table.expect(after(DEAL_1, notation("1a 2b")))
    assert await table.page.evaluate("visualViewport.scale") == 1


async def test_selecting_takes_the_card_picked_and_a_double_tap_sends_one_home(open_page):
    position = whole_board("KD 9H 8S 7D", "QC 3C", "4C")
    table = await open_position(open_page, position, phone=True)
    await table.choose_tap_style("Select, then place")
    await table.page.reload()
    await table.tap_move(Move("t0", "t5", 2))
    await taps(table, [await table.point("t1")] * 2, apart=0.1)
    await table.expect(after(position, [Move("t0", "t5", 2), Move("t1", "f")]))


async def test_a_tap_that_slides_a_little_is_still_a_tap(open_page):
    table = await deal_1(open_page)
    x, y = await table.point("t0")
    mouse = await table.page.context.new_cdp_session(table.page)
    start = time.time()
    for kind, slid in [("mousePressed", 0), ("mouseMoved", 12), ("mouseReleased", 12)]:
        event = {"type": kind, "x": x, "y": y + slid, "button": "left", "timestamp": start}
        await mouse.send("Input.dispatchMouseEvent", event)
    await table.expect(after(DEAL_1, notation("1a")))


@pytest.mark.parametrize("phone", [False, True])
async def test_a_drop_finds_the_pile_that_takes_the_card(open_page, phone):
    position = whole_board("KD 7D", "QC 5H", "8S", "9D", "JC AS", cells="2H - - -")
    table = await open_position(open_page, position, phone=phone)
    x, y = await table.point("t3", across=0.1)
    await table.drag(await table.point("t0"), (x, y + 150))
    await table.drag(await table.point("t1"), await table.point("c0"))
    await table.drag(await table.point("t4"), await table.point("f"))
    await table.expect(after(position, notation("13 2b 5h")))


async def test_a_drag_that_is_cancelled_or_dropped_nowhere_changes_nothing(open_page):
    table = await deal_1(open_page, phone=True)
    start = await table.point("t0")
    await table.drag(start, (start[0], start[1] + 120))
    await table.touch("touchStart", start)
    await table.touch("touchMove", await table.point("c0"))
    await expect(table.element.locator("[data-slot=c0].target")).to_be_visible()
    await table.touch("touchCancel")
    await expect(table.element.locator(".carried, .target")).to_have_count(0)
    assert await table.point("t0") == start
    await table.expect(DEAL_1)


async def test_a_long_press_or_a_right_click_shows_a_covered_card(open_page):
    table = await deal_1(open_page, phone=True)
    revealed = table.element.locator(".revealed")
    await table.touch("touchStart", await table.point("t0", 6))
    await expect(revealed).to_have_attribute("data-card", "KD")
    await table.touch("touchEnd")
    await expect(revealed).to_have_count(0)
    await table.page.mouse.move(*await table.point("t1", 7))
    await table.page.mouse.down(button="right")
    await expect(revealed).to_have_attribute("data-card", "2D")
    await table.page.mouse.up(button="right")
    await expect(table.message).to_be_hidden()
    await table.expect(DEAL_1)


async def test_arrows_pick_up_part_of_a_run_and_put_it_down(open_page):
    position = whole_board("KD 9H 8S 7D", "", "QC 5H", "4H")
    table = await open_position(open_page, position)
    await expect(table.page.get_by_role("button", name="Column 1")).to_be_visible()
    for key in ["ArrowRight", "Enter", "ArrowDown", "ArrowRight", "Space", "3", "0", "4", "m"]:
        await table.page.keyboard.press(key)
    await table.expect(after(position, [Move("t0", "t1", 2), *notation("3a 4h")]))


async def test_keys_move_the_part_of_a_run_that_fits_and_rest_while_help_is_open(open_page):
    position = whole_board("KD 9H 8S 7D", "9D", "2C")
    table = await open_position(open_page, position)
    await table.page.keyboard.type("?3a")
    await expect(table.page.get_by_role("dialog", name="Controls and keys")).to_be_visible()
    await table.page.keyboard.press("Escape")
    await table.page.keyboard.type("12")
    await table.expect(position.play(Move("t0", "t1", 2)))
    await table.page.keyboard.press("Control+z")
    await table.expect(position)


async def test_a_screen_reader_finds_named_piles_and_hears_each_move(open_page):
    table = await open_position(open_page, whole_board("TS JH", "KD QC", "KC KH QH", "KS JS QS"))
    for name in ["Column 1: Jack of Hearts, covering 10 of Spades", "Column 2: Queen of Clubs"]:
        await table.page.get_by_role("button", name=name).dispatch_event("click")
    await expect(table.announcements).to_contain_text("Holding the Jack of Hearts.")
    await expect(table.announcements).to_contain_text(
        "Jack of Hearts to column 2, on the Queen of Clubs."
    )
    await expect(table.page.get_by_role("button", name="Foundations")).to_have_accessible_name(
        "Foundations: Clubs to Jack, Diamonds to Queen, Hearts to 10, Spades to 9"
    )
