"""Knockouts and teams through the Python client, to the history and its exports."""

import asyncio
import csv

import pytest

from freecell_race.race.commands import Resign, Void
from freecell_race.race.refusal import Refusal
from tests.support.oracle import solution
from tests.support.races import play, racing


async def columns(http, code, *headings):
    sheet = await http.get(f"/api/v1/rooms/{code}/table.csv?of=series")
    rows = csv.DictReader(sheet.content.decode("utf-8-sig").splitlines())
    return [[row[heading] for heading in headings] for row in rows]


async def win(winner, *others):
    await play(winner)
    await asyncio.gather(*(seat.finished() for seat in (winner, *others)))


async def test_a_knockout_exports_in_finishing_order_and_its_ghosts_run_one_race(client, http):
    settings = {"knockout": True, "grace": 0, "ranking": "progress"}
    async with racing(client, "Ann", "Bob", "Cy", **settings) as race:
        ann, bob, cy = race.seats
        await play(bob, solution()[:20])
        await win(ann, bob, cy)
        await ann.start()
        await asyncio.gather(bob.started(), cy.started())
        with pytest.raises(Refusal, match="watching this race"):
            await cy.command(Resign(cy.race.id))
        await win(bob, ann, cy)
        assert await columns(http, race.code, "Place", "Name", "Out") == [
            ["1", "Bob", ""],
            ["2", "Ann", "Round 2"],
            ["3", "Cy", "Round 1"],
        ]
        await ann.command(Void(race.race, replay=True))
        assert await columns(http, race.code, "Place", "Name", "Played") == [
            ["1", "Bob", "1"],
            ["1", "Cy", "0"],
            ["3", "Ann", "1"],
        ]
    async with client.enter(await client.race_ghosts(race.players[0], race.race)) as rerun:
        assert not rerun.room.settings.knockout


async def test_the_team_table_is_in_the_room_the_report_the_history_and_the_csv(client, http):
    async with racing(client, "Ann", "Bob", "Cy", teams=2, rounds=2, grace=0) as race:
        ann, bob, cy = race.seats
        await win(ann, bob, cy)
        first = ann.room.latest_teams
        assert [(line.team, line.points) for line in first] == [("spades", 75), ("hearts", 25)]
        await cy.set_team("hearts")
        await ann.start()
        await asyncio.gather(bob.started(), cy.started())
        await win(ann, bob, cy)
        assert (await client.history(race.code)).evenings[0].teams == ann.room.series.teams
        assert (await client.race(race.race)).teams == first
        await ann.balance_teams()
        assert sorted(player.team for player in ann.room.players) == ["hearts", "spades", "spades"]
    assert await columns(http, race.code, "Name", "Team", "Team place", "Team points") == [
        ["Ann", "Spades", "1", "175"],
        ["Bob", "Hearts", "2", "25"],
        ["Cy", "Hearts", "2", "25"],
    ]
