"""What a benchmark's racers play, and with which client."""

from dataclasses import dataclass
from functools import cache
from itertools import count, islice

from freecell_race.engine import Move
from freecell_race.games import GameType, game_for
from freecell_race.solver import as_entered

SHORTEST_GAME = 44
"""In moves, so that for this long every racer is still racing."""
_GAMES = 25
_HIDDEN_BUDGET = 2000


@dataclass(frozen=True)
class Scenario:
    title: str
    variant: str
    protocol: int
    """Under 2 a client is told of `progress` as well as cards home, and pings as a page does."""

    @property
    def game(self) -> GameType:
        return game_for(self.variant)


BROWSER = Scenario("Today's browser", "freecell", 2)
SCENARIOS = {
    "browser": BROWSER,
    "first": Scenario("A first-protocol client", "freecell", 1),
    "klondike": Scenario("Klondike", "klondike_1", 2),
}


@dataclass(frozen=True)
class Win:
    deal: int
    moves: list[Move]
    standings: list[tuple[int, int | None]]
    """The cards home and the progress that rivals hear of, at the deal and after each move."""


@cache
def wins(scenario: Scenario = BROWSER) -> list[Win]:
    every = (_win(scenario, number) for number in count(1))
    return list(islice((win for win in every if len(win.moves) >= SHORTEST_GAME), _GAMES))


def _win(scenario: Scenario, deal: int) -> Win:
    game = scenario.game
    play = game.start(deal, autoplay=True)
    if play.game:
        moves = as_entered(play.game.board, game.solve(deal).moves, autoplay=True)
    else:
        moves = game.solve(deal, _HIDDEN_BUDGET).moves

    def standing() -> tuple[int, int | None]:
        return play.home, play.progress if scenario.protocol >= 2 else None

    standings = [standing()]
    for move in moves:
        play.move(move)
        standings.append(standing())
    return Win(deal, list(moves), standings)
