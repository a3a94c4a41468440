from freecell_race.hub.fanout.packed import PackedSteps
from freecell_race.protocol.views import StepView
from freecell_race.race.steps import Action, Step


def test_steps_come_out_as_they_went_in():
    a_year = 365 * 86_400_000
    steps = [
        Step(0, "ann", 1, 0, Action("move", "t7", "t0", 13)),
        Step(7, "ann", 2, 0, Action("undo")),
        Step(a_year, "ann", 3, 52, Action("move", "c7", "f", 1)),
    ]
    packed = PackedSteps("ann", steps)
    assert (list(packed), packed.numbered(2), packed.home) == (steps, steps[1], 52)
    assert packed.views() == list(map(StepView.of, steps))
