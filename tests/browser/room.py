"""Drives a room's page as a person does."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from freecell_race.engine import Game, Rules, deal
from tests.browser.table import Table
from tests.support.races import KNOWN_DEAL


class Room:
    def __init__(self, page):
        self.page = page
        self.table = Table(page)
        self.heading = page.get_by_role("heading", level=1)
        self.players = page.get_by_role("list", name="Players").get_by_role("listitem")
        self.racers = page.get_by_role("list", name="Racers").get_by_role("listitem")
        self.results = page.get_by_role("table", name="Results").locator("tbody tr")
        self.series = page.get_by_role("table", name="Series").locator("tbody tr")
        self.dialog = page.get_by_role("dialog").last
        self.messages = page.get_by_role("log", name="Messages").locator("p")
        self.message_field = page.get_by_role("textbox", name="Message")
        self.commentary = page.get_by_role("log", name="Commentary")

    @classmethod
    async def visit(cls, page, code):
        await page.goto(f"r/{code}")
        return cls(page)

    @classmethod
    async def host(cls, page, name):
        """Opens a room from the home page, which `page` is on."""
        await page.get_by_label("Your name").fill(name)
        await page.get_by_role("button", name="Race friends").click()
        room = cls(page)
        await expect(room.button("Leave seat")).to_be_visible()
        return room

    @classmethod
    async def visit_as(cls, page, code, player):
        """Opens a room as a player whom the Python client made."""
        await page.goto("healthz")
        cookie = {"name": "freecell_race", "value": player.token, "url": page.url}
        await page.context.add_cookies([cookie])
        return await cls.visit(page, code)

    @property
    def code(self):
        return self.page.url.rpartition("/")[2]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def text(self, words):
        return self.page.get_by_text(words).filter(visible=True)

    def player(self, name):
        return self.players.filter(has=self.page.get_by_text(name, exact=True))

    def racer(self, name):
        return self.racers.filter(has=self.page.get_by_text(name, exact=True))

    def board_of(self, name):
        return Table(self.page, self.racer(name).locator("fc-table"))

    async def sit(self, name):
        await self.page.get_by_label("Your name").fill(name)
        await self.button("Take a seat").click()
        await expect(self.button("Leave seat")).to_be_visible()

    async def choose(self, *names):
        """Presses each in turn: a button of the page, then of the dialog that the last opened."""
        await self.page.get_by_role("button", name=names[0]).click()
        for name in names[1:]:
            await self.dialog.get_by_role("button", name=name).click()

    async def say(self, text):
        await self.message_field.fill(text)
        await self.message_field.press("Enter")

    async def another_tab(self):
        page = await self.page.context.new_page()
        await page.goto(self.page.url)
        return Room(page)

    async def side_trip(self, name):
        """Follows a link that must leave this tab in the room."""
        async with self.page.context.expect_page() as opening:
            await self.link(name).click()
        return Room(await opening.value)

    async def further_trip(self, name):
        """The same for a link that the results keep under More."""
        await self.button("More").click()
        return await self.side_trip(name)

    async def play(self, moves):
        for move in moves:
            await self.table.drag_move(move)

    async def wake(self):
        """As when a phone is unlocked."""
        await self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@asynccontextmanager
async def hosted(client, **settings):
    """Bo's connection to a room that he hosts and sits in, by default on deal 1."""
    bo = await client.create_player("Bo")
    code = await client.create_room(bo, **{**KNOWN_DEAL, **settings})
    async with client.enter(code, bo) as seat:
        await seat.join()
        yield seat


@asynccontextmanager
async def race_against_bo(client, page, **settings):
    """Ann at `page` and Bo in Python, with the cards just dealt."""
    async with hosted(client, **settings) as bo:
        ann = await Room.visit(page, bo.room.code)
        await ann.sit("Ann")
        await bo.start()
        await bo.started()
        await ann.table.ready()
        yield ann, bo


@asynccontextmanager
async def hosting_bo(client, page, **settings):
    """Ann at `page` in the lobby of a room that she hosts, and Bo seated there in Python."""
    host = await client.create_player("Ann")
    code = await client.create_room(host, **{**KNOWN_DEAL, **settings})
    ann = await Room.visit_as(page, code, host)
    await ann.sit("Ann")
    async with client.enter(code, await client.create_player("Bo")) as bo:
        await bo.join()
        yield ann, bo


def board_after(moves, *, autoplay=False):
    """Deal 1 after these moves."""
    game = Game(deal(1, Rules.of()), autoplay=autoplay)
    for move in moves:
        game.play(move)
    return game.board
