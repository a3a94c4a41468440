"""Planned evenings on a controlled clock: live, late, missed, changed and interrupted."""

import io
import json
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar
from websockets.exceptions import ConnectionClosed

from freecell_race.sdk import Refusal
from freecell_race.store import keys
from freecell_race.store.backup import back_up, restore, verify
from freecell_race.store.store import open_database
from tests.support.challenges import secret_deals
from tests.support.clocked_hub import OFFSET
from tests.support.clubs import DAY, HOUR, MINUTE, RULES, give_up, in_utc, next_round, playing_late
from tests.support.races import eventually
from tests.support.raw import RawSocket


async def planned(club, clock, **settings):
    """A plan whose doors are about to open."""
    plan = await club.plan(clock.now + HOUR, **settings)
    clock.advance_to(plan["doors_at"])
    return plan


def lines(evening):
    return {line["name"]: (line["points"], line["late"]) for line in evening["table"]}


async def begun(club):
    return await club.until(lambda page: page["evenings"] and page["evenings"][0])


async def test_the_deals_stay_secret_from_whoever_missed_them(club, client, clock, hub, redis):
    bob, cy = await client.create_player("Bob"), await client.create_player("Cy")
    plan = await planned(club, clock, rounds=2)
    async with club.gathered([club.host, bob]) as seats:
        code = seats[0].room.code
        async with RawSocket(hub, code, cy, query="?protocol=2") as onlooker:
            first = await next_round(clock, seats)
            assert (await onlooker.next("error"))["code"] == "private_room"
            with pytest.raises(ConnectionClosed):
                await onlooker.next()
        await give_up(seats)
        id = (await begun(club))["id"]
        assert await client.attempt_challenge(bob, id) == code, "He has no attempt but the live one"
        await next_round(clock, seats)
        await give_up(seats)
        assert seats[0].room.fixture.stage == "over"

    async with RawSocket(hub, code, cy, query="?protocol=2") as late:
        assert late.first["code"] == "private_room"
    paths = [
        *(f"/clubs/{club.code}{end}" for end in ("", "/next", f"/evenings/{id}/table.csv")),
        *(f"/rooms/{each}{end}" for each in (code, club.code) for end in ("", "/history")),
        *(f"/players/{bob.id}{end}" for end in ("", "/races")),
        *(f"/challenges/{id}", f"/races/{first.id}", f"/rooms/{code}/table.json"),
    ]
    told = [(await club.send("GET", f"/api/v1{path}", by=cy)).text for path in paths]
    told = "".join([*told, json.dumps(onlooker.heard)])
    assert '"columns"' not in told
    for deal in (await secret_deals(redis.url, id)).values():
        assert f'"deal":{deal}' not in told.replace(" ", "")

    async with playing_late(client, clock, cy, id) as seat:
        assert seat.race.columns == first.columns
        await give_up([seat])
    assert (await client.race(first.id, cy)).deal
    with pytest.raises(Refusal, match="every round"):
        await client.attempt_challenge(bob, id)
    clock.advance_to(plan["closes_at"])
    page = await club.until(lambda page: not page["evenings"][0]["open"] and page)
    assert lines(page["evenings"][0]) == {"Ann": (2, False), "Bob": (2, False), "Cy": (1, True)}
    assert [member["name"] for member in page["members"]] == ["Ann", "Bob", "Cy"]
    assert (await client.race(first.id)).deal


async def test_someone_who_leaves_halfway_plays_the_rest_late(club, client, clock):
    bob = await client.create_player("Bob")
    await planned(club, clock, rounds=2, variant="klondike_1", difficulty=None)
    async with club.gathered([club.host, bob]) as (ann, leaver):
        await next_round(clock, [ann, leaver])
        await give_up([ann, leaver])
        with pytest.raises(Refusal, match="runs by itself"):
            await ann.rematch()
        await leaver.__aexit__()
        await club.until(
            lambda _: clock.advance_to(clock.now + 1000) or not ann.room.players[1].present
        )
        second = await next_round(clock, [ann])
        id = (await begun(club))["id"]
        async with playing_late(client, clock, bob, id) as seat:
            assert (seat.room.challenge.round, seat.race.shown) == (2, second.shown)
            await give_up([seat])
        await give_up([ann])
    assert lines(await begun(club)) == {"Ann": (2, False), "Bob": (2, True)}


async def test_an_evening_that_nobody_turns_up_to_can_be_played_late_or_vanishes(
    club, client, clock
):
    plan = await planned(club, clock, weekly=True)
    clock.advance_to(plan["starts_at"])
    id = (await begun(club))["id"]
    await club.until(
        lambda p: clock.advance_to(clock.now + MINUTE) or p["next"][0]["way_in"] == "late"
    )
    mine = (await club.ask("GET", "/api/v1/me/evenings"))["evenings"]
    assert [(each["way_in"], each["challenge"]) for each in mine] == [("late", id), ("wait", None)]
    async with playing_late(client, clock, club.host, id) as seat:
        await give_up([seat])

    clock.advance_to(plan["starts_at"] + 7 * DAY)
    await club.until(lambda page: len(page["evenings"]) == 2)
    clock.advance_to(plan["closes_at"] + 7 * DAY)
    page = await club.until(lambda page: len(page["evenings"]) == 1 and page)
    assert lines(page["evenings"][0]) == {"Ann": (1, True)}
    assert page["plans"][0]["starts_at"] == plan["starts_at"] + 14 * DAY


async def test_an_evening_waits_for_a_race_in_the_clubs_room(club, client, clock, store):
    plan = await planned(club, clock)
    await club.doors_open()
    clock.advance_to(plan["starts_at"] - MINUTE)
    async with client.enter(club.code, club.host) as seat:
        await seat.join()
        await seat.configure(name="Thursday Club", countdown=0)
        await seat.start()
        await seat.started()
        clock.advance_to(plan["starts_at"] + MINUTE)
        _, work = keys.jobs(keys.partition_of(club.code))

        def tried_twice(_):
            clock.advance_to(clock.now + 1000)
            return int(store.hget(work, f"tries:club:{club.code}")) > 1

        await club.until(tried_twice)
        assert (await club.page())["evenings"] == []
        await give_up([seat])
    clock.advance_to(clock.now + 2000)
    assert (await begun(club))["starts_at"] == plan["starts_at"]


async def test_a_changed_or_cancelled_plan_never_starts_at_its_old_hour(club, clock):
    plan = await planned(club, clock)
    path, later = f"/plans/{plan['id']}", plan["starts_at"] + DAY
    body = {"local": plan["local"], "zone": "UTC", "settings": RULES}
    async with club.gathered([club.host]) as (seat,):
        await club.ask("PUT", path, body | {"late_hours": 3})
        assert (await club.ask("POST", "/entry"))["code"] == seat.room.code
        await club.ask("PUT", path, body | {"local": in_utc(later)})
        await seat.until(lambda: seat.room.fixture.stage == "called_off")
    assert await club.refusal("POST", "/entry") == "doors_closed"
    clock.advance_to(later - MINUTE)
    async with club.gathered([club.host]) as (seat,):
        page = await club.ask("DELETE", path)
        await seat.until(lambda: seat.room.fixture.stage == "called_off")
    assert page["plans"] == page["evenings"] == []
    assert await club.refusal("DELETE", path) == "not_in_club"


async def test_an_evening_starts_after_an_outage_and_a_restore_over_its_hour(
    club, client, clock, hub, redis, store
):
    missed = await club.plan(clock.now + HOUR, weekly=True)
    plan = await club.plan(missed["closes_at"] + HOUR)
    hub.kill()
    async with open_database(redis.url) as database:
        offset, file = store.get(OFFSET) or 0, io.BytesIO()
        await back_up(database, file, io.BytesIO())
        store.flushall()
        await restore(database, file, verify(file), alone=True)
        store.set(OFFSET, offset)
    clock.advance_to(plan["starts_at"] + HOUR)
    hub.start()
    async with club.gathered([club.host]) as seats:
        await next_round(clock, seats)
        await give_up(seats)
    page = await club.page()
    assert [each["starts_at"] for each in page["evenings"]] == [plan["starts_at"]]
    assert lines(page["evenings"][0]) == {"Ann": (1, False)}
    assert [each["starts_at"] for each in page["plans"]] == [missed["starts_at"] + 7 * DAY]


async def test_a_club_lasts_while_anything_is_planned(club, client, clock, store):
    await club.plan(clock.now + 300 * DAY)
    async with client.enter(club.code, club.host) as seat:
        await seat.join()

    async def kept():
        return min(map(store.pttl, (keys.of_room(club.code).room, keys.club(club.code))))

    assert await eventually(kept) > 390 * DAY


async def test_the_calendar_file_repeats_at_the_local_hour_and_keeps_text_as_text(club, clock):
    paris, words = ZoneInfo("Europe/Paris"), "Cake; tea, too\nEND:VEVENT"
    day = datetime.fromtimestamp(clock.now / 1000, paris).date() + timedelta(days=2)
    body = {"local": f"{day}T19:30", "zone": "europe/paris", "weekly": True}
    (plan,) = (await club.ask("POST", "/plans", body))["plans"]
    await club.ask("PATCH", "", {"description": words})
    await club.ask("POST", f"/plans/{plan['id']}/skip")
    calendar = Calendar.from_ical((await club.send("GET", "/calendar.ics", by=None)).content)
    (event,) = calendar.events
    assert event.start == datetime.fromisoformat(f"{day + timedelta(7)}T19:30").replace(
        tzinfo=paris
    )
    assert (event["dtstart"].params["tzid"], event["rrule"]["freq"]) == ("Europe/Paris", ["WEEKLY"])
    assert (event["summary"], event["sequence"]) == ("Thursday Club", 1)
    assert event["description"] == f"{words}\nhttps://cards.test/r/{club.code}/club"
    assert [zone.tz_name for zone in calendar.timezones] == ["Europe/Paris"]
