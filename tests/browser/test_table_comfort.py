"""Large print, the left-handed layout, the speed of animation, and room on a tablet."""

import json

from playwright.async_api import expect

from tests.browser.audit import STILL
from tests.browser.room import Room, hosted
from tests.browser.table import Table, notation, open_position
from tests.browser.test_practice import DEAL_1, press
from tests.browser.test_table_screen import longest_column
from tests.support.positions import after

FLIGHT_MS = """(table) => {
    for (const key of "1a") document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    const flights = table.getAnimations({ subtree: true });
    return Math.max(0, ...flights.map((flight) => flight.effect.getTiming().duration));
}"""


async def test_comforts_join_the_first_releases_preferences_and_are_remembered(open_page):
    page = await open_page("/healthz", phone=True, **STILL)
    released = {"version": 1, "value": {"oneTap": False, "fourColours": True, "sound": False}}
    await page.evaluate("(v) => localStorage['freecell-race:table'] = v", json.dumps(released))
    await page.goto("/?deal=1")
    table, king = Table(page), page.locator("[data-card=KD]")
    await expect(king).to_have_attribute("data-face", "small")
    menu = await table.open_menu()
    await menu.get_by_label("Large print").check()
    await menu.get_by_label("Left-handed layout").check()
    await expect(king).to_have_attribute("data-face", "giant")

    await page.reload()
    await expect(king).to_have_attribute("data-face", "giant")
    await expect(king).not_to_have_css("background-image", "none")
    assert (await table.point("f"))[0] < (await table.point("c0"))[0]
    await table.tap_move(*notation("1a"))
    await table.expect(after(DEAL_1, notation("1a")))
    menu = await table.open_menu()
    await expect(menu.get_by_label("Four-colour suits")).to_be_checked()
    await expect(menu.get_by_label("Sound")).not_to_be_checked()
    await press(page, "Close")
    await page.set_viewport_size({"width": 740, "height": 360})
    assert (await table.tool("Undo").bounding_box())["x"] < 20


async def test_animation_has_speeds_down_to_none(open_page):
    table, flights = Table(await open_page("/?deal=1")), []
    for speed in ["Slow", "Normal", "Fast", "None"]:
        await (await table.open_menu()).get_by_label("Animation").select_option(speed)
        await press(table.page, "Close")
        await table.settled()
        flights.append(await table.element.evaluate(FLIGHT_MS))
        await table.tool("Undo").click()
    assert [round(flight / flights[1], 1) for flight in flights] == [2, 1, 0.5, 0]
    dealt = "(table) => (table.deal(table.board), table.getAnimations({ subtree: true }).length)"
    assert await table.element.evaluate(dealt) == 0


async def test_on_a_tablet_columns_spread_until_the_room_is_needed(open_page):
    tablet = {"width": 820, "height": 1180}
    table = await open_position(open_page, longest_column(), viewport=tablet, **STILL)

    async def step(pile):
        return (await table.point(pile, 2))[1] - (await table.point(pile, 3))[1]

    card = await table.element.locator("[data-card=AS]").bounding_box()
    felt = await table.element.bounding_box()
    assert await step("t1") > 0.7 * card["width"] > await step("t0")
    assert card["y"] + card["height"] <= felt["y"] + felt["height"]


async def test_give_up_is_a_fingers_width_from_hint_with_or_without_undo(open_page, client):
    async def gap(table):
        await expect(table.tool("Hint")).to_be_visible()
        give_up, hint = [await table.tool(name).bounding_box() for name in ("Give up", "Hint")]
        return abs(hint["x"] - give_up["x"]) - give_up["width"]

    page = await open_page("/?deal=1", phone=True, **STILL)
    assert await gap(Table(page)) >= 40
    async with hosted(client, hints=True, undo=False) as bo:
        ann = await Room.visit(page, bo.room.code)
        await ann.sit("Ann")
        await bo.start()
        assert await gap(ann.table) >= 40
