"""Klondike and Spider on the table. The tests stand in for the page, and choose when faces come."""

import pytest
from playwright.async_api import expect

from freecell_race.engine import Move
from freecell_race.games import game_for
from tests.browser.audit import STILL, audit
from tests.browser.languages import PSEUDO, listen, proofread
from tests.browser.table import Table, piles_of
from tests.browser.test_table_screen import SIZES

_OPEN = """async ([variant, method, start, autoplay]) => {
    const type = await (await importModule("games/index.js")).loadGame(variant);
    window.play = new (await importModule("table/play.js")).Play();
    window.game = type[method](start, { autoplay });
    window.sent = [];
    document.body.replaceChildren(play);
    play.addEventListener("action", ({ detail }) => {
        // A page sends the game's latest action, so each must be reported before the next is made.
        const { type, from, to, auto } = game.actions.at(-1);
        sent.push(detail.type === "move" ? `${from}>${to}${auto ? " auto" : ""}` : type);
    });
    play.label = "617";
    play.load(game);
}"""

DRAW = Move("s", "w")
LONG_SPIDER = {f"t{n}": "2s 2s 2s 2s 9D TC" for n in range(10)} | {
    "t0": "2s 2s 2s 2s 2s KS QS JS TS 9H 8H 7H 6D 5D 4C 3C KD QH JH TH 9C 8C 7C 6S 5S 4H 3H 2D",
    "s": "2s " * 20,
    "f0": "KH",
}
LONG_KLONDIKE = {
    "t0": "KD QC",
    "t6": "2s 2s 2s 2s 2s 2s KS QH JC TD 9S 8H 7C 6D 5S 4H 3C 2D",
    "w": "9C TH QD JS",
    "s": "2s " * 12,
    "fH": "3H",
}


async def open_game(open_page, variant, method, start, *, autoplay=False, **options):
    page = await open_page("/?deal=1", **options)
    await Table(page).ready()
    await page.evaluate(_OPEN, [variant, method, start, autoplay])
    return Table(page)


async def learn(table, shown):
    await table.page.evaluate("(shown) => (game.learn(shown), play.catchUp())", shown)


async def test_spider_shades_what_cannot_be_lifted_and_is_won_by_keys(open_page):
    piles = {
        "t0": "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S",
        "t1": "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2S AS",
        "t9": "ah 2H",
    }
    table = await open_game(open_page, "spider_2", "arrange", piles, **STILL)
    shaded = table.element.locator(".pinned")
    await expect(shaded).to_have_count(11)
    await audit(table.page, table.element)
    for column in ("Column 2: Ace of Spades, covering 2 of Spades", "Column 1: 3 of Spades"):
        await table.page.get_by_role("button", name=column).press("Enter")
    await expect(table.announcements).to_contain_text("13 cards went home")
    await expect(shaded).to_have_count(0)
    await table.page.keyboard.type("02")
    await expect(table.announcements).to_contain_text("Press F to finish.")
    await table.page.keyboard.press("f")
    await expect(table.announcements).to_contain_text("All 26 cards are home.")


async def test_only_a_card_that_is_turning_waits_for_its_face(open_page):
    server = game_for("klondike_1").start(1, autoplay=True)
    opening = {"shown": server.seen}
    table = await open_game(open_page, "klondike_1", "follow", opening, autoplay=True, phone=True)
    for _ in range(5):
        await table.tap("s")
    assert (await table.piles())["w"] == ["?"] * 5
    await expect(table.element.locator(".stock-count")).to_have_text("19")
    await table.tap("w")
    await expect(table.message).to_have_text("That card is still turning over.")
    # The Aces that were dealt face up have gone home, so two columns end in such a card too.
    await table.drag_move(Move("t3", "t5"))
    assert await table.page.evaluate("sent") == ["s>w", "t5>f auto", "t6>f auto", *["s>w"] * 4]
    await learn(table, [face for _ in range(5) for face in server.move(DRAW)])
    await expect(table.announcements).to_contain_text("Waste: 3 of Spades")
    assert (await table.piles())["w"] == ["4H", "AC", "4D", "7S", "3S"]


async def test_a_late_face_sets_off_autoplay_which_one_undo_takes_back(open_page):
    server = game_for("klondike_1").start(1, autoplay=False)
    opening = {"shown": server.seen}
    table = await open_game(open_page, "klondike_1", "follow", opening, autoplay=True)
    dealt = await table.piles()
    await table.key_move(DRAW)
    await table.key_move(DRAW)
    await table.page.keyboard.press("1")
    await learn(table, server.move(DRAW) + server.move(DRAW))
    assert (await table.page.evaluate("sent"))[-2:] == ["s>w", "w>f auto"]
    await expect(table.element.locator(".held")).to_have_attribute("data-card", "QH")
    await expect(table.page.locator(".play-moves")).to_have_text("2 moves")
    await table.page.keyboard.type("uu")
    assert await table.piles() == dealt
    await table.page.keyboard.type("rr")
    assert (await table.piles())["f"] == ["AC", "AH", "AS"]


async def test_spider_deals_again_before_the_last_row_is_known(open_page):
    server = game_for("spider_1").start(1, autoplay=False)
    table = await open_game(open_page, "spider_1", "follow", {"shown": server.seen}, **STILL)
    await table.tap("s")
    await table.tap("s")
    assert (await table.piles())["t9"][-2:] == ["?", "?"]
    await learn(table, server.move(Move("s", "t")) + server.move(Move("s", "t")))
    assert await table.piles() == piles_of(server)


async def test_klondike_is_played_by_keys_and_by_screen_reader(open_page):
    piles = {"t0": "9d 4S", "t1": "5D", "s": "8c 7c 6c 4c", "fH": "3H"}
    table = await open_game(open_page, "klondike_3", "arrange", piles, **STILL)
    page = table.page

    async def activate(name):
        await page.get_by_role("button", name=name, exact=True).press("Enter")

    await activate("Foundation: Hearts to 3")
    await activate("Column 1: 4 of Spades, covering 1 face-down card")
    await expect(table.announcements).to_contain_text(
        "3 of Hearts to column 1, on the 4 of Spades."
    )
    await page.keyboard.type("12")
    await expect(table.announcements).to_contain_text("Column 1 ends in the 9 of Diamonds.")
    await page.keyboard.type("2h")
    await activate("Stock: 4 cards")
    await expect(table.announcements).to_contain_text(
        "Waste: 7 of Clubs, covering 6 of Clubs, 4 of Clubs"
    )
    edges = [(await table.point("w", count))[0] for count in (3, 2, 1)]
    assert edges[0] + 20 < edges[1] < edges[2] - 20
    await page.keyboard.type("sw1")
    await activate("Stock: empty. Turn the waste over")
    assert await table.piles() == {
        "f": ["2H", "3H", "AH"],
        "s": ["-"] * 3,
        "t0": ["9D", "8C"],
        "t1": ["5D", "4S"],
    }
    await page.keyboard.press("?")
    await expect(page.get_by_role("dialog")).to_contain_text("The top card of the waste.")
    await page.keyboard.press("Escape")
    await audit(page, table.element)


async def test_the_waste_dropped_on_an_empty_stock_stays_and_a_dead_end_is_announced(open_page):
    piles = {"t0": "as 6S", "t1": "ad 9H", "w": "2C KD 4C"} | {f"t{n}": "JC" for n in range(2, 7)}
    table = await open_game(open_page, "klondike_1", "arrange", piles)
    await table.drag(await table.point("w"), await table.point("s"))
    assert await table.page.evaluate("sent") == []
    await expect(table.page.get_by_role("group", name="Stuck")).to_be_visible()


@pytest.mark.parametrize(
    ("variant", "piles", "width"),
    [("spider_4", LONG_SPIDER, 33), ("klondike_3", LONG_KLONDIKE, 46)],
)
async def test_a_long_column_is_readable_on_every_screen(open_page, variant, piles, width):
    table = await open_game(open_page, variant, "arrange", piles, **STILL)
    for size in SIZES:
        await table.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        await table.page.wait_for_function(
            "() => Math.abs(play.table.layout.size.width - play.table.clientWidth) < 1"
        )
        seen = await table.element.evaluate(
            """(table) => {
                const frame = table.getBoundingClientRect();
                const places = [...table.layout.places(table.board).values()];
                const { width, height } = table.layout.card;
                const steps = places.slice(1).flatMap((place, at) =>
                    place.pile[0] === "t" && place.index && !places[at].down
                        ? place.y - places[at].y : []);
                const off = ({ x, y }) =>
                    x < 0 || x + width > frame.width || y + height > frame.height;
                const { scrollHeight, scrollWidth } = document.documentElement;
                const scrolls = scrollHeight > innerHeight || scrollWidth > innerWidth;
                return { width, step: Math.min(...steps), fits: !scrolls && !places.some(off) };
            }"""
        )
        assert seen["fits"], size
        assert seen["width"] >= width, size
        assert seen["step"] >= (13 if size[0] < size[1] else 0.25 * seen["width"]), size


async def test_nothing_of_these_tables_is_left_in_english(open_page):
    table = await open_game(open_page, "klondike_3", "start", 1, **PSEUDO)
    await table.page.evaluate("document.title = ''")
    await listen(table.page)
    await table.page.keyboard.type("sw17ha?")
    await proofread(table.page)
    await table.page.evaluate(_OPEN, ["spider_2", "start", 1, False])
    await table.ready()
    await table.page.keyboard.type("s12?")
    await proofread(table.page)
