"""A German phone, a Japanese tablet and an English desktop race, each in its own language."""

import re
from functools import cache
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from playwright.async_api import expect

from freecell_race.engine import Rules, deal
from freecell_race.web.site.languages import Languages
from freecell_race.web.site.messages import Message
from tests.browser.audit import STILL
from tests.browser.languages import SMALL_PHONE, all_text, clipped_text
from tests.browser.room import Room
from tests.browser.table import notation, under_autoplay
from tests.support.oracle import solution
from tests.support.server import Server

LOCALES = Path(__file__).parents[2] / "locales"
LANGUAGES = Languages(LOCALES)
TABLET = {"phone": True, "viewport": {"width": 820, "height": 1180}}
WIN = under_autoplay(deal(1, Rules.of()), solution())

NAMES = {"en": "Ann", "de": "Jürgen", "ja": "さくら"}
GREETINGS = {"en": "Good luck!", "de": "Viel Glück!", "ja": "よろしく"}
TYPED = [*NAMES.values(), *GREETINGS.values(), "CSV", "JSON"]


@pytest.fixture
def server(tmp_path):
    """The shared hub's leaderboards hold other tests' names, some of which are English words."""
    with Server("--data-dir", tmp_path, "--no-rate-limits") as running:
        yield running


def words_of(text):
    """Japanese has no spaces, so each of its characters counts as a word."""
    return set(re.findall(r"[A-Za-zÀ-ÿ]{3,}|[ぁ-龯]", re.sub(r"\{\w+\}", " ", text)))


@cache
def vocabulary(code):
    with (LOCALES / ("ja.po" if code == "ja" else "de.po")).open("rb") as lines:
        entries = [entry for entry in read_po(lines) if entry.id]
    texts = [entry.id if code == "en" else entry.string for entry in entries]
    return words_of(" ".join(text if isinstance(text, str) else " ".join(text) for text in texts))


class Reader(Room):
    """Finds things by their English, and reads the whole page at each."""

    def __init__(self, page, language, code):
        super().__init__(page)
        self.language = LANGUAGES.named(language)
        self.name, self.greeting = NAMES[language], GREETINGS[language]
        self.typed = [*TYPED, code]
        self.foreign = set().union(*map(vocabulary, NAMES)) - vocabulary(language)

    def said(self, text):
        return self.language.find(Message(text)) or text

    async def read(self, sign):
        await expect(sign.filter(visible=True).first).to_be_visible()
        texts = await all_text(self.page, self.typed)
        assert not [text for text in texts if words_of(text) & self.foreign]
        # Japanese is only as wide as it should be where its fonts are installed.
        if self.language.code != "ja":
            bot = [self.said("Casual bot"), self.said("Bot")]
            assert not await clipped_text(self.page, [*self.typed, *bot])

    async def sees(self, text):
        await self.read(self.text(self.said(text)))

    async def press(self, *texts):
        for text in texts:
            await self.button(self.said(text)).last.click()

    async def look_into(self, text):
        await self.press(text)
        await self.read(self.dialog)
        await self.page.keyboard.press("Escape")

    async def accept(self, invitation):
        await self.page.goto(invitation)
        await self.sees("Take a seat")
        await self.page.get_by_label(self.said("Your name")).fill(self.name)
        await self.press("Take a seat")
        await self.sees("Leave seat")

    async def say(self, text):
        field = self.page.get_by_role("textbox", name=self.said("Message"), exact=True)
        await field.fill(text)
        await field.press("Enter")


@pytest.mark.long
async def test_three_people_race_with_no_word_of_another_language(open_page, client):
    host = await client.create_player(NAMES["en"])
    code = await client.create_room(host, deal=1, countdown=0, ranking="progress")
    page = (await Room.visit_as(await open_page(locale="en-GB", **STILL), code, host)).page
    ann = Reader(page, "en", code)
    jurgen = Reader(await open_page(locale="de-DE", **SMALL_PHONE, **STILL), "de", code)
    sakura = Reader(await open_page(locale="ja-JP", **TABLET, **STILL), "ja", code)
    guests, everyone = [jurgen, sakura], [ann, jurgen, sakura]

    await ann.sit(ann.name)
    await ann.press("Add a bot")
    await ann.dialog.locator(".choices button").first.click()
    for guest in guests:
        await guest.accept(page.url)
        await guest.say("1" * 1000)
        await guest.read(guest.page.locator(".chat .problem:not(:empty)"))
        await guest.look_into("First lesson")
        await guest.press("Ready")
    for each in everyone:
        await each.say(each.greeting)
    for each in everyone:
        await each.read(each.text(sakura.greeting))

    await ann.press("Start")
    for each, made in [(ann, 24), (jurgen, 15), (sakura, 40)]:
        for move in WIN[:made]:
            await each.table.key_move(move)
    for each in everyone:
        await each.read(each.table.element)
        await each.look_into("Menu")

    await jurgen.table.key_move(*notation("1h"))
    await jurgen.read(jurgen.table.message.filter(has_text=re.compile(r"\w")))

    for move in WIN[40:]:
        await sakura.table.key_move(move)
    await sakura.read(sakura.page.locator("[data-screen=watch] fc-table"))
    await jurgen.press("Give up")
    await jurgen.sees("Give up?")
    await jurgen.press("Give up")
    await ann.press("Menu", "Host tools", "End the race", "End the race")
    for each in everyone:
        await each.sees("Learn from it")
        await each.page.locator(".results-ways button").last.click()
        await each.sees("Practise this deal")

    room = page.url
    race = await ann.link("Replay").evaluate("(link) => link.href")
    for each in everyone:
        for address, sign in [
            (race, ".replays fc-table"),
            (f"{race}/ghosts", "main .primary"),
            (f"{room}/history", "main table"),
            (f"/leaderboards?room={code}", "main table"),
            ("/leaderboards?board=moves&deal=1", ".entries"),
            (f"/players/{host.id}", "main a[href^=races]"),
        ]:
            await each.page.goto(address)
            await each.read(each.page.locator(sign))
