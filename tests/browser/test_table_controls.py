"""The controls do what the help says, on any keyboard and any screen."""

import base64
import time

from playwright.async_api import expect

from freecell_race.engine import Move
from tests.browser.audit import STILL
from tests.browser.table import Table, layout_of, notation, open_position
from tests.browser.test_table_input import taps
from tests.support.boards import board
from tests.support.positions import after

RUNS = board(
    "KS QH JS TH 9S",
    "KH QS JH TS 9H 8S 7D 6C",
    "KD QC JD TC 9D 8C 7H",
    "KC QD JC TD 9C 8D 7C",
    "8H 6H",
    "7S 6D",
    "6S",
)

BRIGHTNESS = """async (png) => {
    const picture = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await picture.decode();
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, picture.width, picture.height);
    const greens = data.filter((_, index) => index % 4 === 1).sort();
    return [0.1, 0.6].map((share) => greens[Math.floor(greens.length * share)]);
}"""


async def test_arrows_and_m_carry_on_from_a_column_that_was_named(open_page):
    table = await open_position(open_page, RUNS, **STILL)
    for keys, move in [
        ("1 ArrowDown 8", Move("t0", "t7", 4)),
        ("1 ArrowDown ArrowDown ArrowUp 8", Move("t0", "t7", 4)),
        ("2 m", Move("t1", "f")),
        ("3 m", Move("t2", "t7", 5)),
        ("3 ArrowDown ArrowDown ArrowDown m", Move("t2", "t7", 4)),
        ("7 ArrowRight Enter", Move("t6", "t7")),
    ]:
        for key in keys.split():
            await table.page.keyboard.press(key)
        assert await table.board() == layout_of(RUNS.play(move)), keys
        await table.tool("Undo").click()


async def test_a_double_tap_sends_a_card_home_whatever_is_selected(open_page):
    table = await open_position(open_page, RUNS, phone=True, **STILL)
    await table.choose_tap_style("Select, then place")
    for selected in ["t0", "t4"]:
        await table.tap(selected, across=0.02)
        await taps(table, [await table.point("t4", across=0.9)] * 2, apart=0.1)
        await table.expect(after(RUNS, notation("5h")))
        await expect(table.message).to_be_hidden()
        await table.tool("Undo").click()

    # The first half places the 6 of Spades, which the second must not then send home.
    await table.tap("t6")
    x, y = await table.point("t2")
    await taps(table, [(x, y + 15)] * 2, apart=0.1)
    await table.expect(after(RUNS, notation("73")))


async def test_keys_work_on_russian_and_french_keyboards(open_page):
    table = await open_position(open_page, RUNS, **STILL)

    async def press(key, code, **held):
        event = {"key": key, "code": code, **held}
        await table.page.locator("body").dispatch_event("keydown", event)

    await press("1", "Digit1")
    await press("\N{CYRILLIC SMALL LETTER EF}", "KeyA")
    await table.expect(after(RUNS, notation("1a")))
    await press("\N{CYRILLIC SMALL LETTER YA}", "KeyZ", ctrlKey=True)
    await table.expect(RUNS)
    for key, code in [("é", "Digit2"), (",", "KeyM"), ("a", "KeyQ")]:
        await press(key, code)
    await table.expect(after(RUNS, notation("2a")))
    await press("?", "Digit7", shiftKey=True)
    await expect(table.page.get_by_role("dialog", name="Controls and keys")).to_be_visible()


async def test_black_suits_can_be_read_in_a_browser_that_darkens_pages(open_page):
    table = await open_position(open_page, RUNS, **STILL)
    devtools = await table.page.context.new_cdp_session(table.page)
    await devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    await table.page.emulate_media(color_scheme="light")
    # Chromium treats small pictures and large ones differently.
    for width, face in [(1440, "large"), (360, "small")]:
        await table.page.set_viewport_size({"width": width, "height": 900})
        png = await table.element.locator(f"[data-card='6S'][data-face={face}]").screenshot()
        ink, paper = await table.page.evaluate(BRIGHTNESS, base64.b64encode(png).decode())
        assert paper - ink > 150, face


async def test_on_a_phone_on_its_side_the_stuck_notice_covers_no_card_and_closes(open_page):
    sideways = {"width": 640, "height": 360}
    table = Table(await open_page("/?deal=1", phone=True, viewport=sideways, **STILL))
    notice = table.page.get_by_role("group", name="Stuck")
    for move in notation("1a 2b 3c 4d"):
        await table.key_move(move)
    await expect(notice).to_be_visible()
    box, clock = await notice.bounding_box(), await table.page.get_by_role("timer").bounding_box()
    assert box["y"] + box["height"] <= (await table.element.bounding_box())["y"]
    assert box["x"] + box["width"] <= clock["x"]
    await notice.get_by_role("button", name="Close").click()
    await expect(notice).to_be_hidden()
    await table.tool("Undo").click()
    await table.key_move(*notation("4d"))
    await expect(notice).to_be_visible()


async def test_key_badges_stay_above_the_indices_in_a_narrow_window(open_page):
    table = await open_position(open_page, RUNS, viewport={"width": 360, "height": 640}, **STILL)
    await table.page.keyboard.press("1")
    covered = await table.page.get_by_role("button", name="Column 2").evaluate(
        """(pile) => {
            const { top, height } = getComputedStyle(pile, "::before");
            return (parseFloat(top) + parseFloat(height)) / pile.offsetWidth;
        }"""
    )
    assert covered < 0.06


async def test_a_swipe_on_a_diagram_scrolls_and_a_gripped_card_is_dragged(open_page):
    page = await open_page("/how-to-play#supermoves", phone=True, **STILL)
    figure = page.locator("#supermoves figure")
    table = Table(page, figure.locator("fc-table"))

    async def slide(start, end, *, after_s):
        began = time.time()
        await table.touch("touchStart", start, timestamp=began)
        for step in range(1, 5):
            point = [a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)]
            await table.touch("touchMove", point, timestamp=began + after_s + step / 100)
        await table.touch("touchEnd", timestamp=began + after_s + 0.05)

    await figure.scroll_into_view_if_needed()
    await slide(await table.point("t3"), await table.point("c3"), after_s=0.3)
    await expect(figure.get_by_role("status")).to_have_text("King of Hearts to cell D.")
    held, before = await table.board(), await page.evaluate("scrollY")
    x, y = await table.point("t4")
    await slide((x, y), (x, y - 120), after_s=0)
    await page.wait_for_function("(before) => scrollY > before + 50", arg=before)
    assert await table.board() == held
