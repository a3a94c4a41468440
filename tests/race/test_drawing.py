"""A countdown that waits for its deal, and scoring in a game with a floor of its own."""

import pytest

from freecell_race.race.commands import Drawn, EndRace, Start
from freecell_race.race.race import UNDRAWN
from tests.support.evening import Evening, LoadedDice


class EmptyHanded(LoadedDice):
    def deal(self, room):
        return UNDRAWN if room else super().deal(room)


def test_a_race_waits_for_the_first_deal_that_was_drawn_for_it():
    evening = Evening("Ann", variant="spider_1")
    evening.dice = EmptyHanded()
    evening.do("Ann", Start())
    called_off = evening.room.race.id
    evening.do("Ann", EndRace())
    evening.do("Ann", Start())
    race = evening.room.race.id
    evening.now += 60_000
    evening._decide(Drawn(called_off, 7), None)
    assert (evening.room.phase, evening.room.race.deal) == ("countdown", UNDRAWN)

    evening.do(None, Drawn(race, 8))
    evening.do(None, Drawn(race, 9))
    assert (evening.room.phase, evening.room.race.deal, evening.elapsed) == ("racing", 8, 0)


@pytest.mark.parametrize(
    ("variant", "ms", "too_fast"),
    [("klondike_1", 59, True), ("klondike_1", 60, False), ("spider_1", 149, True)],
)
def test_each_game_has_its_own_floor(variant, ms, too_fast):
    evening = Evening("Ann", variant=variant)
    evening.start()
    evening.now += ms
    evening.finish("Ann")
    assert evening.room.latest.results[0].too_fast == too_fast
