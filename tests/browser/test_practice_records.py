"""Only a whole deal, won without help, sets a record or lengthens the streak."""

from playwright.async_api import expect

from tests.browser.audit import STILL
from tests.browser.table import Table, notation, open_position, under_autoplay
from tests.browser.test_practice import DEAL_1, press, statistics
from tests.support.boards import board
from tests.support.oracle import solution

RECORDS = ("Streak", "Longest streak", "Best time", "Fewest moves")
NO_RECORDS = ["0", "0", "\N{EN DASH}", "\N{EN DASH}"]


async def figures_after_winning(table, moves):
    for move in moves:
        await table.key_move(move)
    await expect(table.page.get_by_role("dialog", name="You won")).to_be_visible()
    await press(table.page, "Close")
    return await statistics(table)


async def test_a_deal_whose_review_was_read_sets_no_record_even_after_a_reload(open_page):
    table = Table(await open_page("/?deal=1", **STILL))
    await table.give_up()
    await press(table.page, "Review this game")
    await expect(table.page.get_by_role("dialog", name="Review")).to_contain_text("Here is a way")
    await table.page.reload()
    figures = await figures_after_winning(table, under_autoplay(DEAL_1, solution()))
    assert [figures[name] for name in ("Won", *RECORDS)] == ["1 (50%)", *NO_RECORDS]


async def test_a_pasted_board_is_not_counted(open_page):
    table = await open_position(open_page, board("KS"), **STILL)
    figures = await figures_after_winning(table, notation("1h"))
    assert [figures[name] for name in ("Played", *RECORDS)] == ["0", *NO_RECORDS]
