"""The solver, the catalogue and the text formats in practice, and games handed over to it."""

import re

from playwright.async_api import expect

from freecell_race import catalogue
from freecell_race.engine import Rules, deal, text
from freecell_race.solver import hint
from tests.browser.audit import STILL, audit
from tests.browser.table import Table, layout_of, notation, under_autoplay
from tests.browser.test_practice import DEAL_1, press, statistics, title
from tests.support.oracle import rows, solution
from tests.support.positions import after, opening_of

LOSING = notation("3a 2b 1c 5d")
"""On deal 1, the last of these is the one that loses."""

LINK = """async (game) => {
    return (await importModule("replay/handover.js")).practiceLink(game);
}"""


async def play_keys(table, moves):
    for move in moves:
        await table.key_move(move)


async def from_menu(table, name):
    await table.open_menu()
    await press(table.page, name)


async def link_to(page, opening, moves, number=None):
    await Table(page).ready()
    rules = {"variant": opening.rules.variant.name, "cells": opening.rules.cells, "autoplay": True}
    line = [{"from": move.source, "to": move.target, "count": move.count} for move in moves]
    game = {**rules, "deal": number, "opening": layout_of(opening), "moves": line}
    return await page.evaluate(LINK, game)


async def test_a_hint_points_out_a_move_and_even_after_a_reload_costs_the_best_time(open_page):
    table = Table(await open_page("/?deal=1", **STILL))
    await table.ready()
    await table.tool("Hint").click()
    await expect(table.announcements).to_contain_text("Try: ")
    move = hint(DEAL_1, [], autoplay=True).move
    card = DEAL_1.cards_in(move.source)[-1]
    await expect(table.element.locator(f"[data-card='{card}'].suggested")).to_be_visible()
    await table.page.reload()
    await play_keys(table, under_autoplay(DEAL_1, solution()))
    await expect(table.page.get_by_role("dialog")).to_contain_text("sets no best time")
    await press(table.page, "Close")
    figures = await statistics(table)
    assert [figures[name] for name in ("Won", "Best time")] == ["1 (100%)", "\N{EN DASH}"]


async def test_a_lost_game_says_so_and_its_review_wins_from_just_before(open_page):
    table = Table(await open_page("/?deal=1", phone=True, **STILL))
    page = table.page
    await play_keys(table, LOSING[:-1])
    await from_menu(table, "Can this still be won?")
    await expect(table.announcements).to_contain_text("Yes, this can still be won.")
    await table.key_move(LOSING[-1])
    await from_menu(table, "Can this still be won?")
    await expect(table.announcements).to_contain_text("No. Undo 1 move and it can.")
    await table.give_up()
    await press(page, "Review this game")
    review = page.get_by_role("dialog", name="Review")
    await expect(review).to_contain_text("Move 4 lost it: 6 of Clubs to cell D.")
    await audit(page, review.get_by_role("slider"))
    before = after(DEAL_1, LOSING[:-1], autoplay=True)
    await Table(page, review.locator("fc-table")).expect(before)
    await review.get_by_role("slider").press("End")
    await expect(review.locator("[data-pile=f]")).to_have_count(52)
    await review.get_by_role("slider").press("Home")
    await press(page, "Practise from here")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await table.expect(before)
    await table.tool("Undo").click()
    await table.expect(after(DEAL_1, LOSING[:-2], autoplay=True))


async def test_what_the_search_did_not_settle_is_called_unknown(open_page):
    table = Table(await open_page("/?deal=1", **STILL))
    unsettled = {"verdict": "unknown", "lost_at": None, "winnable_after": None, "line": []}
    await table.page.route("**/solver/*", lambda route: route.fulfill(json=unsettled))
    await table.tool("Hint").click()
    await expect(table.announcements).to_contain_text("Unknown: ")
    await table.give_up()
    await press(table.page, "Review this game")
    await expect(table.page.get_by_role("dialog", name="Review")).to_contain_text("is unknown")


async def test_a_deal_is_drawn_at_the_difficulty_chosen_and_so_is_the_next(open_page):
    table = Table(await open_page("/?deal=1", **STILL))
    page = table.page
    await from_menu(table, "Choose a deal")
    await page.get_by_label("Difficulty").select_option("Hard")
    await press(page, "Deal")
    await expect(title(page)).to_have_text(re.compile(r"Deal \d+ · hard"))
    async with page.expect_response("**/deals/draw?*difficulty=hard*"):
        await table.tool("New deal").click()
    number = int((await title(page).text_content()).split()[1])
    assert catalogue.look_up(Rules.of(), number).difficulty == "hard"


async def test_a_lost_deal_can_be_played_while_the_server_is_still_judging_it(open_page):
    row = next(r for r in rows("verdicts") if r["variant"] == "bakers" and r.get("states", 0) > 99)
    page, held = await open_page(**STILL), []
    await page.route(f"**/deals/{row['deal']}?*", lambda route: held.append(route))
    async with page.expect_request(f"**/deals/{row['deal']}?*"):
        await page.goto(f"/?deal={row['deal']}&variant=bakers&cells={row['cells']}")
    table = Table(page)
    await table.key_move(*notation("1a"))
    await table.expect(after(opening_of(row), notation("1a"), autoplay=True))
    await held[0].continue_()
    await expect(title(page)).to_contain_text(f"Deal {row['deal']} · cannot be won · Baker")


async def test_a_board_is_pasted_and_copied_with_its_moves(open_page):
    permissions = ["clipboard-read", "clipboard-write"]
    table = Table(await open_page("/?deal=2", permissions=permissions, **STILL))
    page, written = table.page, text.write_board(DEAL_1)
    await from_menu(table, "Paste a board")
    await page.get_by_role("textbox").fill(written.replace("JD", "KD"))
    await press(page, "Play it")
    await expect(page.get_by_role("alert")).to_contain_text("KD")
    await audit(page, page.get_by_role("alert"))
    await page.get_by_role("textbox").fill(written)
    await press(page, "Play it")
    await table.expect(DEAL_1)

    # Switched after it has sent cards home, autoplay must not change what the moves mean.
    await play_keys(table, notation("6a 6b"))
    await (await table.open_menu()).get_by_label("Autoplay").uncheck()
    await press(page, "Copy as text")
    reached = after(DEAL_1, notation("6a 6b"), autoplay=True)
    named = text.write_board(reached) + text.write_rules(reached.rules)
    await expect(page.get_by_role("textbox")).to_have_value(named)
    await page.get_by_label("What to copy").select_option("The moves")
    await press(page, "Copy")
    await expect(page.get_by_text("Copied")).to_be_visible()
    copied = await page.evaluate("navigator.clipboard.readText()")
    assert copied == text.write_moves(DEAL_1, notation("6a 6b"), autoplay=True)


async def test_offline_each_kind_of_help_says_so_and_play_goes_on(open_page):
    table = Table(await open_page("/?deal=1", **STILL))
    page, silence = table.page, "The server did not answer"
    await table.ready()
    await page.context.set_offline(True)
    await table.tool("Hint").click()
    await expect(table.announcements).to_contain_text(silence)
    await from_menu(table, "Copy as text")
    await expect(page.get_by_role("dialog", name="Copy as text")).to_contain_text(silence)
    await press(page, "Close")
    await table.key_move(*notation("1a"))
    await table.give_up()
    await press(page, "Review this game")
    review = page.get_by_role("dialog", name="Review")
    await expect(review).to_contain_text(silence)
    await page.context.set_offline(False)
    await review.get_by_role("button", name="Try again").click()
    await expect(review).to_contain_text("It could still be won.")

    await page.goto("/?deal=2")
    await table.ready()
    await page.evaluate("() => { AbortSignal.timeout = () => AbortSignal.abort() }")
    await table.tool("Hint").click()
    await expect(table.announcements).to_contain_text("The search is taking too long")


async def test_a_game_handed_over_asks_before_it_replaces_one_underway(open_page):
    table = Table(await open_page("/?deal=1", **STILL))
    page, opening = table.page, deal(5, Rules.of("eight_off"))
    await table.key_move(*notation("1a"))
    link = await link_to(page, opening, notation("1b 2d"))
    await page.goto(link)
    await press(page, "Keep playing")
    await table.expect(after(DEAL_1, notation("1a")))
    await page.goto(link.replace("t0c1", "t0t0"))
    await expect(page.get_by_role("alert")).to_contain_text("No such deal")
    await page.goto(link)
    await press(page, "Start another")
    await table.expect(after(opening, notation("1b 2d"), autoplay=True))
    await page.reload()
    await table.tool("Restart").click()
    await table.expect(opening)


async def test_a_won_game_is_handed_over_with_its_last_move_to_make(open_page):
    table, line = Table(await open_page("/?deal=2", **STILL)), under_autoplay(DEAL_1, solution())
    await table.page.goto(await link_to(table.page, DEAL_1, line, 1))
    await table.expect(after(DEAL_1, line[:-1], autoplay=True))
    await table.key_move(line[-1])
    await expect(table.page.get_by_role("dialog")).to_contain_text("sets no best time")
