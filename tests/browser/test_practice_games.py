"""Practice at the games that have face-down cards."""

import re

from playwright.async_api import expect

from freecell_race.games import Auto, game_for
from tests.browser.audit import STILL, audit
from tests.browser.table import Table
from tests.browser.test_offline import ALLOWED, KEPT_IN
from tests.browser.test_practice import press, statistics, title
from tests.browser.test_practice_help import from_menu

LAST_DEAL = 2**53 - 1


def face_up(table):
    return table.element.locator("[data-card]:not([data-card=''])")


async def expect_position(table, play):
    """Waits until the table shows the faces that lie face up in the server's own play."""
    faces = dict(play.seen)
    up = sorted(faces[card] for cards, down in play.piles.values() for card in cards[down:])
    await table.ready()
    await expect(face_up(table)).to_have_count(len(up))
    shown = await face_up(table).evaluate_all("(all) => all.map((card) => card.dataset.card)")
    assert sorted(shown) == up


def link_to(variant, deal, moves):
    words = (
        f"{move.source}{move.target}x{move.count}{'a' * isinstance(move, Auto)}" for move in moves
    )
    return f"/play#variant={variant}&cells=0&autoplay=on&deal={deal}&moves={'.'.join(words)}"


async def test_klondike_is_chosen_played_resumed_reviewed_and_counted_apart(open_page):
    page = await open_page(phone=True, **STILL)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto("/play")
    table = Table(page)
    await table.ready()
    assert not [url for url in fetched if re.search("klondike|spider", url)]

    await from_menu(table, "Choose a game")
    await page.get_by_role("radio", name="Klondike").check()
    await page.get_by_role("radio", name="Draw three").check()
    await audit(page, page.get_by_text("The stock turns three cards at a time"))
    await press(page, "Deal")
    await expect(title(page)).to_have_text(re.compile(r"^Klondike \(draw three\) · Deal \d+$"))
    await expect(page.get_by_text("New to FreeCell?")).to_be_hidden()
    game = game_for("klondike_3")
    assert game.solve(int(re.search(r"deal=(\d+)", page.url)[1])).verdict == "winnable"

    menu = await table.open_menu()
    await expect(menu.get_by_role("button", name=re.compile("Paste|Copy"))).to_have_count(0)
    await press(page, "Choose a deal")
    await expect(page.get_by_label("Difficulty")).to_be_hidden()
    await page.get_by_label("Deal number").fill("1")
    await press(page, "Deal")
    await expect(title(page)).to_have_text("Klondike (draw three) · Deal 1")
    play = game.start(1, autoplay=True)
    await table.tap("s")
    play.move(next(move for move in play.legal_moves() if move.source == "s"))
    while play.due():
        play.move(play.due()[0])
    assert play.home, "Autoplay's moves must be among those that are resumed and reviewed."
    await expect_position(table, play)
    await page.goto("/play")
    await expect_position(table, play)

    await table.tool("Hint").click()
    await expect(table.announcements).to_contain_text("Try: ")
    await table.give_up()
    await press(page, "Review this game")
    review = page.get_by_role("dialog", name="Review")
    await expect_position(Table(page, review.locator("fc-table")), play)
    await review.get_by_role("slider").press("End")
    await expect(review).to_contain_text("All 52 cards are home.")
    await press(page, "Practise from here")
    await expect(table.element.locator("[data-pile=f]")).not_to_have_count(play.home)
    assert (await statistics(table))["Played"] == "1"
    await page.goto("/?deal=1&variant=klondike_1")
    await table.ready()
    assert (await statistics(table))["Played"] == "0"


async def test_a_game_of_spider_is_handed_over_and_won(open_page):
    game = game_for("spider_1")
    *line, last = game.solve(1).moves
    table = Table(await open_page(link_to("spider_1", 1, [*line, last]), **STILL))
    play = game.start(1, autoplay=True)
    for move in line:
        play.move(move)
    await expect_position(table, play)
    await table.tap(last.source, last.count)
    await expect(table.page.get_by_role("dialog", name="You won")).to_contain_text("no best time")


async def test_games_that_were_never_opened_are_played_and_taught_without_the_server(
    own_server, open_page
):
    page = await open_page("/", base_url=own_server.url, **ALLOWED, **STILL)
    await page.evaluate(KEPT_IN, "en")
    own_server.stop()
    table = Table(page)

    await page.goto(f"/?deal={LAST_DEAL}&variant=spider_4")
    play = game_for("spider_4").start(LAST_DEAL, autoplay=True)
    await table.tap("s")
    play.move(next(move for move in play.legal_moves() if move.source == "s"))
    await expect_position(table, play)
    await table.give_up()
    await expect(page.get_by_role("dialog")).to_contain_text("0 cards of 104 went home.")

    await page.goto("/play?variant=klondike_1")
    await expect(table.announcements).to_contain_text("this one is not proved winnable")
    await page.reload()
    await expect(title(page)).to_contain_text("Klondike (draw one) · not proved winnable")
    await from_menu(table, "How to play")
    await expect(title(page)).to_have_text("How to play Klondike")
