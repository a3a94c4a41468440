import random
from collections import Counter

import pytest

from freecell_race.bundled import SEEDS
from freecell_race.catalogue import DIFFICULTIES, MILLION, Entry, draw, look_up, worth_avoiding
from freecell_race.catalogue.making import SURVEYS
from freecell_race.catalogue.marks import path_of, read_marks
from freecell_race.engine import MAX_DEAL, GameError, Rules, deal
from freecell_race.solver import solve
from tests.support.oracle import rows
from tests.support.positions import ALL_RULES

STANDARD = Rules.of()
UNSTOCKED = Rules.of("bakers", 0)
LOST = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948]


class Loaded(random.Random):
    """Comes up with the given numbers, in order."""

    def __init__(self, numbers):
        super().__init__()
        self.numbers = iter(numbers)

    def randint(self, low, high):
        return next(self.numbers)


@pytest.mark.parametrize("difficulty", [None, *DIFFICULTIES])
@pytest.mark.parametrize(
    "rules", [r for r in ALL_RULES if r != UNSTOCKED], ids=lambda r: f"{r.variant.name}{r.cells}"
)
def test_a_drawn_deal_can_be_won(rules, difficulty):
    number = draw(rules, random.Random(7), difficulty=difficulty)
    assert solve(deal(number, rules)).verdict == "winnable"
    assert look_up(rules, number).verdict == "winnable"
    assert difficulty in (None, look_up(rules, number).difficulty)


def test_an_impossible_deal_is_never_drawn():
    assert draw(STANDARD, Loaded([*LOST, 617, 5]), avoid=[617]) == 5


def test_choosing_an_impossible_deal_can_be_warned_of():
    assert {look_up(STANDARD, number) for number in LOST} == {Entry("unwinnable")}


def test_standard_freecell_draws_from_the_whole_million():
    rng = random.Random(1)
    assert {(draw(STANDARD, rng) - 1) * 10 // MILLION for _ in range(200)} == set(range(10))


def test_no_deal_is_drawn_twice_and_then_the_stock_is_said_to_be_used_up():
    rules, rng, played = Rules.of("freecell", 0), random.Random(1), []

    def play_on():
        while True:
            played.append(draw(rules, rng, difficulty="hard", avoid=played))

    with pytest.raises(GameError, match=r"Every hard deal .* no cells .* has been played") as error:
        play_on()
    assert error.value.code == "no_stock"
    assert len(set(played)) == len(played) > 20


def test_a_room_always_has_half_a_small_stock_left_to_draw_from():
    rules, rng, played = Rules.of("freecell", 0), random.Random(1), []
    for _ in range(200):
        avoid = worth_avoiding(rules, "hard", played)
        number = draw(rules, rng, difficulty="hard", avoid=avoid)
        assert number not in played[-19:]
        played = [*(each for each in played if each != number), number]
    assert len(played) - len(avoid) >= len(played) / 2 > 15


def test_rules_with_no_stock_say_so():
    with pytest.raises(GameError, match="no winnable deal of Baker's Game with no cells") as error:
        draw(UNSTOCKED, random.Random(1))
    assert error.value.code == "no_stock"


def test_a_win_holds_with_more_cells_and_a_loss_with_fewer():
    assert look_up(Rules.of("freecell", 6), 500_000) == Entry("winnable")
    assert look_up(Rules.of("freecell", 3), 781948) == Entry("unwinnable")
    assert look_up(Rules.of("freecell", 3), 500_000) == Entry("unknown")
    assert look_up(Rules.of("freecell", 5), 781948) == Entry("unknown")


@pytest.mark.parametrize("number", [-1, 0, MILLION + 1, MAX_DEAL])
def test_a_deal_outside_the_catalogue_is_unknown(number):
    assert look_up(STANDARD, number) == Entry("unknown")


def test_the_classic_deals_are_all_settled_and_each_grade_has_over_a_quarter():
    entries = Counter(look_up(STANDARD, number) for number in range(1, 32_001))
    assert entries.pop(Entry("unwinnable")) == 1
    assert set(entries) == {Entry("winnable", difficulty) for difficulty in DIFFICULTIES}
    assert min(entries.values()) > 32_000 / 4


def test_every_survey_is_complete():
    for survey in SURVEYS:
        assert len(read_marks(path_of(survey.rules, SEEDS))) == survey.deals


def test_it_contradicts_no_oracle_verdict():
    for row in rows("verdicts"):
        entry = look_up(Rules.of(row["variant"], row["cells"]), row["deal"])
        assert entry.verdict != ("unwinnable" if row["solvable"] else "winnable")
