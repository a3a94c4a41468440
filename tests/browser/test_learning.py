"""What a game teaches, and the trend of a player's times."""

import re

import pytest
from playwright.async_api import expect

from freecell_race.engine import Move, Rules, deal
from freecell_race.race.steps import Action, Step
from tests.browser.audit import STILL, audit
from tests.browser.languages import PSEUDO, proofread
from tests.browser.league import button, own_league
from tests.browser.table import Table
from tests.browser.test_afterwards import board_of, boards
from tests.support.oracle import solution
from tests.support.positions import after

DEAL_1 = deal(1, Rules.of())
WIN = [Action.of(move) for move in solution()]
ASIDE, UNDO = Action.of(Move("t0", "c0", 1)), Action("undo")
FIELD = [f"Racer {n}" for n in range(22)]


def steps(player, actions, waits=()):
    """One action a second, and `waits` has the further seconds before some, by index."""
    at = 0
    for index, action in enumerate(actions):
        at += 1000 * (1 + dict(waits).get(index, 0))
        yield Step(at, player, index + 1, 0, action)


@pytest.fixture(scope="module")
async def league(tmp_path_factory):
    """Of 24, Ann wins. Bo takes a move back, and thinks for a minute before his 21st."""
    async with own_league(tmp_path_factory.mktemp("league")) as league:
        await league.enrol("Ann", "Bo")
        played = {
            "Ann": list(steps(league.ids["Ann"], WIN)),
            "Bo": list(steps(league.ids["Bo"], [ASIDE, UNDO, *WIN], {1: 6, 22: 59})),
        }
        times = {name: run[-1].at // 1000 for name, run in played.items()}

        def details(names):
            runs = {name: played.get(name, []) for name in names}
            marks = {name: {"name": name} for name in names}
            return {"played": runs, "marks": marks, "autoplay": False}

        everyone = times | dict.fromkeys(FIELD)
        league.big = await league.race(everyone, **details(everyone))
        for name, seconds in times.items():
            await league.daily(name, seconds, days_ago=0, deal=1, **details([name]))
        yield league


@pytest.fixture
def server(league):
    return league.server


def finding(page, title):
    return page.locator(".findings li").filter(has=page.get_by_role("heading", name=title))


async def test_each_finding_of_a_race_is_one_tap_from_its_position(open_page, league):
    path = f"/races/{league.big}#learn={league.ids['Bo']}"
    page = await league.visit(open_page, "Bo", path, phone=True)
    bo = board_of(page, "Bo")
    await button(page, "1:00 at move 21").click()
    await bo.expect(after(DEAL_1, solution()[:20]))
    await expect(bo.element).to_be_in_viewport(ratio=1)
    undo = finding(page, "Time lost to undo")
    await expect(undo).to_contain_text("7s, for 1 move taken back.")
    await undo.get_by_role("button").click()
    await bo.expect(DEAL_1)
    await finding(page, "Turning point").get_by_role("button").click()
    await expect(boards(page)).to_contain_text(["Ann", "Bo"])
    await expect(finding(page, "Against the solver")).to_contain_text(f"took {len(WIN)} moves")
    await audit(page, button(page, "Watch the solver"))

    await expect(page.get_by_role("checkbox")).to_have_count(2)
    await button(page, "Racers: 2 of 24").click()
    await page.get_by_role("checkbox", name="Racer 21").check()
    await expect(boards(page)).to_have_count(3)
    await button(page, "Watch the solver").click()
    await page.get_by_role("dialog").get_by_role("slider").press("End")
    await expect(page.get_by_role("dialog")).to_contain_text("All 52 cards are home.")


async def test_a_daily_attempt_is_compared_with_the_days_fastest(open_page, league):
    page = await league.visit(open_page, "Bo", "/daily", **PSEUDO)
    await page.locator("a[href*='#learn=']").click()
    await expect(page.locator(".findings li").nth(2).get_by_role("button")).to_be_visible()
    await page.locator(".findings button").last.click()
    await expect(page.locator(".replays > li")).to_contain_text(["Ann", "Bo"])
    await proofread(page, ["Ann", "Bo"])


async def test_practice_is_timed_from_where_it_was_taken_over(open_page):
    page = await open_page(**STILL, phone=True)
    await page.clock.install()
    await page.goto("/play#variant=klondike_1&cells=0&autoplay=off&deal=1&moves=sw")
    table = Table(page)
    handed_over = await table.piles()
    await table.tap("s")
    await table.settled()
    drawn = await table.piles()
    await page.clock.fast_forward("02:00")
    await table.tool("Undo").click()
    await table.give_up()
    await button(page, "Learn from it").click()
    review = page.get_by_role("dialog", name="Learn from it")
    replayed = Table(page, review.locator("fc-table"))
    for title, move, piles in ("Longest pauses", 3, drawn), ("Time lost to undo", 2, handed_over):
        name = re.compile(rf"2:\d\d at move {move}")
        await finding(page, title).get_by_role("button", name=name).click()
        assert await replayed.piles() == piles
    await expect(review).to_contain_text("The solver, which sees every card, takes")


async def test_time_is_counted_once_and_only_a_lasting_lead_is_pulling_away(open_page):
    page = await open_page("/play")
    found = await page.evaluate(
        """async () => {
            const { detoursIn, pulledAwayAt } = await importModule("replay/time-spent.js");
            const played = (key, values) => ({
                moments: values.map((value, n) => ({ at: 1000 * n, [key]: value })),
                endsAt: 1000 * (values.length - 1),
            });
            const winner = played("progress", [0, 20, 20, 60, 100]);
            return [
                detoursIn(played("moves", [0, 1, 2, 1, 2, 2, 0, 1, 2, 1])),
                pulledAwayAt(winner, played("progress", [0, 0, 30, 40, 50, 100])),
                pulledAwayAt(winner, played("progress", [0, 0, 0, 0, 98, 100])),
            ];
        }"""
    )
    detours = [{"at": 999, "ms": 5000, "move": 1}, {"at": 7999, "ms": 1000, "move": 2}]
    assert found == [{"detours": detours, "takenBack": 4}, 3000, None]


async def test_a_profile_has_the_means_of_the_latest_times_in_each_game(open_page, league):
    for seconds in [*range(300, 100, -10), None]:
        await league.race({"Cy": seconds})
    await league.race({"Cy": 500}, variant="bakers")
    page = await league.visit(open_page, "Cy", f"/players/{league.ids['Cy']}", phone=True)
    means = page.locator(".means dd")
    await expect(means).to_have_text(["1:50.0", "2:10.0", "2:45.0"])
    await expect(page.locator(".times-plot circle")).to_have_count(20)
    await page.get_by_label("Rules").select_option(index=1)
    await expect(means).to_contain_text(["8:20.0", "4 finishes to go", "11 finishes to go"])
