"""A club when the operator steps in, or something that it points at has gone."""

from freecell_race.protocol import operator
from freecell_race.services.operator.actions import carry_out
from freecell_race.store import Store, keys
from freecell_race.store.store import open_database
from tests.clubs.test_evenings import planned
from tests.clubs.test_members import joined, roles
from tests.support.clubs import DAY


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
