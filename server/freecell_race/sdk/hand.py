"""A racer's own side of a race: the game, and which of its moves the server has."""

from ..engine import Board, Game
from ..protocol.to_server import PlayMove, Restart, Turn, Undo
from ..protocol.views import RaceView
from ..race.steps import Action, take_turn


def new_game(race: RaceView) -> Game:
    opening = Board(race.settings.rules, race.columns, race.cells)
    return Game(opening, autoplay=race.settings.autoplay)


class Hand:
    def __init__(self, race: RaceView) -> None:
        self.race = race
        self.game = new_game(race)
        self.actions: list[Action] = []
        self.sent = 0
        self.stored = 0

    def act(self, action: Action) -> None:
        take_turn(self.game, action, len(self.actions) + 1, self.race.settings)
        self.actions.append(action)

    def next_unsent(self) -> Turn | None:
        if self.sent >= len(self.actions):
            return None
        action = self.actions[self.sent]
        self.sent += 1
        if action.type == "move":
            move = action.move
            return PlayMove(self.race.id, self.sent, move.source, move.target, move.count)
        return (Undo if action.type == "undo" else Restart)(self.race.id, self.sent)

    def reconcile(self, stored: list[Action]) -> None:
        """Send again whatever follows the server's list; if ours does not begin so, take theirs."""
        if self.actions[: len(stored)] != stored:
            self.adopt(stored)
        self.sent = self.stored = len(stored)

    def adopt(self, actions: list[Action]) -> None:
        self.game, self.actions = new_game(self.race), actions
        self.sent = min(self.sent, len(actions))
        for action in actions:
            action.apply(self.game)
