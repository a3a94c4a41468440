"""The clocks of a room whose request names none."""

import pytest

from freecell_race.race.settings import Settings


@pytest.mark.parametrize(
    ("asked", "time_limit", "grace"),
    [
        ({}, 900, 300),
        ({"variant": "klondike_3"}, 900, 300),
        ({"variant": "spider_1"}, 1800, 600),
        ({"variant": "spider_2", "grace": 0}, 1800, 0),
        ({"variant": "spider_4"}, 3600, 1200),
        ({"variant": "spider_4", "time_limit": 900}, 900, 1200),
    ],
)
def test_a_clock_that_is_left_out_suits_the_game(asked, time_limit, grace):
    settings = Settings.parse(asked)
    assert (settings.time_limit, settings.grace) == (time_limit, grace)
