"""Plays every game and a challenge in Firefox or WebKitGTK, and photographs each screen.

It needs `selenium`, and geckodriver or WebKitWebDriver on the PATH. WebKit needs a display.
"""

import re
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click
from anyio.from_thread import start_blocking_portal

from freecell_race.games import VARIANTS, game_for
from freecell_race.sdk import Client
from freecell_race.solver import as_entered
from freecell_race.store.local import local_redis
from tests.browser import selenium_player
from tests.browser.room import hosted
from tests.support.challenges import secret_deals
from tests.support.hidden_races import drawn_deal, play_in_turn
from tests.support.server import Server

BROWSERS = {"firefox": selenium_player.firefox, "webkit": selenium_player.webkit}
SIZES = {"phone": selenium_player.PHONE, "desktop": selenium_player.DESKTOP}
STOPS = [*VARIANTS, "challenge", "pages"]
OPENING_MOVES = 15
COMPLAINT = re.compile(r".*(?:CONSOLE|JavaScript (?:error|warning): http|console\.\w+: \").*")
SPILLS = "return document.documentElement.scrollWidth > innerWidth"
AT_REST = """return Promise.allSettled(document.getAnimations()
    .filter((each) => each.effect.getComputedTiming().endTime < 2000).map((each) => each.finished))
    .then(() => null)"""


class Walk:
    """Ann is in the browser. Bo, her rival, is the Python client, whose loop `portal` reaches."""

    def __init__(self, ann, portal, client, url, redis_url, pictures):
        self.ann, self.portal, self.client = ann, portal, client
        self.url, self.redis_url, self.pictures = url, redis_url, pictures

    def visit(self, path):
        self.ann.driver.get(f"{self.url}/{path}")

    def photograph(self, name):
        self.ann.driver.execute_script(AT_REST)
        self.ann.driver.save_screenshot(f"{self.pictures}-{name}.png")
        assert not self.ann.driver.execute_script(SPILLS), f"{name} is wider than the screen."

    def arrive(self):
        """Gives a name at home, opens a room, and chooses the taps that make exactly one move."""
        self.visit("")
        self.ann.find("input[name=name]").send_keys("Ann")
        self.photograph("home")
        self.ann.press("Race friends")
        self.ann.control("Leave seat")
        self.photograph("lobby")
        self.ann.press("Warm up", "Menu", "Select, then place")
        self.photograph("menu")
        self.ann.press("Close")

    def race(self, variant, *, whole):
        room = hosted(self.client, variant=variant, deal=None)
        with self.portal.wrap_async_context_manager(room) as bo:
            self.visit(f"r/{bo.room.code}")
            self.ann.press("Take a seat")
            self.ann.control("Leave seat")
            self.portal.call(bo.start)
            race = self.portal.call(bo.started)
            deal = self.portal.call(drawn_deal, self.redis_url, bo.room.code)
            game = game_for(variant)
            play, line = game.start(deal, autoplay=False), game.solve(deal).moves
            self.portal.call(play_in_turn, bo, line[: len(line) // 3])
            self.ann.play_out(play, line[:OPENING_MOVES])
            self.photograph(variant)
            self.portal.call(bo.resign)
            if whole:
                self.ann.play_out(play, line[OPENING_MOVES:])
            else:
                self.give_up()
            (result,) = [each for each in self.portal.call(bo.finished) if each.name == "Ann"]
            assert result.outcome == "finished" if whole else result.moves == play.moves, result
        self.ann.control("Copy results")
        self.photograph(f"{variant}-results")
        self.visit(f"races/{race.id}")
        self.ann.find("fc-table")
        self.photograph(f"{variant}-replay")

    def give_up(self):
        self.ann.press("Give up")
        self.ann.find("dialog[open]")
        self.ann.press("Give up")

    def challenge(self):
        self.visit("")
        self.ann.press("Challenge friends")
        self.ann.control("Play round 1")
        link = self.ann.driver.current_url
        self.photograph("challenge")
        deals = self.portal.call(secret_deals, self.redis_url, link.rpartition("/")[2])
        game = game_for("freecell")
        for round, deal in sorted(deals.items()):
            self.ann.press("Next round" if round > 1 else "Play round 1")
            play = game.start(deal, autoplay=True)
            line = as_entered(play.game.board, game.solve(deal).moves, autoplay=True)
            self.ann.play_out(play, line[:OPENING_MOVES])
            self.give_up()
            self.ann.control("See the standings")
        self.photograph("challenge-results")
        self.ann.press("See the standings", "Copy results")
        self.photograph("challenge-table")

    def pages(self):
        owner = self.portal.call(self.client.create_player, "Bo")
        club = self.portal.call(partial(self.client.create_room, owner, name="Thursday Club"))
        for path in f"r/{club}/club", "leaderboards", "daily", "challenge", "how-to-play", "play":
            self.visit(path)
            self.ann.find("h1, fc-table")
            self.photograph(f"page-{path.rpartition('/')[2]}")


@click.command()
@click.argument("browser", type=click.Choice(BROWSERS))
@click.argument("size", type=click.Choice(SIZES))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("stops", nargs=-1, type=click.Choice(STOPS))
@click.option("--whole", is_flag=True, help="Win each race, instead of giving up early.")
def main(browser, size, folder, stops, whole):
    """Plays the STOPS, or all of them, and leaves pictures and the browser's log in FOLDER."""
    folder.mkdir(parents=True, exist_ok=True)
    pictures = folder / f"{browser}-{size}"
    log = pictures.with_suffix(".log")
    log.write_text("")
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis_url = stack.enter_context(local_redis(data, print))
        server = stack.enter_context(Server("--redis", redis_url, "--no-rate-limits"))
        portal = stack.enter_context(start_blocking_portal())
        client = stack.enter_context(portal.wrap_async_context_manager(Client(server.url)))
        ann = BROWSERS[browser](SIZES[size], log)
        stack.callback(ann.driver.quit)
        stack.callback(ann.driver.save_screenshot, f"{pictures}-last.png")
        walk = Walk(ann, portal, client, server.url, redis_url, pictures)
        walk.arrive()
        screen = ann.driver.execute_script("return `${innerWidth} by ${innerHeight}`")
        print(browser, ann.driver.capabilities["browserVersion"], "at", screen, flush=True)
        for stop in stops or STOPS:
            walk.race(stop, whole=whole) if stop in VARIANTS else getattr(walk, stop)()
            print(stop, flush=True)
    if complaints := COMPLAINT.findall(log.read_text()):
        raise click.ClickException("The console says:\n" + "\n".join(complaints))


if __name__ == "__main__":
    main()
