"""What each page weighs, how soon an invitation opens, and how soon the table answers a tap.

Prints docs/table.md's figures.

Run alone, from the repository's root: python -m benchmarks.page
"""

import asyncio
import tempfile
from statistics import median, quantiles

import click
from playwright.async_api import async_playwright

from freecell_race import bundled
from freecell_race.engine import Rules, deal
from freecell_race.sdk import Client
from freecell_race.web.site import sitemap
from freecell_race.web.site.languages import Languages
from tests.browser.conftest import PHONE
from tests.browser.table import Table, under_autoplay
from tests.support.chromium import find_chromium
from tests.support.oracle import solution
from tests.support.races import play, racing
from tests.support.server import Server

DEALS = [1, 617]
THROTTLE = 4
MOST_KB = 150
MOST_MS = 50

SLOW_LINE = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
"""Milliseconds for each request, and bytes a second."""
MOST_NAME_MS = 1500
MOST_REQUESTS = 12
SHORTEST_COUNTDOWN_MS = 1000
VISITS = 5

# Notes the first frame in which the name can be typed, and the first in which there is a table.
TIME_ARRIVAL = """{
    const when = (holds) => new Promise(function watch(resolve) {
        requestAnimationFrame(() => (holds() ? resolve(performance.now()) : watch(resolve)));
    });
    window.arrival = Promise.all([
        when(() => document.querySelector(".door input")?.checkVisibility()),
        when(() => document.querySelector("fc-play")),
    ]);
}"""

# A name that is not localhost, so that the browser withholds what it withholds on a LAN.
HOST = "freecell.test"

# From the lifting of the finger to the end of the first frame that has the card somewhere else.
TIME_NEXT_TAP = """() => {
    const card = document.querySelector(".held");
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


async def addresses(url):
    """Each page's path, and an address at which it has a race between two people to show."""
    async with Client(url) as client, racing(client, "Ann", "Bo") as race:
        ann, bo = race.seats
        await play(ann)
        await bo.resign()
        await ann.finished()
    names = {"code": race.code, "key": ann.room.hosting.watch_key}
    return {
        page.path: page.path.format(
            **names, id=race.players[0].id if page.folder == "profile" else race.race
        )
        for page in (sitemap.HOME, *sitemap.PAGES)
    }


async def uncached_page(context):
    page = await context.new_page()
    devtools = await context.new_cdp_session(page)
    await devtools.send("Network.enable")
    await devtools.send("Network.setCacheDisabled", {"cacheDisabled": True})
    return page, devtools


async def first_load(context, path):
    """Kilobytes on the wire and requests, late chunks included."""
    page, devtools = await uncached_page(context)
    requests, sizes = {}, {}
    devtools.on(
        "Network.requestWillBeSent", lambda sent: requests.update({sent["requestId"]: sent})
    )
    devtools.on("Network.loadingFinished", lambda done: sizes.update({done["requestId"]: done}))
    await page.goto(path, wait_until="networkidle")
    await page.close()
    urls = {key: sent["request"]["url"] for key, sent in requests.items()}
    fetched = {key: url for key, url in urls.items() if url.startswith("http")}
    assert all(url.startswith(f"http://{HOST}:") for url in fetched.values())
    kilobytes = sum(sizes[key]["encodedDataLength"] for key in fetched if key in sizes) / 1000
    return kilobytes, len(fetched)


async def invitation(context, path):
    """Milliseconds on a slow line until the name and until the table, and all the requests."""
    page, devtools = await uncached_page(context)
    await devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINE})
    requests = []
    page.on("request", requests.append)
    page.on("websocket", requests.append)
    await page.add_init_script(TIME_ARRIVAL)
    await page.goto(path, wait_until="commit")
    name, table = await page.evaluate("arrival")
    await page.close()
    return name, table, len(requests)


async def print_weights(contexts, pages):
    print("| Page | English | Heaviest language | Requests |\n|---|--:|--:|--:|")
    most = 0
    for path, address in pages.items():
        loads = {code: await first_load(context, address) for code, context in contexts.items()}
        (english, requests), (heaviest, _) = loads["en"], max(loads.values())
        print(f"| `{path}` | {english:.0f} KB | {heaviest:.0f} KB | {requests} |")
        most = max(most, heaviest)
    return most < MOST_KB


async def print_invitations(contexts, url):
    async with Client(url) as client:
        code = await client.create_room(await client.create_player("Ann"))
    print("\n| Invitation | Name | Table | Requests |\n|---|--:|--:|--:|")
    met = True
    for language, context in contexts.items():
        visits = [await invitation(context, f"/r/{code}") for _ in range(VISITS)]
        name, table, requests = map(median, zip(*visits, strict=True))
        print(f"| {language} | {name:.0f} ms | {table:.0f} ms | {requests} |")
        in_time = name < MOST_NAME_MS and table < name + SHORTEST_COUNTDOWN_MS
        met = met and in_time and requests <= MOST_REQUESTS
    return met


async def tap_times(context, number, throttle):
    """Milliseconds for each move of a won game."""
    page = await context.new_page()
    await page.goto(f"/?deal={number}")
    assert not await page.evaluate("isSecureContext")
    table = Table(page)
    await table.choose_tap_style("Select, then place")
    devtools = await context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    times = []
    for move in under_autoplay(deal(number, Rules.of()), solution(number)):
        await table.settled()
        await table.tap(move.source, move.count, across=0.1)
        await table.settled()
        await page.evaluate(TIME_NEXT_TAP)
        await table.tap(move.target, across=0.9)
        times.append(await page.evaluate("tapTook"))
    assert await table.home() == 52
    await page.close()
    return times


async def measure(server, bytes_only):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(),
            args=[f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"],
        )
        phone = {"base_url": f"http://{HOST}:{server.port}", **PHONE}
        contexts = {
            each.code: await browser.new_context(locale=each.code, **phone)
            for each in Languages(bundled.LOCALES).offered
        }
        context = contexts["en"]
        print(f"Chromium {browser.version}\n")
        light = await print_weights(contexts, await addresses(server.url))
        if bytes_only:
            return light
        quick = await print_invitations(contexts, server.url)
        print("\n| Tap to movement | Median | 95th percentile |\n|---|--:|--:|")
        for throttle, label in (1, "Not throttled"), (THROTTLE, f"Throttled {THROTTLE} times"):
            times = [ms for number in DEALS for ms in await tap_times(context, number, throttle)]
            slow = quantiles(times, n=20)[-1]
            print(f"| {label} | {median(times):.0f} ms | {slow:.0f} ms |")
        await browser.close()
    return light and quick and slow < MOST_MS


@click.command(help=__doc__)
@click.option("--bytes-only", is_flag=True, help="Skip the timings, which need a quiet machine.")
def main(bytes_only):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server("--data-dir", folder, "--no-rate-limits") as server,
    ):
        met = asyncio.run(measure(server, bytes_only))
    if not met:
        raise click.ClickException(
            f"The aims are {MOST_KB} KB, a name in {MOST_NAME_MS} ms and {MOST_REQUESTS} requests, "
            f"and a tap in {MOST_MS} ms."
        )


if __name__ == "__main__":
    main()
