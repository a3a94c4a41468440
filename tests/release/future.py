"""The `freecell-race` command of an imagined later release, which has one more variant."""

import sys
from typing import Literal

COMMAND = [sys.executable, "-m", "tests.release.future"]
VARIANT = "towers"

if __name__ == "__main__":
    from freecell_race import engine
    from freecell_race.engine import rules

    # Before any struct has been declared with the shorter list.
    engine.VariantName = rules.VariantName = Literal[rules.VariantName, VARIANT]
    rules.VARIANTS[VARIANT] = rules.Variant(VARIANT, "Towers", by_suit=False)

    from freecell_race.cli import main
    from freecell_race.race import standings

    standings.FASTEST_HUMAN_MS_A_MOVE = 0  # So that a test's instant wins reach the leaderboards.
    main()
