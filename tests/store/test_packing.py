"""Packed steps come back exactly as they were."""

import random
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from freecell_race.games import VARIANTS, game_for
from freecell_race.race.steps import Action, Step
from freecell_race.store.deflating import inflate
from freecell_race.store.packing import pack, unpack

PILES = st.sampled_from([None, "t0", "t9", "c7", "f", "fH", "s", "w", "t"])
KINDS = st.sampled_from(["move", "undo", "restart", "auto"])
STEPS = st.builds(
    Step,
    at=st.integers(0, 2**45),
    player=st.just("ann"),
    n=st.integers(1, 5000),
    home=st.integers(0, 104),
    action=st.builds(Action, KINDS, PILES, PILES, st.none() | st.integers(1, 13)),
    progress=st.none() | st.integers(0, 100),
)
PACKED = (
    "9381a3616e6e0296a46d6f7665a27430a16601a4756e646fc099c40d78019bc479969919000573016fc40b78019b"
    "14e40b0002aa0132c40b78019bc4c8080001bc0095c40b78019bc4f40f0002bb0193c40b78019bc4fe030002bf01"
    "92c40b78019bc4c0020001bd0097c40b78019bc4c80a0001c00099c40b78019bc4c40a0001c2009ac40b78019bc4"
    "cc0a0001c4009b"
)


def wander(variant, chance, moves=110):
    game, steps = game_for(variant).start(1, autoplay=False), []
    for n in range(1, moves + 1):
        legal = list(game.legal_moves())
        undo = n > 1 and steps[-1].action.type == "move" and chance.random() < 0.1
        action = Action.of(chance.choice(legal)) if legal and not undo else Action("undo")
        action.apply(game)
        steps.append(Step(0, "", n, game.home, action, game.progress))
    return steps


def at_a_human_pace(steps, player, chance):
    times = accumulate(round(chance.lognormvariate(7.5, 0.9)) for _ in steps)
    return [replace(step, player=player, at=at) for step, at in zip(steps, times, strict=True)]


@given(st.lists(st.lists(STEPS, max_size=8), max_size=4))
def test_any_steps_survive(runs):
    packed = unpack(pack({str(n): run for n, run in enumerate(runs)}))
    assert [packed.steps_of(str(n), under="ann") for n in range(len(runs))] == runs


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_step_of_any_game_takes_under_four_and_a_half_bytes(variant):
    chance = random.Random(1)
    steps = wander(variant, chance)
    runs = {f"{n:016x}": at_a_human_pace(steps, f"{n:016x}", chance) for n in range(8)}
    stored = pack(runs)
    assert {each: unpack(stored).steps_of(each, under=each) for each in runs} == runs
    assert len(stored) < 8 * 110 * 4.5


def test_every_field_of_a_step_has_a_column():
    assert Step.__struct_fields__ == ("at", "player", "n", "home", "action", "progress")


def test_what_was_stored_still_opens():
    """A change to the dictionary or to the columns would lose every stored race."""
    assert (
        inflate(bytes.fromhex("78bbb8846eb2abc61f52b500b9ee0abb"))
        == b'{"outcome":"finished","home":52}'
    )
    assert unpack(bytes.fromhex(PACKED)).steps_of("ann", under="ann") == [
        Step(1234, "ann", 1, 2, Action("move", "t0", "f", 1), 7),
        Step(99_999, "ann", 2, 0, Action("undo")),
    ]
