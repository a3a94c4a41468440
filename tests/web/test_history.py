import asyncio
import csv

from freecell_race.race.commands import Void
from tests.support.races import play, racing


async def test_a_rooms_table_adds_up_its_races_less_those_voided(client):
    async with racing(client, "Ann", "Bob", grace=0) as race:
        ann, bob = race.seats
        for winner in (ann, bob, bob):
            await asyncio.gather(ann.started(), bob.started())
            await play(winner)
            await asyncio.gather(ann.finished(), bob.finished())
            await ann.start()
        await ann.command(Void(race.race))
    history = await client.history(race.code)
    assert [(each.name, each.played, each.wins, each.points) for each in history.table] == [
        ("Bob", 2, 2, 4),
        ("Ann", 2, 0, 2),
    ]
    assert (len(history.evenings[0].rounds), history.voided) == (3, [race.race])


async def test_names_stay_text_in_a_spreadsheet(client, http):
    names = ["Zoë, Jr", "=1+1", "@x", "007", "true", "a;=1+1"]
    async with racing(client, *names, grace=0, rounds=3) as race:
        await play(race.seats[0])
        await race.seats[0].finished()
    sheet = await http.get(f"/api/v1/rooms/{race.code}/table.csv?of=series")
    assert sheet.content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(sheet.content.decode("utf-8-sig").splitlines()))
    assert [row["Name"] for row in rows] == ["Zoë, Jr", "'=1+1", "'@x", "'007", "'true", "a;'=1+1"]
    assert (rows[0]["Points"], rows[0]["Round 1"]) == ("6", "6")
    exported = (await http.get(f"/api/v1/rooms/{race.code}/table.json?of=evening")).json()
    assert [line["name"] for line in exported["table"]] == names
