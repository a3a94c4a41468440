"""An evening between unequal friends, and finishing a game after the clock."""

import re

from playwright.async_api import expect

from freecell_race.engine import Game, Move, Rules, deal
from freecell_race.games import game_for
from freecell_race.race.commands import EndRace
from tests.browser.audit import STILL, audit
from tests.browser.languages import PSEUDO
from tests.browser.league import own_league
from tests.browser.room import Room, board_after
from tests.browser.test_room_languages import ProofreadRoom, said
from tests.support.hidden_races import winning_line
from tests.support.oracle import solution
from tests.support.races import KNOWN_DEAL, play

TABLET = {"phone": True, "viewport": {"width": 820, "height": 1180}}
TO_SIXTH_CELL = Move("t0", "c5", 1)


async def give(host, name, **amounts):
    await host.choose("Handicaps", f"Handicap for {name}")
    for label, amount in amounts.items():
        await host.dialog.get_by_label(label).select_option(label=amount)
    await host.dialog.get_by_role("button", name="Save").click()
    await expect(host.page.get_by_role("dialog")).to_have_count(1)
    await host.page.keyboard.press("Escape")


async def test_a_handicapped_evening_on_a_phone_a_tablet_and_a_desktop(open_page, client):
    host = await client.create_player("Ann")
    code = await client.create_room(host, **KNOWN_DEAL, rounds=3, ranking="progress", grace=0)
    ann = await Room.visit_as(await open_page(**STILL), code, host)
    kit = await Room.visit(await open_page(phone=True, **STILL), code)
    gran = await Room.visit(await open_page(**TABLET, **STILL), code)
    for room, name in (ann, "Ann"), (kit, "Kit"), (gran, "Gran"):
        await room.sit(name)
    moves, six_cells = solution(), Game(deal(1, Rules.of("freecell", 6)), autoplay=False)
    six_cells.play(TO_SIXTH_CELL)

    # Round one: the host gives Kit cells and a hint, and both guests a head start.
    await give(ann, "Kit", **{"Extra cells": "2", "Hints": "1", "Head start": "5:00"})
    await give(ann, "Gran", **{"Head start": "5:00"})
    kits = "+2 cells · +1 hint · 5:00 head start"
    await expect(gran.player("Kit")).to_contain_text(kits)
    await expect(kit.text("counts only in this room")).to_be_visible()
    await expect(kit.player("Gran")).to_be_in_viewport(ratio=1)
    await ann.button("Start round 1").click()
    await expect(ann.heading).to_have_text("Your cards come in")
    await expect(ann.page.locator("fc-table").filter(visible=True)).to_have_count(0)
    await kit.play([TO_SIXTH_CELL])
    await kit.table.expect(six_cells.board)
    await kit.table.tool("Hint 1").click()
    await expect(kit.table.tool("Hint 0")).to_be_visible()
    await gran.play(moves[:2])
    await expect(gran.racer("Kit")).to_have_class(re.compile("helped"))
    await expect(gran.racer("Kit")).to_contain_text(kits)
    await expect(gran.racer("Ann")).to_have_class(re.compile("waiting"))
    await audit(ann.page, ann.heading)
    await ann.button("Warm up").click()
    await gran.table.give_up()
    await gran.board_of("Kit").expect(six_cells.board)
    await expect(gran.racer("Kit")).to_contain_text(kits)
    await expect(gran.racer("Ann")).to_contain_text("Waiting")
    await kit.table.give_up()
    await expect(ann.button("Back to the race")).to_be_hidden()
    await ann.table.expect(board_after([]))
    await ann.table.give_up()
    await expect(kit.results.filter(has_text="Kit")).to_contain_text(kits)
    replay = await kit.further_trip("Replay")
    await expect(replay.page.get_by_role("list", name="Boards")).to_contain_text(kits)
    await replay.page.close()

    # Round two is level, since nobody has finished yet. Ann wins it while the others are midway.
    await ann.choose("Handicaps")
    await ann.dialog.get_by_role("switch", name="Make it close").check()
    await expect(ann.dialog).to_contain_text("Everyone is level for now")
    await ann.page.keyboard.press("Escape")
    for room in ann, kit, gran:
        await room.button("Next round").click()
    await kit.play(moves[:1])
    await gran.play(moves[:3])
    async with client.enter(code, host) as anns_hands:
        await play(anns_hands)
    await ann.button("Play here").click()
    await expect(kit.player("Kit")).to_contain_text("+1 cell")
    await ann.choose("Handicaps")
    await audit(ann.page, ann.dialog)
    await ann.page.keyboard.press("Escape")

    # Gran plays on until round three calls her back, with the help that her result has earned.
    await gran.button("Finish my game").click()
    await gran.play(moves[3:4])
    await gran.page.reload()
    await gran.button("Finish my game").click()
    await gran.table.expect(board_after(moves[:4]))
    await gran.button("Ready").click()
    for room in kit, ann:
        await room.button("Next round").click()
    await expect(gran.text("Round 3 of 3")).to_be_visible()
    assert len((await gran.table.board())["cells"]) > 4
    async with client.enter(code, host, watch=True) as anns_hands:
        await anns_hands.command(EndRace())
    await expect(gran.series).to_have_count(3)
    await expect(gran.text("counted only in this room")).to_be_visible()


async def test_a_klondike_game_is_played_on_and_every_new_screen_is_translated(open_page, client):
    line = await winning_line("klondike_1", 1)
    game = game_for("klondike_1").start(1, autoplay=False)
    page = await open_page(**PSEUDO, **STILL)
    host = await client.create_player("Ann")
    code = await client.create_room(host, **KNOWN_DEAL, variant="klondike_1")
    ann = await ProofreadRoom.visit_as(page, code, host)
    await ann.sit("Ann")
    async with client.enter(code, await client.create_player("Bo")) as bo:
        await bo.join()
        await ann.press("Handicaps")
        await ann.press("Handicap for {name}", name="Bo")
        await ann.dialog.get_by_label(said("Head start")).select_option("600")
        await ann.dialog.get_by_label(said("Hints")).select_option("3")
        await ann.press("Save")
        await expect(page.get_by_role("dialog")).to_have_count(1)
        await ann.close_dialog()
        await ann.press("Start")
        await ann.sees("Your cards come in")
        await bo.started()
        await bo.resign()
        await ann.play(line[:1])
        game.move(line[0])
        await ann.table.expect_play(game)
        await ann.end_race()
        await ann.press("Finish my game")
        await ann.sees("Playing on")
        for move in line[1:6]:
            await ann.table.drag_move(move)
            game.move(move)
            await ann.table.expect_play(game)


async def test_a_finish_is_too_fast_only_for_a_time_board_that_its_race_has(open_page, tmp_path):
    async with own_league(tmp_path) as league:
        page = await open_page(base_url=league.server.url, **STILL)
        for counts, notes in ("all", 1), ("handicapped", 0):
            await page.goto(f"races/{await league.race({'Ann': 1}, counts=counts)}")
            await expect(Room(page).results).to_have_count(1)
            await expect(page.get_by_text("Too fast for the time board")).to_have_count(notes)
