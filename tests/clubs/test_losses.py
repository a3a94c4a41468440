"""A club when the operator steps in, or something that it points at has gone."""

from datetime import UTC, datetime

from freecell_race.protocol import operator
from freecell_race.services.operator.actions import carry_out
from freecell_race.store import Store, keys
from freecell_race.store.store import open_database
from tests.clubs.test_evenings import begun, planned
from tests.clubs.test_members import joined, roles
from tests.support.clubs import DAY, give_up, next_round


async def operate(redis, action):
    async with open_database(redis.url) as database:
        await carry_out(Store(database), action, "test")


async def test_closing_a_clubs_room_closes_its_evenings_too(club, clock, redis, store):
    await planned(club, clock)
    await club.doors_open()
    evening = (await club.ask("POST", "/entry"))["code"]
    await operate(redis, operator.CloseRoom(club.code))
    assert not store.exists(keys.of_room(evening).room)


async def test_a_banned_cohost_does_not_inherit_the_club(club, redis):
    bob, cy = await joined(club, "Bob", cohost=True), await joined(club, "Cy")
    await operate(redis, operator.Ban(bob.id))
    await club.ask("DELETE", "/api/v1/me")
    assert roles(await club.page(cy))["Cy"] == "owner"


async def test_a_club_that_nobody_inherits_stops_planning_and_posting(club, clock, chat, store):
    address = chat.new_address()
    await club.ask("PUT", "/webhook", {"address": address})
    await club.ask("PATCH", "", {"description": "At my place"})
    await club.plan(clock.now + DAY, weekly=True)
    await club.ask("DELETE", "/api/v1/me")
    page = await club.page(by=None)
    assert (page["plans"], page["description"]) == ([], "")
    assert address.encode() not in store.hget(keys.club(club.code), "state")


async def test_a_player_who_is_banned_after_an_evening_wins_no_season(club, client, clock, redis):
    def names(rows):
        return {row["name"] for row in rows}

    bob, host = await joined(club, "Bob"), client.club(club.code, club.host)
    days = [datetime.fromtimestamp((clock.now + n * DAY) / 1000, UTC).date() for n in (0, 5)]
    await host.plan_season("Spring", days, zone="UTC", best=1)
    plan = await planned(club, clock)
    async with club.gathered([club.host, bob]) as seats:
        await next_round(clock, seats)
        await give_up(seats)
    clock.advance_to(plan["closes_at"])
    await club.until(lambda page: not page["evenings"][0]["open"])
    assert names((await club.page())["seasons"][0]["table"]) == {"Ann", "Bob"}
    await operate(redis, operator.Ban(bob.id))
    assert names((await club.page())["seasons"][0]["table"]) == {"Ann"}
    clock.advance_to(clock.now + 5 * DAY)
    assert names(await club.until(lambda page: page["seasons"][0]["champions"])) == {"Ann"}


async def test_a_lost_challenge_does_not_take_the_club_with_it(club, client, clock, store):
    clock.advance_to((await planned(club, clock))["starts_at"])
    store.delete(keys.challenge((await begun(club))["id"]))
    assert [each["table"] for each in (await club.page())["evenings"]] == [[]]
    assert await client.evenings(club.host) == []
