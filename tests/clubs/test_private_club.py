"""The links that a private server sends out by itself."""

from icalendar import Calendar

from freecell_race.sdk import Client
from tests.support.challenges import in_an_hour
from tests.support.clubs import founded
from tests.support.private import CODE, WAY_IN
from tests.support.server import Server


async def test_calendar_files_and_posts_carry_the_access_code(tmp_path, chat):
    options = "--webhook-prefixes", chat.prefix, "--public-url", "https://cards.test/play"
    with Server("--data-dir", tmp_path, "--access-code", CODE, *options) as server:
        async with Client(server.url + WAY_IN) as client, founded(client, server) as club:
            await club.http.get(WAY_IN)
            link = f"https://cards.test/play{WAY_IN}/r/{club.code}/club"
            await club.plan(in_an_hour())
            file = await club.send("GET", "/calendar.ics")
            assert Calendar.from_ical(file.content).events[0]["url"] == link

            address = chat.new_address()
            await club.ask("PUT", "/webhook", {"address": address})
            await club.until(lambda page: page["webhook"]["delivery"] == "delivered")
            assert chat.received[address][0]["content"].endswith(link)
