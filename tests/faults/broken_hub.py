"""The server with a flaw put in, for testing the checker: `broken_hub FLAW serve ...`."""

import sys
from collections import defaultdict

from freecell_race.cli import main
from freecell_race.race import racing
from freecell_race.race.steps import Step
from freecell_race.store.rooms import Rooms


def acknowledge_early():
    """Keeps a racer's steps in memory until the last, as a hub that saves only results would."""
    add_step, held = Rooms.add_step, defaultdict(list)

    async def hold(rooms, *where, **step):
        held[where].append(step)
        if step["outcome"]:
            return [await add_step(rooms, *where, **each) for each in held.pop(where)][-1]
        return Step(0, step["player"], step["n"], step["home"], step["action"])

    Rooms.add_step = hold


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
