"""Plays on the page's card table as a person does, and reads the board back from the screen.

    table = Table(page)
    await table.choose_tap_style("Select, then place")   # taps then make exactly the move given
    await table.tap_move(move)
    await table.drag_move(move)
    await table.expect(game.board)

    await table.expect_play(play)                        # any game's `Play`, such as Klondike's
    await table.play_out(play, line)                     # taps and drags, and waits for faces

A move is the engine's `Move` or the wire's `{"from", "to", "count"}`. A page with a touch screen
gets touches, and any other the mouse.
"""

import asyncio
import json

from msgspec.structs import replace
from playwright.async_api import expect

from freecell_race.engine import DECK, Game, Move
from freecell_race.games import Auto
from tests.browser.conftest import PATIENCE_MS
from tests.support import boards

notation = boards.moves

# Where things will rest, which is where they already answer: no test waits for an animation.
_POINT = """(table, [pile, count, across]) => {
    const rest = (element) => element.style.translate.split(" ").map(parseFloat).concat(0);
    const suit = /^f([CDHS])$/.exec(pile)?.[1];
    const cards = [...table.querySelectorAll(suit ? ":not(*)" : `[data-pile="${pile}"]`)]
        .sort((a, b) => a.dataset.index - b.dataset.index);
    const index = pile === "f" ? -1 : cards.length - count;
    const slot = table.querySelector(suit ? `[data-suit="${suit}"]` : `[data-slot="${pile}"]`);
    const [x, y] = rest(cards[index] ?? slot);
    const showing = count > 1 ? rest(cards[index + 1])[1] - y : slot.offsetHeight;
    const { left, top } = table.getBoundingClientRect();
    return [left + x + slot.offsetWidth * across, top + y + showing / 2];
}"""

READ_BOARD = """(table) => {
    const down = (card) => parseFloat(card.style.translate.split(" ")[1] ?? 0);
    const cardsIn = (pile) =>
        [...table.querySelectorAll(`[data-card][data-pile="${pile}"]:not([hidden])`)]
            .sort((a, b) => down(a) - down(b))
            .map((card) => card.dataset.card);
    const piles = (kind) => [...table.querySelectorAll(`[data-slot^="${kind}"]`)]
        .map((slot) => cardsIn(slot.dataset.slot));
    return { columns: piles("t"), cells: piles("c").map(([card]) => card ?? null) };
}"""

# Each pile from the bottom up: a face, "-" for a card that is face down, or "?" while it turns.
_READ_PILES = """(table) => {
    const piles = {};
    const cards = [...table.querySelectorAll("[data-pile]")];
    for (const { dataset } of cards.sort((a, b) => a.dataset.index - b.dataset.index)) {
        (piles[dataset.pile] ??= []).push(dataset.card || (dataset.side === "down" ? "-" : "?"));
    }
    piles.f?.sort();
    return Object.fromEntries(Object.entries(piles).sort(([a], [b]) => (a < b ? -1 : 1)));
}"""

# One round trip for each move of a long game: where to press, once the table shows these piles.
POINTS_WHEN_SHOWN = f"""(table, [piles, spots]) => new Promise((resolve) => {{
    const look = () => {{
        if (JSON.stringify(({_READ_PILES})(table)) !== JSON.stringify(piles)) return;
        changes.disconnect();
        resolve(spots.map((spot) => ({_POINT})(table, spot)));
    }};
    const changes = new MutationObserver(look);
    changes.observe(table, {{ attributes: true, subtree: true }});
    look();
}})"""

_KEYS = dict(
    zip(
        [*(f"t{i}" for i in range(8)), *(f"c{i}" for i in range(8)), "f"],
        "12345678abcdefgkh",
        strict=True,
    )
) | {"t8": "9", "t9": "0", "s": "s", "w": "w", "fC": "a", "fD": "b", "fH": "c", "fS": "d"}


def layout_of(board):
    """An engine's board, in the shape that the wire and `Table.board` use."""
    if isinstance(board, dict):
        return {"columns": board["columns"], "cells": board["cells"]}
    return {"columns": [list(column) for column in board.columns], "cells": list(board.cells)}


def piles_of(play):
    """Any game's `Play`, in the shape of `Table.piles`."""
    faces, piles = dict(play.seen), {}
    for pile, (cards, down) in sorted(play.piles.items()):
        shown = ["-"] * down + [faces.get(card, "?") for card in cards[down:]]
        name = "f" if pile.startswith("f") else pile
        piles[name] = sorted(piles.get(name, []) + shown) if name == "f" else shown
    return {pile: cards for pile, cards in piles.items() if cards}


def under_autoplay(opening, explicit):
    """A line with every move explicit, less what autoplay will have done by then."""
    plain, game, line = opening, Game(opening), []
    for move in explicit:
        run = plain.cards_in(move.source)[-move.count :]
        plain = plain.play(move)
        if count := len(set(run) & set(game.board.cards_in(move.source))):
            line.append(Move(move.source, move.target, count))
            game.play(line[-1])
    return line


def whole_board(*columns, **options):
    """`boards.board`, with the cards that it leaves out buried under its columns."""
    part = boards.board(*columns, **options)
    shown = {*part.cells, *(card for column in part.columns for card in column)}
    in_play = [card for i, card in enumerate(DECK) if i // 4 >= part.foundations[i % 4]]
    missing = [card for card in in_play if card not in shown]
    filled = [index for index, column in enumerate(part.columns) if column]
    buried = {index: missing[turn :: len(filled)] for turn, index in enumerate(filled)}
    piles = tuple((*buried.get(index, ()), *column) for index, column in enumerate(part.columns))
    return replace(part, columns=piles)


async def open_position(open_page, board, *, autoplay=False, **options):
    """The practice page, resuming a game that starts from this board."""
    rules = {"variant": board.rules.variant.name, "cells": board.rules.cells}
    start = {"rules": rules, "deal": None, "position": layout_of(board)}
    page = await open_page("/healthz", **options)
    for name, value in [
        ("practice", {"start": start, "steps": [], "elapsedMs": 0}),
        ("autoplay", autoplay),
    ]:
        entry = [f"freecell-race:{name}", json.dumps({"version": 1, "value": value})]
        await page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    await page.goto("/play")
    table = Table(page)
    await table.expect(board)
    return table


def _parts(move):
    if isinstance(move, dict):
        return move["from"], move["to"], move["count"]
    return move.source, move.target, move.count


def spots_of(move, *, dragging):
    """Where a move is made, each as the arguments of `Table.point`."""
    source, target, count = _parts(move)
    if "s" in (source, target):
        return [("s", 1, 0.5)]
    # Taps go on opposite sides of the card, or a machine's pace would make double taps of them.
    first, second = (0.5, 0.5) if dragging else (0.1, 0.9)
    return [(source, count, first), (target, 1, second)]


class Table:
    def __init__(self, page, locator=None):
        """The table being played on, or the `fc-table` that `locator` finds."""
        self.page = page
        self.element = locator or page.locator("fc-play fc-table").filter(visible=True)
        self.message = page.locator(".play-message")
        self.announcements = page.get_by_role("log", name="Moves and news")
        self.finish = page.locator(".play-finish")
        self._touch = None
        self._devtools = None

    async def ready(self):
        await expect(self.element.locator("[data-slot=t0]")).to_be_visible()
        if self._touch is None:
            self._touch = await self.page.evaluate("navigator.maxTouchPoints > 0")

    async def board(self):
        await self.ready()
        return await self.element.evaluate(READ_BOARD)

    async def home(self):
        return await self.element.locator("[data-card][data-pile=f]").count()

    async def expect(self, board):
        """Waits until the table shows this board."""
        await self.ready()
        await self.page.wait_for_function(
            f"([table, board]) => JSON.stringify(({READ_BOARD})(table)) === JSON.stringify(board)",
            arg=[await self.element.element_handle(), layout_of(board)],
        )

    async def piles(self):
        """The piles that have cards, in any game. All that is home is one pile, sorted."""
        await self.ready()
        return await self.element.evaluate(_READ_PILES)

    async def expect_play(self, play):
        """Waits until the table shows a `Play` of any game, with every face that it has seen."""
        await self.ready()
        await self.page.wait_for_function(
            f"([table, piles]) => JSON.stringify(({_READ_PILES})(table)) === JSON.stringify(piles)",
            arg=[await self.element.element_handle(), piles_of(play)],
        )

    async def play_out(self, play, line):
        """Plays a line with every move explicit, by drags and by taps, and makes it in `play`.

        It needs the style "Select, then place", and autoplay off unless `line` was made under it.
        Once the rest plays itself, one tap finishes.
        """
        await self.ready()
        table = await self.element.element_handle()
        for turn, move in enumerate(line):
            if finish := play.finish():
                await self.expect_play(play)
                await self.finish.click()
                for each in finish:
                    play.move(each)
                break
            if not isinstance(move, Auto):
                dragging = turn % 3 == 0
                spots = spots_of(move, dragging=dragging)
                showing = table.evaluate(POINTS_WHEN_SHOWN, [piles_of(play), spots])
                await self._press(await asyncio.wait_for(showing, PATIENCE_MS / 1000), dragging)
            play.move(move)

    async def settled(self):
        """Waits until no card is moving."""
        await self.ready()
        await self.page.wait_for_function(
            "(table) => !table.getAnimations({ subtree: true }).length",
            arg=await self.element.element_handle(),
        )

    async def point(self, pile, count=1, across=0.5):
        """A point on the `count`th card from a pile's end, or on the pile if it is empty."""
        await self.ready()
        return await self.element.evaluate(_POINT, [pile, count, across])

    async def tap(self, pile, count=1, across=0.5):
        await self._press([await self.point(pile, count, across)])

    async def tap_move(self, move):
        """Needs the style "Select, then place"."""
        await self._press(await self._points(spots_of(move, dragging=False)))

    async def drag_move(self, move):
        await self._press(await self._points(spots_of(move, dragging=True)), dragging=True)

    async def _points(self, spots):
        await self.ready()
        each = f"(table, spots) => spots.map((spot) => ({_POINT})(table, spot))"
        return await self.element.evaluate(each, spots)

    async def _press(self, points, dragging=False):
        """Taps each point, or drags between two."""
        if dragging and len(points) == 2:
            await self.drag(*points)
        else:
            for point in points:
                await (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*point)

    async def drag(self, start, end):
        middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        if self._touch:
            await self.touch("touchStart", start)
            await self.touch("touchMove", middle)
            await self.touch("touchMove", end)
            await self.touch("touchEnd")
        else:
            await self.page.mouse.move(*start)
            await self.page.mouse.down()
            await self.page.mouse.move(*middle)
            await self.page.mouse.move(*end)
            await self.page.mouse.up()

    async def touch(self, kind, *points, **options):
        """One raw touch event, with a finger at each point."""
        self._devtools = self._devtools or await self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": fingers, **options}
        await self._devtools.send("Input.dispatchTouchEvent", event)

    async def key_move(self, move):
        """Names the source, lets go of any cards too many, and names the destination."""
        source, target, count = _parts(move)
        await self.ready()
        if "s" in (source, target):
            await self.page.keyboard.press("s")
            return
        await self.page.keyboard.press(_KEYS[source])
        for _ in range(await self.element.locator(".held").count() - count):
            await self.page.keyboard.press(_KEYS[source])
        await self.page.keyboard.press(_KEYS[target])

    def tool(self, name):
        """A button of the toolbar, such as "Undo"."""
        tools = self.page.get_by_role("group", name="Game", exact=True)
        return tools.get_by_role("button", name=name, exact=True)

    async def open_menu(self):
        await self.page.get_by_role("button", name="Menu", exact=True).click()
        return self.page.get_by_role("dialog", name="Menu")

    async def choose_tap_style(self, name):
        menu = await self.open_menu()
        await menu.get_by_role("radio", name=name).check()
        await menu.get_by_role("button", name="Close").click()

    async def give_up(self):
        await self.tool("Give up").click()
        await self.page.get_by_role("dialog").get_by_role("button", name="Give up").click()
