"""Seeing and hearing the race: the course, its calls, the chat, and watching afterwards."""

from playwright.async_api import expect

from tests.browser.audit import audit
from tests.browser.room import Room, hosted
from tests.support.oracle import solution
from tests.support.races import play, racing

# Noted in the page, since each may have gone again before a busy test could ask.
NOTE_WHAT_PASSES = """{
    [window.passed, window.tones] = [[], 0];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { tones += 1; start.call(this, when); };
    new MutationObserver((changes) => {
        for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
            if (node.matches?.(".rivals-call, .passing-chat p")) passed.push(node.textContent);
        }
    }).observe(document, { childList: true, subtree: true });
}"""


async def passes(page, words):
    await page.wait_for_function("(words) => passed.includes(words)", arg=words)


async def test_a_racer_in_a_crowd_sees_and_hears_the_race_and_then_watches_it(open_page, client):
    moves = solution()
    async with racing(client, "Ann", "Bo", *(f"Racer {n}" for n in range(8))) as race:
        bo, last = race.seats[1], race.seats[-1]
        await play(race.seats[0], moves[:30])
        await race.seats[0].__aexit__()
        await bo.until(lambda: not bo.room.players[0].present)
        page = await open_page(phone=True, reduced_motion="reduce")
        await page.add_init_script(NOTE_WHAT_PASSES)
        ann = await Room.visit_as(page, race.code, race.players[0])
        await expect(page.get_by_text("1st of 10")).to_be_visible()
        await passes(page, "You lead")

        await last.say("Catch me")
        await passes(page, "Racer 7Catch me")
        await ann.button("Menu").tap()
        await page.get_by_label("Show chat on the table").uncheck()
        await page.keyboard.press("Escape")
        await bo.say("Unseen")
        heard = await page.evaluate("tones")
        await play(bo)
        await passes(page, "Bo finished 1st")
        assert await page.evaluate("tones") > heard
        assert "BoUnseen" not in await page.evaluate("passed")
        spots = [await ann.racer(name).bounding_box() for name in ("Racer 7", "You", "Bo")]
        assert spots[0]["x"] + 30 < spots[1]["x"] < spots[2]["x"] - 30
        emblem = await ann.racer("Bo").locator(".emblem").get_attribute("data-emblem")

        await ann.table.give_up()
        done = page.get_by_role("list", name="Done").get_by_role("listitem")
        await expect(done.locator("bdi")).to_have_text(["Bo", "Ann"])
        await expect(ann.racers).to_have_count(8)
        await expect(page.locator(".board.large")).to_be_in_viewport()
        await expect(ann.message_field).to_be_in_viewport(ratio=1)
        for place in done.first, ann.player("Bo"), ann.messages.last:
            await expect(place.locator(".emblem")).to_have_attribute("data-emblem", emblem)
        await audit(page, done.first)

        for seat in race.seats[2:]:
            await seat.resign()
        await expect(ann.heading).to_have_text("Bo won, you came 2nd")
        await page.set_viewport_size({"width": 360, "height": 640})
        await page.evaluate("scrollTo(0, 0)")
        rematch = await ann.button("Rematch").bounding_box()
        assert rematch["y"] + rematch["height"] <= (await page.locator(".chat").bounding_box())["y"]


async def test_a_guest_is_led_to_ready_and_told_of_the_last_minute(open_page, client):
    async with hosted(client, grace=60) as bo:
        page = await open_page(phone=True, reduced_motion="reduce")
        await page.add_init_script(NOTE_WHAT_PASSES)
        ann = await Room.visit(page, bo.room.code)
        await ann.sit("Ann")
        await expect(page.locator(".lobby :is(button, input):visible").first).to_have_text("Ready")
        await bo.start()
        await bo.started()
        await ann.table.ready()
        await play(bo)
        await passes(page, "Last minute")
        await expect(ann.commentary).to_contain_text("Bo finished 1st")


async def test_a_see_saw_is_no_news_and_level_racers_fan_out(open_page):
    page = await open_page("/r/NONE")
    told, centres = await page.evaluate(
        """async () => {
            await importModule("pages/room/table-screens.js"); // Which brings spacing.js.
            const { Lead } = await importModule("pages/room/racing/lead.js");
            const { spaced } = await importModule("race/spacing.js");
            const lead = new Lead();
            // Who is ahead in each second; a dot is a tie.
            const seconds = [..."ababa.aaabbbbbbbbbbbbbbbbabbb"];
            const things = [0, 0, 50, 52, 100, 100].map((at) => ({ at, width: 10 }));
            const news = ([n, who]) => lead.passesTo(who === "." ? undefined : who, n * 1000);
            return [[...seconds.entries()].filter(news), spaced(things, 0, 100)];
        }"""
    )
    assert told == [[8, "a"], [23, "b"]]
    assert centres == [5, 15, 46, 56, 85, 95]
