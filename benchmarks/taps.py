"""Times how soon a tapped card moves, in practice and in a race. benchmarks/page.py prints it."""

import asyncio
import random
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from benchmarks.waiting import waiting_for
from freecell_race.games import Auto, game_for
from freecell_race.sdk import Client
from tests.browser.room import Room
from tests.browser.table import Table

DEAL = 617
RIVALS = ["Bo", "Cy", "Di"]
RIVAL_PAUSE_SECONDS = 1

# From the lifting of the finger to the end of the first frame that has the card somewhere else.
# The card is the one in hand, or else the top of the stock.
TIME_NEXT_TAP = """() => {
    const all = (selector) => [...document.querySelectorAll(`fc-table ${selector}`)];
    const card = all(".held")[0]
        ?? all("[data-pile=s]").sort((a, b) => b.dataset.index - a.dataset.index)[0]
        ?? all("[data-pile=w]")[0];
    const where = () => getComputedStyle(card).translate;
    const before = where();
    window.tapTook = new Promise((resolve) => {
        const watch = (lifted) => requestAnimationFrame(() => {
            if (where() === before) return watch(lifted);
            const painted = () => resolve(performance.now() - lifted);
            scheduler.postTask(painted, { priority: "user-blocking" });
        });
        addEventListener("pointerup", (event) => watch(event.timeStamp), { once: true });
    });
}"""


# The least that a page could do, which shows how fast the machine is just now.
ONE_BOX = """<meta name="viewport" content="width=device-width">
<fc-table style="display: block; height: 90vh; touch-action: none">
    <p class="held" style="width: 50px; height: 70px; background: red; will-change: translate">
</fc-table>
<script>
    const [options, box] = [{ passive: false }, document.querySelector(".held")];
    addEventListener("touchstart", (event) => event.preventDefault(), options);
    addEventListener("pointerup", () => (box.style.translate = `${Math.random() * 300}px`));
</script>"""
BOX_PAUSE_SECONDS = 0.2


def bots_line(variant):
    """Gives an expert bot's moves on the deal, always the same ones, short of the win.

    Autoplay's are left out, since the page and the SDK make those by themselves.
    """
    run = game_for(variant).bot_run(DEAL, "expert", random.Random(1), autoplay=True, undo=False)
    return [turn.action for turn in run.turns if not isinstance(turn.action, Auto)][:-1]


@asynccontextmanager
async def in_practice(page, _url, variant):
    await page.goto(f"/?deal={DEAL}&variant={variant}")
    yield


@asynccontextmanager
async def in_a_race(page, url, variant):
    """Seats the page among rivals who keep moving, so that it has their progress to draw."""

    async def keep_moving(seat, head_start):
        await asyncio.sleep(head_start)
        for move in bots_line(variant):
            seat.play(move)
            await asyncio.gather(seat.stored(), asyncio.sleep(RIVAL_PAUSE_SECONDS))

    async with Client(url) as client, AsyncExitStack() as stack:
        players = [await client.create_player(name) for name in RIVALS]
        settings = {"variant": variant, "deal": DEAL, "autoplay": True, "countdown": 0}
        code = await client.create_room(players[0], **settings)
        seats = [await stack.enter_async_context(client.enter(code, each)) for each in players]
        async with waiting_for(f"a race of {variant} to start"):
            for seat in seats:
                await seat.join()
            await (await Room.visit(page, code)).sit("Ann")
            await seats[0].start()
            for seat in seats:
                await seat.started()
        rivals = [
            asyncio.create_task(keep_moving(seat, RIVAL_PAUSE_SECONDS * turn / len(seats)))
            for turn, seat in enumerate(seats)
        ]
        try:
            yield
        finally:
            for rival in rivals:
                rival.cancel()
                with suppress(asyncio.CancelledError):
                    await rival


async def slow_down(page, throttle):
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})


async def box_times(page, taps, throttle):
    """Gives the milliseconds that each tap took on a page with nothing but a box to move."""
    await page.set_content(ONE_BOX)
    await slow_down(page, throttle)
    times = []
    for _ in range(taps):
        await asyncio.sleep(BOX_PAUSE_SECONDS)
        await page.evaluate(TIME_NEXT_TAP)
        await page.touchscreen.tap(200, 400)
        async with waiting_for("the box to move"):
            times.append(await page.evaluate("tapTook"))
    return times


async def tap_times(page, variant, moves, throttle):
    """Plays the bot's first moves on the page, and gives the milliseconds that each took."""
    assert not await page.evaluate("isSecureContext")
    table, play = Table(page), game_for(variant).start(DEAL, autoplay=True)
    await table.choose_tap_style("Select, then place")
    await slow_down(page, throttle)
    times = []
    for number, move in enumerate(bots_line(variant)[:moves], 1):
        await table.expect_play(play)
        await table.settled()
        on_the_stock = "s" in (move.source, move.target)
        if not on_the_stock:
            await table.tap(move.source, move.count, across=0.1)
            await table.settled()
        await page.evaluate(TIME_NEXT_TAP)
        await table.tap("s" if on_the_stock else move.target, across=0.9)
        async with waiting_for(f"move {number} of {variant}, {move.source} to {move.target}"):
            times.append(await page.evaluate("tapTook"))
        play.move(move)
        while due := play.due():
            play.move(due[0])
    await table.expect_play(play)
    return times
