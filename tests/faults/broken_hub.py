"""The server with a flaw put in, for testing the checker: `broken_hub FLAW serve ...`."""

import sys
from collections import defaultdict

from freecell_race.cli import main
from freecell_race.race import racing
from freecell_race.race.steps import Step
from freecell_race.store.steps import StepLog


def acknowledge_early():
    """Keeps a racer's steps in memory until the last, as a hub that saves only results would."""
    add, held = StepLog.add, defaultdict(list)

    def hold(log, step, then):
        run = step.race, step.connection
        if step.outcome:
            for earlier in held.pop(run, ()):
                add(log, earlier, lambda _: None)
            add(log, step, then)
        else:
            held[run].append(step)
            then(Step(0, step.player, step.n, step.home, step.action))

    StepLog.add = hold


def double_a_move():
    score = racing.score

    def doubling(room, context):
        if record := score(room, context):
            steps = max(record.steps.values(), key=len)
            steps.insert(0, steps[0])
        return record

    racing.score = doubling


if __name__ == "__main__":
    globals()[sys.argv.pop(1)]()
    main()
