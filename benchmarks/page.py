"""What each page weighs, how soon an invitation opens, and how soon the table answers a tap.

Prints docs/table.md's figures.

Run alone, from the repository's root: python -m benchmarks.page
"""

import asyncio
import tempfile
from functools import partial
from statistics import median, quantiles

import click
from playwright.async_api import async_playwright

from benchmarks.taps import box_times, in_a_race, in_practice, tap_times
from benchmarks.waiting import waiting_for
from freecell_race import bundled
from freecell_race.games import VARIANTS, game_for
from freecell_race.sdk import Client
from freecell_race.web.site import sitemap
from freecell_race.web.site.languages import Languages
from tests.browser.conftest import PHONE
from tests.support.chromium import find_chromium
from tests.support.races import play, racing
from tests.support.server import Server

THROTTLE = 4
MOVES = 15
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


async def addresses(url):
    """Each page's path, and an address at which it has a race between two people to show."""
    async with (
        waiting_for("a race between two people to end"),
        Client(url) as client,
        racing(client, "Ann", "Bo") as race,
    ):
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
    async with waiting_for("an invitation to show a name's field and a table"):
        name, table = await page.evaluate("arrival")
    await page.close()
    return name, table, len(requests)


async def print_weights(contexts, pages):
    print("\n| Page | English | Heaviest language | Requests |\n|---|--:|--:|--:|")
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


async def print_taps(new_context, url, games, moves, throttle):
    async with await new_context() as context:
        least = median(await box_times(await context.new_page(), moves, throttle))
    print(f"\nA page with one moving box: {least:.0f} ms")
    print("\n| Game | Practice: median | 95th percentile | Race: median | 95th percentile |")
    print("|---|--:|--:|--:|--:|")
    slowest = 0
    for variant in games:
        figures = []
        for setting in in_practice, in_a_race:
            async with await new_context() as context:
                page = await context.new_page()
                async with setting(page, url, variant):
                    times = await tap_times(page, variant, moves, throttle)
            figures += median(times), quantiles(times, n=20, method="inclusive")[-1]
            slowest = max(slowest, median(times))
        cells = " | ".join(f"{ms:.0f} ms" for ms in figures)
        print(f"| {game_for(variant).title} | {cells} |", flush=True)
    return slowest < MOST_MS


async def measure(server, parts, **taps):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(),
            args=[f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"],
        )
        phone = partial(browser.new_context, base_url=f"http://{HOST}:{server.port}", **PHONE)
        contexts = {
            each.code: await phone(locale=each.code) for each in Languages(bundled.LOCALES).offered
        }
        print(f"Chromium {browser.version}")
        met = []
        if "bytes" in parts:
            met.append(await print_weights(contexts, await addresses(server.url)))
        if "invitations" in parts:
            met.append(await print_invitations(contexts, server.url))
        if "taps" in parts:
            met.append(await print_taps(partial(phone, locale="en"), server.url, **taps))
        await browser.close()
    return all(met)


@click.command(help=__doc__)
@click.option("--bytes-only", is_flag=True, help="Skip the timings, which need a quiet machine.")
@click.option("--taps-only", is_flag=True, help="Time the taps, and nothing else.")
@click.option(
    "--game",
    "games",
    type=click.Choice(VARIANTS),
    multiple=True,
    default=VARIANTS,
    help="Time the taps in this game alone. May be repeated.",
)
@click.option("--moves", type=click.IntRange(2), default=MOVES, help="Taps to time in each game.")
@click.option("--throttle", type=click.IntRange(1), default=THROTTLE, help="Slows the CPU so much.")
def main(bytes_only, taps_only, **taps):
    only = [part for part, chosen in [("bytes", bytes_only), ("taps", taps_only)] if chosen]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server("--data-dir", folder, "--no-rate-limits") as server,
    ):
        met = asyncio.run(measure(server, only or ["bytes", "invitations", "taps"], **taps))
    if not met:
        raise click.ClickException(
            f"The aims are {MOST_KB} KB, a name in {MOST_NAME_MS} ms and {MOST_REQUESTS} requests, "
            f"and a median tap in {MOST_MS} ms."
        )


if __name__ == "__main__":
    main()
