from hypothesis import given
from hypothesis import strategies as st

from freecell_race.ranking.entries import Placing
from freecell_race.ranking.ratings import FIRST_RATING, PROVISIONAL_RACES, Skill, rate

skills = st.builds(Skill, st.floats(0, 60), st.floats(0.5, 25 / 3))
fields = st.lists(st.tuples(skills, st.integers(1, 6), st.booleans()), min_size=2, max_size=64)


def rated(entrants):
    """Each entrant is a name, a skill, a place, and whether they resigned."""
    field = [
        Placing(name, place, "resigned" if resigned else "timed_out", 0, 0, None)
        for name, (_, place, resigned) in entrants
    ]
    return rate(field, {name: skill for name, (skill, _, _) in entrants})


@given(fields, st.randoms())
def test_the_order_of_entrants_changes_no_rating(field, chance):
    entrants = list(enumerate(field))
    assert rated(chance.sample(entrants, len(entrants))) == rated(entrants)


@given(fields)
def test_equal_players_who_tie_move_equally(field):
    after = rated([("twin", field[0]), *enumerate(field)])
    assert after["twin"] == after[0]


@given(fields)
def test_resigning_never_raises_a_rating(field):
    after = rated(list(enumerate(field)))
    for name, (before, _, resigned) in enumerate(field):
        assert not resigned or after[name].rating <= before.rating


def test_a_better_place_earns_more_in_a_race_of_any_size():
    for size in 2, 3, 12, 64:
        after = rated([(place, (Skill(), place, False)) for place in range(1, size + 1)])
        means = [after[place].mu for place in range(1, size + 1)]
        assert means == sorted(set(means), reverse=True)
        assert after[1].rating > FIRST_RATING > after[size].rating


def test_a_rating_is_provisional_for_its_first_races():
    skill, seen = Skill(), []
    for _ in range(PROVISIONAL_RACES):
        skill = rated([("ann", (skill, 1, False)), ("bob", (Skill(), 2, False))])["ann"]
        seen.append(skill.provisional)
    assert seen == [True] * (PROVISIONAL_RACES - 1) + [False]
