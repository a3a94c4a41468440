"""A club when the operator steps in, or something that it points at has gone."""

from freecell_race.protocol import operator
from freecell_race.services.operator.actions import carry_out
from freecell_race.store import Store, keys
from freecell_race.store.store import open_database
from tests.clubs.test_evenings import planned


async def operate(redis, action):
    async with open_database(redis.url) as database:
        await carry_out(Store(database), action, "test")


async def test_closing_a_clubs_room_closes_its_evenings_too(club, clock, redis, store):
    await planned(club, clock)
    await club.doors_open()
    evening = (await club.ask("POST", "/entry"))["code"]
    await operate(redis, operator.CloseRoom(club.code))
    assert not store.exists(keys.of_room(evening).room)
