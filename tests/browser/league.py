"""A server of its own, with results that nobody had to play, and browsers that are its players."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime

from freecell_race.store import Store
from freecell_race.store.local import local_redis
from freecell_race.store.store import open_database
from freecell_race.web.cookies import COOKIE
from tests.browser.audit import STILL
from tests.support.ledgers import ended_race, put
from tests.support.server import Server

DAY_MS = 86_400_000


class League:
    def __init__(self, server, database):
        self.server, self.database, self.store = server, database, Store(database)
        self.ids, self.tokens = {}, {}

    async def enrol(self, *names):
        for name in names:
            person, self.tokens[name] = await self.store.players.create(name)
            self.ids[name] = person.id

    async def race(self, times, *, days_ago=0, marks=None, played=None, **details):
        """`times` has each name's seconds, or None for one who ran out of time.

        `marks` has, by name, any fields to set in that player's result, and `played` their steps.
        """
        await self.enrol(*(name for name in times if name not in self.ids))
        at = await self.store.now() - days_ago * DAY_MS
        race = ended_race({self.ids[name]: each for name, each in times.items()}, at=at, **details)
        for name, fields in (marks or {}).items():
            (result,) = [each for each in race.results if each.player == self.ids[name]]
            for field, value in {**fields, "status": None}.items():  # Judged anew when read.
                setattr(result, field, value)
        race.steps |= {self.ids[name]: steps for name, steps in (played or {}).items()}
        await self.store.races.record(await put(self.database, race))
        return race.id

    async def daily(self, name, seconds, *, days_ago, deal, **details):
        calendar = await self.store.days.calendar()
        day = calendar.day_of(await self.store.now() - days_ago * DAY_MS)
        deal = await self.store.days.settle_deal(day, deal)
        details |= {"deal": deal, "counts": "daily", "day": day}
        return await self.race({name: seconds}, days_ago=days_ago, **details)

    async def visit(self, open_page, name, path, **options):
        page = await open_page(**STILL, **options)
        cookie = {"name": COOKIE, "value": self.tokens[name], "url": self.server.url}
        await page.context.add_cookies([cookie])
        await page.goto(path)
        return page


@asynccontextmanager
async def own_league(folder):
    """It is about noon there, so that no test crosses midnight."""
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+}"
    with (
        local_redis(folder, print) as url,
        Server("--redis", url, "--timezone", zone, "--no-rate-limits") as server,
    ):
        async with open_database(url) as database:
            yield League(server, database)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)
