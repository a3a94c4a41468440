"""Klondike and Spider, raced in browsers."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from freecell_race.engine import Move
from freecell_race.games import game_for
from freecell_race.sdk import Client
from tests.browser.audit import STILL
from tests.browser.languages import SMALL_PHONE
from tests.browser.line import Line
from tests.browser.room import Room, hosting_bo, race_against_bo
from tests.browser.table import Table
from tests.support.hidden_play import known_wins
from tests.support.hidden_races import drawn_deal, winning_line

WINDOW = {"viewport": {"width": 800, "height": 600}}
DRAW = Move("s", "w")


async def choose(page, *options):
    for name in options:
        await page.get_by_role("radio", name=name).click()


def make(play, move):
    """Makes a move, and those that autoplay adds."""
    play.move(move)
    while due := play.due():
        play.move(due[0])


@pytest.mark.parametrize(
    ("variant", "touch"),
    [
        ("klondike_1", False),
        ("klondike_3", True),
        ("spider_1", True),
        pytest.param("spider_2", False, marks=pytest.mark.long),
        pytest.param("spider_4", False, marks=pytest.mark.long),
    ],
)
async def test_two_browsers_and_a_spectator_race_a_drawn_deal(
    open_page, client, redis_url, variant, touch
):
    """Ann plays to the last card. Bo, with the other kind of pointer, plays a while."""
    host = await client.create_player("Ann")
    code = await client.create_room(
        host, variant=variant, boards="open", autoplay=False, countdown=0
    )
    screens = (SMALL_PHONE, WINDOW) if touch else (WINDOW, SMALL_PHONE)
    first, second, third = [await open_page(**each, **STILL) for each in (*screens, SMALL_PHONE)]
    ann, bo, eve = await asyncio.gather(
        Room.visit_as(first, code, host), Room.visit(second, code), Room.visit(third, code)
    )
    await asyncio.gather(ann.sit("Ann"), bo.sit("Bo"))
    await ann.button("Start").click()
    await asyncio.gather(*(each.table.choose_tap_style("Select, then place") for each in (ann, bo)))
    deal = await drawn_deal(redis_url, code)
    line = await winning_line(variant, deal)
    anns, bos = (game_for(variant).start(deal, autoplay=False) for _ in range(2))

    await asyncio.gather(ann.table.play_out(anns, line), bo.table.play_out(bos, line[:10]))
    for name, play in [("Ann", anns), ("Bo", bos)]:
        await eve.racer(name).scroll_into_view_if_needed()
        await eve.board_of(name).expect_play(play)
    await bo.table.give_up()
    rows = [re.compile(r"Ann.*\d:\d\d"), re.compile(f"Bo.*{bos.progress}% done")]
    for person in (ann, bo, eve):
        await expect(person.results).to_contain_text(rows)


async def test_the_game_is_chosen_at_home_and_again_for_each_round(open_page, client, redis_url):
    home = await open_page("/leaderboards?variant=bakers&cells=7", phone=True, **STILL)
    await home.get_by_role("link", name="Start a race").click()
    door = home.get_by_role("button", name="Race friends")
    await expect(door).to_contain_text("Baker's Game with 7 cells")
    await choose(home, "Spider", "Two suits")
    await home.get_by_text("Settings").click()
    await expect(home.get_by_label("Time limit")).to_have_value("1800")
    for label in ["Cells", "Difficulty", "Send safe cards home"]:
        await expect(home.get_by_label(label)).to_be_hidden()
    await expect(home.get_by_label("Let spectators see")).not_to_be_checked()
    await home.get_by_label("Rounds").select_option("2")
    await home.get_by_label("Countdown").select_option("0")
    ann = await Room.host(home, "Ann")
    code = ann.code

    await ann.button("Start round 1").click()
    await ann.table.choose_tap_style("Select, then place")
    deal = await drawn_deal(redis_url, code)
    play = game_for("spider_2").start(deal, autoplay=True)
    await ann.table.play_out(play, (await winning_line("spider_2", deal))[:8])
    await ann.table.give_up()
    await expect(ann.results).to_contain_text([f"{play.progress}% done"])

    await ann.button("Back to lobby").click()
    await choose(home, "Klondike", "Draw three")
    await expect(ann.text("Klondike (draw three),")).to_be_visible()
    await ann.button("Start round 2").click()
    await expect(ann.table.element.locator(".stock-count")).to_have_text("24")
    await ann.table.give_up()
    await expect(ann.series).to_contain_text(["Ann"])

    async with client.enter(code) as spectator:
        await client.race(spectator.race.id)  # Which waits for the ledger.
        await home.goto(f"players/{ann_id(spectator)}")
    await expect(ann.text(f"· {play.progress}% done").first).to_be_visible()
    await home.goto(f"r/{code}/history")
    games = ["Klondike (draw three)", "Spider (two suits)"]
    await expect(home.locator(".rounds li")).to_contain_text(games)


async def test_no_delay_reload_or_outage_loses_a_move_or_a_face(open_page, own_server):
    page = await open_page(phone=True, base_url=own_server.url, **STILL)
    line = await Line.to(page)
    deal = 26  # The first Ace to show is the stock's thirteenth card.
    play = game_for("klondike_1").start(deal, autoplay=True)
    async with (
        Client(own_server.url) as client,
        race_against_bo(client, page, variant="klondike_1", deal=deal, autoplay=True) as (ann, bo),
    ):

        async def draw(times):
            stock = await ann.table.point("s")
            for _ in range(times):
                await page.touchscreen.tap(*stock)

        async def expect_drawn(times):
            for _ in range(times):
                make(play, DRAW)
            await ann.table.expect_play(play)

        line.delay = 0.2
        await draw(5)
        await expect_drawn(5)

        line.losing = {"ack"}
        await draw(1)
        assert (await ann.table.piles())["w"][-1] == "?"
        line.go_silent()
        await draw(2)
        line.delay, line.losing = 0, set()
        await page.reload()
        await expect_drawn(3)

        await line.cut()
        await draw(2)
        line.down = False
        await expect_drawn(2)

        line.garble = lambda frame: frame.replace('"to":"w"', '"to":"f"')
        await draw(1)
        await expect(page.locator(".toast")).to_be_visible()
        await expect_drawn(0)
        line.garble = lambda frame: frame

        own_server.kill()
        await line.cut()
        await draw(2)
        own_server.start()
        line.down = False
        await ann.wake()
        await expect_drawn(2)

        await draw(1)
        await expect_drawn(1)
        await bo.until(lambda: bo.racers[ann_id(bo)].home == 1)
        await bo.resign()
        await ann.table.give_up()
        await bo.finished()

    # The replay has the move that autoplay made, which no player did.
    await page.goto(f"races/{bo.race.id}")
    await page.get_by_role("slider").first.press("End")
    await Table(page, page.locator(".replays fc-table").first).expect_play(play)


def ann_id(seat):
    return next(each.id for each in seat.race.entrants if each.name == "Ann")


async def test_a_game_of_spider_has_a_warm_up_hints_a_replay_and_ghosts(open_page, client):
    deal, win = known_wins("spider_1")[0]
    play = game_for("spider_1").start(deal, autoplay=True)
    page = await open_page(**STILL)
    line = await Line.to(page)
    async with hosting_bo(client, page, variant="spider_1", deal=deal, hints=True) as (ann, bo):
        await ann.button("Warm up").click()
        assert len((await Table(page, page.locator(".warm-up fc-table")).piles())["s"]) == 50
        await ann.button("Back to lobby").click()
        await ann.button("Start").click()
        await ann.table.expect_play(play)
        await ann.table.tool("Hint").click()
        await expect(ann.table.message).to_contain_text("Try:")
        await ann.table.choose_tap_style("Select, then place")
        await ann.table.play_out(play, win[:5])
        await ann.table.expect_play(play)
        counted = game_for("spider_1").start(deal, autoplay=True)
        for move in win[:5]:
            counted.move(move)
        line.losing = {"move"}
        await ann.table.play_out(play, win[5:6])
        await bo.resign()
        await ann.table.give_up()
        practice = await ann.further_trip("Carry on in practice")
        await practice.table.expect_play(play)
        race = bo.race.id

    await page.goto(f"races/{race}#review={ann_id(bo)}")
    await expect(ann.dialog.get_by_role("button", name="Practise from here")).to_be_visible()
    await page.keyboard.press("Escape")
    await page.get_by_role("slider").first.press("End")
    await Table(page, page.locator(".replays fc-table")).expect_play(counted)
    await expect(page.locator(".replays")).to_contain_text(f"{counted.progress}% done")

    line.losing = set()
    await ann.link("Race this").click()
    await ann.button("Race this").click()
    await ann.table.expect_play(game_for("spider_1").start(deal, autoplay=True))
    await expect(ann.racers.filter(has_text="Ann Ghost")).to_have_count(1)
