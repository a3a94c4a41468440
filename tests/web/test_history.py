import asyncio
import csv

from freecell_race.race.commands import Void
from freecell_race.race.settings import Settings
from freecell_race.store import Store
from freecell_race.store.rooms import DAY_MS
from freecell_race.store.store import open_database
from tests.support.ledgers import ended_race, put, put_history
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


async def test_a_long_history_comes_in_pages_whose_tables_are_whole(client, http, redis_url):
    ann = await client.create_player("Ann")
    code = await client.create_room(ann)
    async with open_database(redis_url) as database:
        races = await put_history(
            database, code, ann.id, [*range(130), *range(DAY_MS, DAY_MS + 20)]
        )

    async def page(**query):
        answer = await http.get(f"/api/v1/rooms/{code}/history", params=query)
        return answer.raise_for_status().json()

    def listed(*pages):
        return [x["race"] for p in pages[::-1] for e in p["evenings"][::-1] for x in e["rounds"]]

    latest = await page(protocol=2)
    earliest = await page(protocol=2, before=latest["earlier"])
    assert (listed(latest), listed(latest, earliest)) == (races[50:], races)
    assert (earliest["earlier"], earliest["races"]) == (None, 150)
    assert [
        (each["began_at"], each["first_number"], each["table"][0]["played"])
        for each in latest["evenings"] + earliest["evenings"]
    ] == [(DAY_MS, 1, 20), (0, 51, 130), (0, 1, 130)]
    assert latest["table"] == earliest["table"] == (await page(limit=1))["table"]
    assert listed(await page()) == races
    assert sum(len(each.rounds) for each in (await client.history(code)).evenings) == 150
    for query, status in ("before=nothing", 404), ("limit=0", 400):
        assert (await http.get(f"/api/v1/rooms/{code}/history?{query}")).status_code == status


async def test_a_long_export_is_whole_and_leaves_out_what_an_old_client_cannot_read(
    client, http, redis_url
):
    ann = await client.create_player("Ann")
    races = [ended_race({ann.id: None}, at=at, counts="none") for at in range(30)]
    races[7].settings = Settings(variant="spider_1")
    async with open_database(redis_url) as database:
        store = Store(database)
        for race in races:
            await store.races.record(await put(database, race))
    ids, headers = [race.id for race in races], {"authorization": f"Bearer {ann.token}"}
    for protocol, expected in (2, ids), (1, ids[:7] + ids[8:]):
        data = (await http.get(f"/api/v1/me/data?protocol={protocol}", headers=headers)).json()
        assert [each["result"]["race"] for each in data["races"]] == expected[::-1]
        assert data["account"]["player"]["name"] == "Ann"
