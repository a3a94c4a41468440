"""What counts, from races played on the room's state machine."""

from collections import defaultdict
from datetime import date

import pytest

from freecell_race.race.commands import AddBot, Bar, Connect, EndRace, Remove, Resign
from freecell_race.ranking.careers import Career
from freecell_race.ranking.earnings import earn
from freecell_race.ranking.entries import Raced
from tests.support.evening import Evening
from tests.support.ledgers import ended_race

EVERYTHING = ["rating", "wins", "time", "moves", "streak"]


def started(*names, **settings):
    evening = Evening(*names, grace=0, **settings)
    evening.start()
    evening.wait(60)
    return evening


def earned(evening):
    return earn(Raced.of(evening.records[-1], date(2027, 1, 1)), defaultdict(Career))[0]


def counted(evening):
    outcome = earned(evening)
    return outcome.unrated, {each.player: each.boards for each in outcome.players}


def test_a_drawn_deal_between_people_counts_everywhere():
    evening = started("ann", "bob")
    evening.finish("ann")
    assert counted(evening) == (None, {"ann": EVERYTHING, "bob": ["rating"]})


def test_a_chosen_deal_counts_only_on_its_own_boards():
    evening = started("ann", "bob", deal=617)
    evening.finish("ann")
    assert counted(evening) == ("chosen_deal", {"ann": ["time", "moves"], "bob": []})


def test_leading_when_nobody_finishes_is_rated_but_is_no_win():
    evening = started("ann", "bob")
    evening.step("ann", 30)
    evening.wait(900)
    assert counted(evening) == (None, {"ann": ["rating"], "bob": ["rating"]})


def test_a_race_that_the_host_ends_before_any_finish_changes_no_rating():
    evening = started("ann", "bob")
    evening.step("ann", 30)
    evening.do("ann", EndRace())
    assert counted(evening) == ("cut_short", {"ann": [], "bob": []})


def test_a_finish_that_is_too_fast_leaves_the_others_rated_among_themselves():
    evening = Evening("ann", "bob", "cy", grace=0)
    evening.start()
    evening.wait(0.1)
    evening.finish("ann")
    boards = {"ann": ["wins", "moves", "streak"], "bob": ["rating"], "cy": ["rating"]}
    assert counted(evening) == (None, boards)


def test_a_burst_of_queued_moves_is_not_too_fast():
    evening = started("ann", "bob")
    for home in range(52):
        evening.step("ann", home)
    evening.finish("ann")
    assert counted(evening)[1]["ann"] == EVERYTHING


def test_someone_who_was_away_and_never_moved_is_nobodys_rival():
    evening = Evening("ann", "bob", grace=0)
    evening.drop("bob")
    evening.start()
    evening.wait(60)
    evening.finish("ann")
    assert counted(evening) == ("no_rival", {"ann": ["time", "moves"], "bob": []})


def test_walking_away_from_the_cards_does_not_spare_a_rating():
    evening = started("ann", "bob")
    evening.drop("bob")
    evening.wait(60)
    evening.finish("ann")
    assert counted(evening) == (None, {"ann": EVERYTHING, "bob": ["rating"]})


def changes(evening):
    return {
        each.player: each.rating.after - 1500 for each in earned(evening).players if each.rating
    }


def test_a_host_gains_nothing_by_removing_a_rival():
    evening = started("ann", "bob")
    evening.do("ann", Remove("bob"))
    evening.finish("ann")
    assert counted(evening) == ("no_rival", {"ann": ["time", "moves"], "bob": []})


@pytest.mark.parametrize("escape", [EndRace(), Remove("bob"), Bar("bob")])
def test_a_host_who_is_behind_cannot_escape_a_loss(escape):
    evening = started("ann", "bob", "cy")
    evening.step("bob", 50)
    evening.do("ann", escape)
    evening.wait(60)
    if evening.room.phase == "racing":
        evening.finish("ann")
    assert "wins" not in counted(evening)[1]["ann"]
    assert list(changes(evening)) == ["ann"]
    assert changes(evening)["ann"] < 0


def test_a_clock_too_short_to_play_on_takes_nobodys_rating():
    evening = Evening("ann", "bob", time_limit=5)
    evening.start()
    evening.step("ann", 1)
    evening.wait(5)
    assert counted(evening) == ("cut_short", {"ann": [], "bob": []})


def test_seeing_the_cards_late_is_no_way_to_opt_out():
    evening = Evening("ann", "bob")
    evening.drop("bob")
    evening.start()
    evening.do("bob", Connect(take_seat=True))
    evening.do("bob", Resign(evening.room.race.id))
    evening.wait(60)
    evening.finish("ann")
    assert changes(evening)["bob"] < 0


def shuttle(evening, name):
    for _ in range(1200):
        evening.step(name, 0)
    evening.finish(name)


@pytest.mark.parametrize(
    "escape",
    [
        lambda evening: shuttle(evening, "bob"),
        lambda evening: evening.do("ann", Remove("bob")),
        lambda evening: evening.do("ann", Bar("bob")),
        lambda evening: evening.do("ann", EndRace()),
    ],
)
def test_the_beaten_cannot_save_a_loss_or_take_the_winners_gain(escape):
    evening = Evening("ann", "bob", "cy")
    evening.start()
    evening.step("bob", 5)
    evening.wait(60)
    evening.finish("cy")
    evening.wait(1)
    escape(evening)
    evening.wait(300)
    assert counted(evening)[1]["cy"] == EVERYTHING
    assert set(changes(evening)) == {"ann", "bob", "cy"}
    assert changes(evening)["cy"] > 0 >= changes(evening)["ann"]


def test_a_finish_that_is_too_fast_and_second_is_a_loss():
    evening = Evening("ann", "bob")
    evening.start()
    evening.wait(60)
    evening.finish("ann")
    evening.wait(1)
    shuttle(evening, "bob")
    assert changes(evening) == {"ann": 79, "bob": -79}


def test_someone_who_was_away_at_the_start_wins_no_rating_and_takes_none():
    evening = Evening("ann", "bob", grace=0, boards="sealed")
    evening.drop("bob")
    evening.start()
    evening.do("bob", Connect(take_seat=True))
    evening.wait(60)
    evening.finish("bob")
    assert evening.places[0] == (1, "bob", "finished")
    assert counted(evening) == ("no_rival", {"bob": ["time", "moves"], "ann": []})


def test_the_first_person_wins_though_a_bot_was_faster():
    evening = Evening("ann", "bob")
    evening.do("ann", AddBot())
    evening.start()
    evening.wait(250)
    evening.finish("ann")
    evening.do("bob", Resign(evening.room.race.id))
    assert evening.places[1] == (2, "ann", "finished")
    assert counted(evening) == (None, {"ann": EVERYTHING, "bob": ["rating"]})


def test_beating_a_bot_is_no_win():
    evening = Evening("ann")
    evening.do("ann", AddBot())
    evening.start()
    evening.wait(60)
    evening.finish("ann")
    assert counted(evening) == ("no_rival", {"ann": ["time", "moves"]})


def test_a_race_that_allows_hints_counts_nowhere():
    evening = started("ann", "bob", hints=True)
    evening.finish("ann")
    assert counted(evening) == ("hints", {"ann": [], "bob": []})


def test_a_personal_best_names_the_one_that_it_bettered():
    careers, bettered = defaultdict(Career), []
    for seconds in 90, 120, 60:
        race = Raced.of(ended_race({"ann": seconds}, at=0), date(2027, 1, 1))
        bettered.append(earn(race, careers)[0].players[0].bettered)
    assert bettered == [{}, {}, {"time": 90_000}]
