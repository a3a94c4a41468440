"""What the playing screen shows."""

import pytest
from playwright.async_api import expect

from freecell_race.engine import DECK, Rules, deal
from tests.browser.audit import STILL, audit
from tests.browser.table import Table, notation, open_position, whole_board
from tests.support.boards import board
from tests.support.positions import after

SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1440, 900)]


def longest_column():
    run = ["KS", "QH", "JC", "TD", "9S", "8H", "7C", "6D", "5S", "4H", "3C", "2D", "AS"]
    rest = [card for card in reversed(DECK) if card not in run]
    others = (" ".join(rest[14 + column :: 7]) for column in range(7))
    return board(" ".join(rest[:6] + run), *others, cells=" ".join(rest[6:14]))


async def test_the_longest_column_eight_cells_and_rivals_fit_every_screen(open_page):
    table = await open_position(open_page, longest_column(), **STILL)
    await table.page.evaluate("document.querySelector('fc-play').rivals.hidden = false")
    for width, height in SIZES:
        await table.page.set_viewport_size({"width": width, "height": height})
        await table.page.wait_for_function(
            """() => {
                const table = document.querySelector("fc-table");
                return Math.abs(table.layout.size.width - table.clientWidth) < 1;
            }"""
        )
        seen = await table.page.evaluate(
            """() => {
                const boxes = (selector) => [...document.querySelectorAll(selector)]
                    .map((element) => element.getBoundingClientRect());
                const outside = (frame) => (box) => box.left < frame.left || box.top < frame.top
                    || box.right > frame.right || box.bottom > frame.bottom;
                const [page, screen] = [document.documentElement, { left: 0, top: 0 }];
                Object.assign(screen, { right: innerWidth, bottom: innerHeight });
                const tops = boxes("[data-pile=t0]").map(({ top }) => top).sort((a, b) => a - b);
                return {
                    scrolls: page.scrollHeight > innerHeight || page.scrollWidth > innerWidth,
                    cardsOff: boxes("[data-card]").filter(outside(boxes("fc-table")[0])).length,
                    partsOff: boxes(".tool, .play-rivals, .play-limits").some(outside(screen)),
                    cardWidth: boxes("[data-card]")[0].width,
                    showing: (tops.at(-1) - tops[0]) / (tops.length - 1),
                };
            }"""
        )
        assert (seen["scrolls"], seen["cardsOff"], seen["partsOff"]) == (False, 0, False), width
        assert seen["cardWidth"] >= 40, width
        assert seen["showing"] >= 12, width


async def test_a_stuck_position_is_announced_with_ways_out(open_page):
    table = Table(await open_page("/?deal=1"))
    notice = table.page.get_by_role("group", name="Stuck")
    for move in notation("1a 2b 3c"):
        await table.key_move(move)
    await expect(notice).to_be_hidden()
    await table.key_move(*notation("4d"))
    await expect(notice.get_by_role("button")).to_have_text(["Undo", "Restart", "Give up", ""])
    await expect(table.announcements).to_contain_text("You are stuck.")
    await notice.get_by_role("button", name="Undo").click()
    await expect(notice).to_be_hidden()
    await table.expect(after(deal(1, Rules.of()), notation("1a 2b 3c")))


async def test_one_card_going_back_and_forth_is_stuck_too(open_page):
    table = Table(await open_page("/?deal=9"))
    for move in notation("1a 4b 4c 6d"):
        await table.key_move(move)
    await table.page.get_by_role("group", name="Stuck").get_by_text("Restart").click()
    await table.expect(deal(9, Rules.of()))


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_cards_fly_unless_motion_is_to_be_reduced(open_page, motion):
    table = Table(await open_page("/?deal=1", reduced_motion=motion))
    await table.settled()
    flying = await table.element.evaluate(
        """(table) => {
            for (const key of "1a") document.dispatchEvent(new KeyboardEvent("keydown", { key }));
            const moved = table.getAnimations({ subtree: true }).length > 0;
            table.deal(table.board);
            return [moved, table.getAnimations({ subtree: true }).length >= 52];
        }"""
    )
    assert flying == [motion != "reduce"] * 2


async def test_four_colours_and_the_mute_are_remembered(open_page):
    page = await open_page()
    await page.add_init_script(
        """window.sounds = 0;
        AudioContext = class extends AudioContext { constructor() { super(); sounds++; } };"""
    )
    await page.goto("/?deal=1")
    table, club = Table(page), page.locator("[data-card=AC]")
    face = "(card) => getComputedStyle(card).backgroundImage"
    await table.key_move(*notation("1a"))
    await page.wait_for_function("() => sounds === 1")
    black = await club.evaluate(face)
    menu = await table.open_menu()
    await menu.get_by_label("Four-colour suits").check()
    await menu.get_by_label("Sound").uncheck()
    await page.reload()
    await table.key_move(*notation("2b"))
    await table.settled()
    assert await page.evaluate("sounds") == 0
    assert await club.evaluate(face) not in (black, "none")


async def test_a_suggested_move_is_pointed_out_until_the_next_move(open_page):
    table = Table(await open_page("/?deal=1"))
    await table.ready()
    await table.page.evaluate(
        "document.querySelector('fc-play').suggest({ from: 't0', to: 'c1', count: 1 })"
    )
    await expect(table.message).to_have_text("Try: 6 of Spades to cell B.")
    for marked in ["[data-card='6S']", "[data-slot=c1]"]:
        await expect(table.element.locator(f"{marked}.suggested")).to_be_visible()
    await table.tap("t1")
    await expect(table.element.locator(".suggested")).to_have_count(0)


async def test_a_two_that_uncovers_its_own_ace_lands_on_top_of_it(open_page):
    table = await open_position(open_page, whole_board("AC 2C", "AD 9H"), autoplay=True, **STILL)
    await table.key_move(*notation("1a"))
    await expect(table.element.locator("[data-card='2C']")).to_have_attribute("data-pile", "f")
    layer = "(card) => Number(card.style.zIndex)"
    ace, two = [await table.element.locator(f"[data-card='{r}C']").evaluate(layer) for r in "A2"]
    assert two > ace


async def test_axe_finds_nothing_serious_at_the_table(open_page):
    table = Table(await open_page("/?deal=1", phone=True, **STILL))
    page = table.page
    for move in notation("1a 2b 3c 4d"):
        await table.key_move(move)
    await audit(page, page.get_by_role("group", name="Stuck"))
    await audit(page, await table.open_menu())
    for item in ["Controls and keys", "Choose a deal", "Statistics"]:
        await page.get_by_role("button", name=item).click()
        await audit(page, page.get_by_role("dialog", name=item))
        await page.keyboard.press("Escape")
        await table.open_menu()
