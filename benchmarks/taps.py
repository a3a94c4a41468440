"""Times how soon a tapped card moves, in practice and in a race. benchmarks/page.py prints it."""

import asyncio
import random
from contextlib import AsyncExitStack, asynccontextmanager

from freecell_race.games import game_for
from freecell_race.sdk import Client
from tests.browser.conftest import PATIENCE_MS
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


def bots_line(variant):
    """Gives the moves that an expert bot makes on the deal, always the same ones."""
    run = game_for(variant).bot_run(DEAL, "expert", random.Random(1), autoplay=True, undo=False)
    return [turn.action for turn in run.turns]


@asynccontextmanager
async def in_practice(page, _url, variant):
    await page.goto(f"/?deal={DEAL}&variant={variant}")
    yield


@asynccontextmanager
async def in_a_race(page, url, variant):
    """Seats the page among rivals who keep moving, so that it has their progress to draw."""

    async def keep_moving(seat, head_start):
        await asyncio.sleep(head_start)
        for move in bots_line(variant)[:-1]:
            seat.play(move)
            await asyncio.gather(seat.stored(), asyncio.sleep(RIVAL_PAUSE_SECONDS))

    async with Client(url) as client, AsyncExitStack() as stack:
        players = [await client.create_player(name) for name in RIVALS]
        settings = {"variant": variant, "deal": DEAL, "autoplay": True, "countdown": 0}
        code = await client.create_room(players[0], **settings)
        seats = [await stack.enter_async_context(client.enter(code, each)) for each in players]
        for seat in seats:
            await seat.join()
        await (await Room.visit(page, code)).sit("Ann")
        await seats[0].start()
        async with asyncio.TaskGroup() as group:
            rivals = []
            for turn, seat in enumerate(seats):
                await seat.started()
                head_start = RIVAL_PAUSE_SECONDS * turn / len(seats)
                rivals.append(group.create_task(keep_moving(seat, head_start)))
            yield
            for rival in rivals:
                rival.cancel()


async def tap_times(page, variant, moves, throttle):
    """Plays the bot's first moves on the page, and gives the milliseconds that each took."""
    assert not await page.evaluate("isSecureContext")
    table, play = Table(page), game_for(variant).start(DEAL, autoplay=True)
    await table.choose_tap_style("Select, then place")
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    times = []
    for move in bots_line(variant)[:-1][:moves]:
        await table.expect_play(play)
        await table.settled()
        on_the_stock = "s" in (move.source, move.target)
        if not on_the_stock:
            await table.tap(move.source, move.count, across=0.1)
            await table.settled()
        await page.evaluate(TIME_NEXT_TAP)
        await table.tap("s" if on_the_stock else move.target, across=0.9)
        times.append(await asyncio.wait_for(page.evaluate("tapTook"), PATIENCE_MS / 1000))
        play.move(move)
        while due := play.due():
            play.move(due[0])
    await table.expect_play(play)
    return times
