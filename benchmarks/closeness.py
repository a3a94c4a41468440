"""How often a casual and an expert bot each win under "Make it close", by seeded simulation.

.venv/bin/python -m benchmarks.closeness [EVENINGS] [VARIANT ...]
"""

import random
import sys
from collections import Counter
from statistics import median

from freecell_race import catalogue
from freecell_race.games import VARIANTS
from freecell_race.race import commands
from freecell_race.race.ghosts import bot_ghost
from freecell_race.race.record import RaceRecord
from freecell_race.race.room import Player
from freecell_race.race.settings import MAX_SECONDS
from tests.support.evening import Evening

SETTLING_ROUNDS, COUNTED_ROUNDS = 3, 10
EVENINGS = 10
CASUAL, EXPERT = "bot-casual-1", "bot-expert-1"
_BUDGET = 20_000


class BotEvening(Evening):
    """Races the two bots' real runs on drawn deals, through the room's own state machine."""

    def __init__(self, variant: str, seed: int, *, close: bool) -> None:
        super().__init__("host", variant=variant, time_limit=MAX_SECONDS, ranking="progress")
        self._chance = random.Random(seed)
        self.do("host", commands.AddBot("casual"))
        self.do("host", commands.AddBot("expert"))
        self.do("host", commands.Leave())
        self.do("host", commands.MakeClose(close))

    def race(self) -> RaceRecord:
        game = self.room.settings.game
        rules = game.rules
        deal = catalogue.draw(rules, self._chance) if rules else game.draw(self._chance)
        self.room.hidden_deal = deal
        self.start()
        self.wait(2 * MAX_SECONDS)
        return self.records[-1]

    def run_of(self, bot: Player):
        return bot_ghost(self.room.race, bot.id, bot.bot, self._chance, _BUDGET)


def settled_races(variant: str, evenings: int, *, close: bool = True) -> list[RaceRecord]:
    """Plays some evenings, and leaves out the first rounds of each."""
    races = []
    for seed in range(evenings):
        evening = BotEvening(variant, seed, close=close)
        played = [evening.race() for _ in range(SETTLING_ROUNDS + COUNTED_ROUNDS)]
        races += played[SETTLING_ROUNDS:]
    return races


def wins(races: list[RaceRecord]) -> Counter[str]:
    return Counter(race.results[0].player for race in races)


def main() -> None:
    evenings = int(sys.argv[1]) if sys.argv[1:] else EVENINGS
    print("| Game | Rounds | Casual wins, level | Casual wins | Expert wins | Median wait |")
    print("|---|--:|--:|--:|--:|--:|")
    for variant in sys.argv[2:] or VARIANTS:
        level = wins(settled_races(variant, evenings, close=False))
        races = settled_races(variant, evenings)
        won = wins(races)
        wait = median(max(each.wait_ms for each in race.results) for race in races) / 1000
        shares = " | ".join(
            f"{n / len(races):.0%}" for n in (level[CASUAL], won[CASUAL], won[EXPERT])
        )
        print(f"| {variant} | {len(races)} | {shares} | {wait:.0f} s |", flush=True)


if __name__ == "__main__":
    main()
