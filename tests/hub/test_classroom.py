"""With the limits on, a class of 60 has its evening while one client takes all that it can."""

import sys

import pytest

from freecell_race.ranking.ratings import FIRST_RATING
from freecell_race.store.local import local_redis
from tests.support.classroom import GUESTS, PUPILS, SCHOOL, Class, Greedy
from tests.support.server import Server
from tests.support.visitors import Visitor

# At their usual priority, the searches of a whole class would starve beside other tests.
AT_ORDINARY_PRIORITY = """
from functools import partial
from freecell_race.cli import main
from freecell_race.services import services
services.Solvers = partial(services.Solvers, niceness=0)
main()
"""


@pytest.mark.long
async def test_a_class_has_its_evening_with_a_greedy_client_in_the_room(tmp_path):
    """Sharing the class's address is the harder case. The benchmark also tries another."""
    command = [sys.executable, "-c", AT_ORDINARY_PRIORITY]
    with (
        local_redis(tmp_path, print) as redis_url,
        Server("--redis", redis_url, command=command) as hub,
    ):
        async with Visitor([hub], SCHOOL) as school, Visitor([hub], SCHOOL) as desk:
            pupils = Class(school, moves=3)
            async with pupils.room(), Greedy(desk, redis_url) as greedy:
                listed = (await school.ask("GET", "rooms")).json()["listed"]
                await pupils.play()
                ratings = await greedy.ratings

    assert pupils.code in [card["code"] for card in listed]
    helped = [each for each in pupils.results if (each["hints"], each["moves"]) == (1, 3)]
    assert len(helped) == PUPILS
    assert greedy.guesses[-1] == 429
    assert [each.get("held") for each in ratings].count("overlap") == GUESTS - 1
    assert [each["before"] for each in ratings if each["after"] > each["before"]] == [FIRST_RATING]
