"""A solo streak from the home page and from practice, on a small phone."""

import pytest
from playwright.async_api import expect

from freecell_race.engine import deal
from freecell_race.protocol.accounts import Credentials
from freecell_race.race.standings import FASTEST_HUMAN_MS_A_MOVE
from tests.browser.audit import audit
from tests.browser.languages import PSEUDO, SMALL_PHONE
from tests.browser.league import button, own_league
from tests.browser.room import Room
from tests.browser.table import under_autoplay
from tests.browser.test_room_languages import ProofreadRoom, said
from tests.support.challenges import in_an_hour
from tests.support.hidden_races import winning_line
from tests.support.races import eventually, play


@pytest.fixture
async def league(tmp_path):
    async with own_league(tmp_path) as league:
        for _ in range(2):
            await league.race({"Ann": 90}, for_streak=True)
        yield league


@pytest.fixture
def server(league):
    return league.server


@pytest.fixture
def as_ann(league):
    return Credentials(id=league.ids["Ann"], name="Ann", token=league.tokens["Ann"])


async def solve_on_another_device(client, league, player, code):
    race = (await league.store.rooms.load(code)).room.race
    line = under_autoplay(
        deal(race.deal, race.settings.rules), await winning_line("freecell", race.deal)
    )

    async def slow_enough():
        return await league.store.now() - race.starts_at > FASTEST_HUMAN_MS_A_MOVE * len(line)

    async with client.enter(code, player) as seat:
        await seat.started()
        await eventually(slow_enough)
        await play(seat, line)
        await seat.finished()


async def test_a_streak_outlasts_leaving_the_page_and_ends_with_another_deal(
    open_page, league, client, as_ann
):
    page = await league.visit(open_page, "Ann", "/", **SMALL_PHONE)
    ann, waiting = Room(page), page.get_by_role("list", name="Waiting for you")
    await expect(waiting).to_contain_text("2 deals solved in a row")
    await button(page, "Solo streak").click()
    await ann.table.ready()
    code, cards = ann.code, await ann.table.board()

    await page.goto("/")
    await audit(page, waiting.get_by_text("Finish this deal by"))
    await button(page, "Resume").click()
    assert await ann.table.board() == cards
    await page.goto("/")
    await solve_on_another_device(client, league, as_ann, code)
    await page.goto(f"/r/{code}")
    await audit(page, ann.text("3 deals solved in a row"))
    await expect(ann.link("Your longest streak yet")).to_be_visible()
    await expect(page.locator(".streak-news.record")).to_be_visible()
    await expect(ann.results.get_by_role("cell").first).to_be_empty()  # No gold for first of one.

    await button(page, "Next deal").click()
    await (await ann.table.open_menu()).get_by_role("button", name="New deal").click()
    await button(page, "Start another").click()

    async def ended_and_dealt_anew():
        (streak,) = await client.streaks(as_ann)
        return (streak.current, streak.longest) == (0, 3) and streak.lapses_at

    await eventually(ended_and_dealt_anew)
    await page.goto(f"/players/{as_ann.id}")
    await expect(page.get_by_role("region", name="Records")).to_contain_text(
        "Best solo streak3 now 0"
    )
    await page.goto("/leaderboards?board=solo_best")
    await expect(page.get_by_role("row", name="Ann")).to_contain_text("3")


async def test_practice_and_the_home_page_lead_to_it_in_any_language(
    open_page, league, client, as_ann
):
    await client.create_challenge(as_ann, in_an_hour(), rounds=3)
    ann = ProofreadRoom(await league.visit(open_page, "Ann", "/play", **PSEUDO))
    await ann.table.ready()
    for words in ["Menu", "Solo streak"]:
        await ann.press(words)
    await ann.press("Play for the streak")
    await ann.page.wait_for_url("**/r/*")
    await ann.table.ready()
    await ann.press("Give up")
    await ann.dialog.get_by_role("button", name=said("Give up")).click()
    await ann.sees("Your streak of {streak} has ended", streak=2)

    await ann.page.goto("/")
    await ann.sees("Your challenge")
    await ann.press("Solo streak")
    await ann.page.wait_for_url("**/r/*")
    await ann.table.ready()


async def test_a_streak_is_gold_only_when_it_beats_an_earlier_one(open_page):
    page = await open_page("/r/NONE")
    records = await page.evaluate(
        """async () => {
            await importModule("pages/room/table-screens.js"); // Which brings the results.
            const { streakNews } = await importModule("streaks/news.js");
            const isRecord = (current, longest) => {
                const after = { current: current + 1, longest: Math.max(current + 1, longest) };
                return streakNews({ before: { current, longest }, after }, {}).matches(".record");
            };
            return [isRecord(0, 0), isRecord(0, 5), isRecord(4, 5), isRecord(5, 5)];
        }"""
    )
    assert records == [False, False, False, True]
