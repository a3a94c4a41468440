"""Numbers, boards, codes and links, pasted in the browser."""

from playwright.async_api import expect

from freecell_race.engine import Rules, deal
from tests.browser.audit import STILL
from tests.browser.room import Room, hosted
from tests.browser.table import Table
from tests.browser.test_practice import press, title
from tests.browser.test_practice_help import from_menu
from tests.support.oracle import rows

READ_NUMBERS = """async (typed) =>
    typed.map((await importModule("rules/deal-numbers.js")).readDealNumber)"""


async def test_a_deal_number_is_read_as_the_server_reads_it(open_page):
    page, vectors = await open_page("/?deal=Deal%20%23617."), rows("deal-numbers")
    await expect(title(page)).to_contain_text("Deal 617")
    read = await page.evaluate(READ_NUMBERS, [row["typed"] for row in vectors])
    assert read == [row["deal"] for row in vectors]


async def test_a_copied_board_brings_its_rules_to_another_game(open_page):
    table = Table(await open_page("/?deal=1&variant=eight_off", **STILL))
    page = table.page
    await from_menu(table, "Copy as text")
    copied = await page.get_by_role("textbox").input_value()
    await page.goto("/?deal=2")
    await from_menu(table, "Paste a board")
    await page.get_by_role("textbox").fill(copied)
    await press(page, "Play it")
    await table.expect(deal(1, Rules.of("eight_off")))
    await expect(title(page)).to_contain_text("Eight Off")


async def test_a_room_opens_from_a_code_or_link_inside_a_sentence(open_page, client, server):
    page = await open_page()
    async with hosted(client) as bo:
        code = bo.room.code
        for typed in [f"#{code}", f"Room {code}?", f"Join ({server.url}/r/{code}) at 7/8!"]:
            await page.goto("/")
            await page.get_by_text("More ways to play").click()
            await page.get_by_label("Have a room code?").fill(typed)
            await page.get_by_role("button", name="Join").click()
            await expect(Room(page).heading).to_have_text(f"Room {code}")
        await page.goto(f"/r/{code}).")
        await expect(Room(page).heading).to_have_text(f"Room {code}")
