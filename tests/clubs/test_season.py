"""A club of twelve through a whole season, against a table that is worked out here."""

import asyncio
import csv
import random
from collections import Counter
from contextlib import AsyncExitStack
from datetime import UTC, date, datetime, timedelta

import pytest

from freecell_race.race.commands import Void
from freecell_race.sdk import Refusal
from tests.support.challenges import solutions
from tests.support.clubs import RULES, give_up, next_round, playing_late
from tests.support.hidden_races import drawn_deal, winning_line

NAMES = ["Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "=1+1"]
ROUNDS, BEST, FINALISTS = 2, 3, 4


def four_thursdays(after):
    """Two on each side of the last Sunday of a March, when Paris puts its clocks forward."""
    end = date(datetime.fromtimestamp(after / 1000, UTC).year + 1, 3, 31)
    sunday = end - timedelta(end.isoweekday() % 7)
    return [sunday + timedelta(days) for days in (-10, -3, 4, 11)]


async def bring_home(seat, line, cards):
    """Plays until at least so many are home, and returns how many are."""
    for move in line:
        if seat.game.home >= cards:
            break
        seat.play(move)
    await seat.stored()
    return seat.game.home


def evening_points(rounds):
    """One for each round played, and one for each rival who brought fewer cards home in it."""
    points = Counter()
    for homes in rounds:
        for name, home in homes.items():
            points[name] += 1 + sum(rival < home for rival in homes.values())
    return points


def season_table(evenings):
    merits = {}
    for name in {name for points in evenings for name in points}:
        own = sorted(points[name] for points in evenings)
        wins = sum(points[name] == max(points.values()) for points in evenings)
        merits[name] = sum(own[-BEST:]), wins
    return {
        name: (1 + sum(rival > merit for rival in merits.values()), *merit)
        for name, merit in merits.items()
    }


async def test_a_four_week_season_with_live_and_late_players_and_a_knockout_final(
    club, client, clock, chat, redis
):
    chance, address = random.Random(12), chat.new_address()
    players = {"Ann": club.host} | {name: await client.create_player(name) for name in NAMES}
    days = four_thursdays(clock.now)
    clock.advance_to(int(datetime(days[0].year, 3, 1, tzinfo=UTC).timestamp() * 1000))
    await club.ask("PUT", "/webhook", {"address": address})
    terms = {"first_day": str(days[0]), "last_day": str(days[-1]), "zone": "Europe/Paris"}
    await club.ask("POST", "/seasons", terms | {"name": "Spring", "best": BEST, "finalists": 4})
    weekly = {"local": f"{days[0]}T19:30", "zone": "Europe/Paris", "weekly": True}
    await club.ask("POST", "/plans", weekly | {"settings": RULES | {"rounds": ROUNDS}})

    evenings = []
    for day, hour_in_utc in zip(days, (18, 18, 17, 17), strict=True):
        (plan,) = (await club.page())["plans"]
        starts = datetime.fromtimestamp(plan["starts_at"] / 1000, UTC)
        assert (starts.date(), starts.hour, starts.minute) == (day, hour_in_utc, 30)
        drawn = chance.sample(list(players), 11)
        live, late, homes = drawn[:8], drawn[8:], [{} for _ in range(ROUNDS)]
        lines = {}
        clock.advance_to(plan["doors_at"])
        async with club.gathered([players[name] for name in live]) as seats:
            for number, home in enumerate(homes, 1):
                await next_round(clock, seats)
                id = seats[0].room.challenge.id
                lines = lines or await solutions(redis.url, id)
                for name, seat in zip(live, seats, strict=True):
                    home[name] = await bring_home(seat, lines[number], chance.randrange(4))
                await give_up(seats)
        clock.advance_to(plan["closes_at"] - 3_600_000)
        for name in late:
            for number in range(1, 2 if name == late[0] else ROUNDS + 1):  # One never finishes.
                async with playing_late(client, clock, players[name], id) as seat:
                    cards = chance.randrange(4)
                    homes[number - 1][name] = await bring_home(seat, lines[number], cards)
                    await give_up([seat])
        clock.advance_to(plan["closes_at"])
        latest = await club.until(lambda page: not page["evenings"][0]["open"] and page["evenings"])
        evenings.append(evening_points(homes))
        assert {x["name"]: x["points"] for x in latest[0]["table"]} == evenings[-1]
        assert {x["name"] for x in latest[0]["table"] if x["late"]} == set(late)

    expected = season_table(evenings)
    page = await club.until(lambda page: page["seasons"][0]["stage"] == "final" and page)
    (season,) = page["seasons"]
    assert {x["name"]: (x["place"], x["points"], x["wins"]) for x in season["table"]} == expected
    assert {member["name"] for member in page["members"]} == set(players)
    await club.ask("DELETE", f"/plans/{plan['id']}")

    # The last to qualify wins the final, so the title cannot have come from the table.
    finalists = [line["name"] for line in season["table"] if line["place"] <= FINALISTS]
    champion, path = finalists[-1], f"/seasons/{season['id']}"
    await club.ask("POST", f"{path}/final")
    for name, player in players.items():
        (final,) = (await club.ask("GET", "/api/v1/me/evenings", by=player))["finals"]
        assert final["finalist"] == (name in finalists)
    async with AsyncExitStack() as stack:
        seats = {
            n: await stack.enter_async_context(client.enter(club.code, p))
            for n, p in players.items()
        }
        host = seats["Ann"]
        await host.configure(name="Thursday Club", knockout=True, countdown=0, **RULES)
        with pytest.raises(Refusal, match="kept for the season's finalists"):
            await seats[season["table"][-1]["name"]].join()
        await asyncio.gather(*(seats[name].join() for name in finalists))
        while len(finalists) > 1:
            await host.start()
            racers = [seats[name] for name in finalists]
            race = (await host.started()).id
            for seat in racers:
                await seat.until(lambda seat=seat, race=race: seat.race and seat.race.id == race)
            line = await winning_line("freecell", await drawn_deal(redis.url, club.code))
            await asyncio.gather(*(bring_home(seat, line, 1) for seat in racers[1:]))
            await give_up(racers)
            finalists.pop(0)
        crowned = await club.until(lambda page: page["seasons"][0]["champions"])
        assert [each["name"] for each in crowned] == [champion]
        assert (await club.page())["final"] is None
        await host.until(lambda: host.room.champions == [players[champion].id])
        sheet = (await club.send("GET", f"{path}/table.csv", by=None)).content.decode("utf-8-sig")
        await club.until(lambda _: any("has been won" in text for text in chat.texts(address)))
        await host.command(Void(race, replay=True))
        await club.until(lambda page: page["seasons"][0]["stage"] == "final")

    heading, *rows = csv.reader(sheet.splitlines())
    assert heading[6:] == [f"{day} 19:30" for day in days]
    for place, shown, points, _, wins, title, *each in rows:
        name = shown.removeprefix("'")
        assert shown[0] != "="
        assert (int(place), int(points), int(wins)) == expected.pop(name)
        assert [int(x or 0) for x in each] == [evening[name] for evening in evenings]
        assert bool(title) == (name == champion)
    assert not expected
    texts = chat.texts(address)
    assert sum("evening's final table" in text for text in texts) >= 4
    assert any(f"Spring has been won.\n🏆 {champion}" in text for text in texts)
    leaders = [line["name"] for line in season["table"] if line["place"] == 1]
    (ended,) = (await club.ask("DELETE", f"{path}/final"))["seasons"]
    assert [each["name"] for each in ended["champions"]] == leaders
