"""What each page weighs, and how soon the table answers a tap. Prints docs/table.md's figures.

Run alone, from the repository's root: python -m benchmarks.page
"""

import asyncio
import tempfile
from statistics import median, quantiles

import click
from playwright.async_api import async_playwright

from freecell_race.engine import Rules, deal
from freecell_race.sdk import Client
from freecell_race.web import sitemap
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


async def first_load(context, path):
    """Kilobytes on the wire, files, and how many files the HTML itself did not name."""
    page = await context.new_page()
    devtools = await context.new_cdp_session(page)
    await devtools.send("Network.enable")
    await devtools.send("Network.setCacheDisabled", {"cacheDisabled": True})
    requests, sizes = {}, {}
    devtools.on(
        "Network.requestWillBeSent", lambda sent: requests.update({sent["requestId"]: sent})
    )
    devtools.on("Network.loadingFinished", lambda done: sizes.update({done["requestId"]: done}))
    response = await page.goto(path, wait_until="networkidle")
    html = await response.text()
    await page.close()
    urls = {key: sent["request"]["url"] for key, sent in requests.items()}
    fetched = {key: url for key, url in urls.items() if url.startswith("http")}
    assert all(url.startswith(f"http://{HOST}:") for url in fetched.values())
    code = [url for url in fetched.values() if url.endswith((".js", ".css"))]
    late = [url for url in code if url[url.index("static/") :] not in html]
    kilobytes = sum(sizes[key]["encodedDataLength"] for key in fetched if key in sizes) / 1000
    return kilobytes, len(fetched), len(late)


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
        context = await browser.new_context(base_url=f"http://{HOST}:{server.port}", **PHONE)
        print(f"Chromium {browser.version}\n")
        print("| Page | First load | Requests | Found late |\n|---|--:|--:|--:|")
        pages = await addresses(server.url)
        loads = [await first_load(context, address) for address in pages.values()]
        for path, (kilobytes, files, late) in zip(pages, loads, strict=True):
            print(f"| `{path}` | {kilobytes:.0f} KB | {files} | {late} |")
        light = all(size < MOST_KB and not late for size, _, late in loads)
        if bytes_only:
            return light
        print("\n| Tap to movement | Median | 95th percentile |\n|---|--:|--:|")
        for throttle, label in (1, "Not throttled"), (THROTTLE, f"Throttled {THROTTLE} times"):
            times = [ms for number in DEALS for ms in await tap_times(context, number, throttle)]
            slow = quantiles(times, n=20)[-1]
            print(f"| {label} | {median(times):.0f} ms | {slow:.0f} ms |")
        await browser.close()
    return light and slow < MOST_MS


@click.command(help=__doc__)
@click.option("--bytes-only", is_flag=True, help="Leave out the taps, which need an idle machine.")
def main(bytes_only):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server("--data-dir", folder, "--no-rate-limits") as server,
    ):
        met = asyncio.run(measure(server, bytes_only))
    if not met:
        raise click.ClickException(f"The aims are {MOST_KB} KB, nothing late, and {MOST_MS} ms.")


if __name__ == "__main__":
    main()
