"""A racer's own side of a race: the game, and which of its moves the server has."""

from contextlib import suppress

from ..engine import Board, Card, Game, GameError
from ..games import CardId, Play, Shown
from ..protocol.to_server import PlayMove, Restart, Turn, Undo
from ..protocol.views import RaceView
from ..race.refusal import Refusal
from ..race.steps import Action, take_turn


def new_game(race: RaceView, seen: Shown = (), player: str | None = None) -> Game | Play:
    """Begins the engine's game if it has one, and otherwise a play that knows the faces seen."""
    game, autoplay = race.game_of(player), race.settings.autoplay
    if game.rules:
        cells = race.cells + (None,) * (game.cells - len(race.cells))
        return Game(Board(game.rules, race.columns, cells), autoplay=autoplay)
    return game.follow((*(race.shown or ()), *seen), autoplay=autoplay)


class Hand:
    def __init__(self, race: RaceView, player: str | None = None) -> None:
        self.race = race
        self.player = player
        self.game = new_game(race, player=player)
        self.actions: list[Action] = []
        self.sent = 0
        self.stored = 0
        self._faces: dict[CardId, Card] = {}

    def act(self, action: Action) -> None:
        take_turn(self.game, action, len(self.actions) + 1, self.race.settings)
        self.actions.append(action)

    def learn(self, shown: Shown) -> None:
        self._faces.update(shown)
        if shown and not isinstance(self.game, Game):
            try:
                self.game.learn(shown)
            except GameError:  # A move made without these faces is wrong, and will be rejected.
                self.adopt(self.actions)

    def play_due(self) -> None:
        """Makes the moves of autoplay, in a game that leaves them to the client."""
        with suppress(Refusal):  # The race's allowance of moves may have run out.
            while not isinstance(self.game, Game) and (due := self.game.due()):
                self.act(Action.of(due[0]))

    def next_unsent(self) -> Turn | None:
        if self.sent >= len(self.actions):
            return None
        action = self.actions[self.sent]
        self.sent += 1
        if action.type in ("undo", "restart"):
            return (Undo if action.type == "undo" else Restart)(self.race.id, self.sent)
        move, auto = action.move, action.type == "auto"
        return PlayMove(self.race.id, self.sent, move.source, move.target, move.count, auto)

    def reconcile(self, stored: list[Action]) -> None:
        """Send again whatever follows the server's list; if ours does not begin so, take theirs."""
        if self.actions[: len(stored)] != stored:
            self.adopt(stored)
        self.sent = self.stored = len(stored)

    def adopt(self, actions: list[Action]) -> None:
        self.game = new_game(self.race, tuple(self._faces.items()), self.player)
        self.actions = actions
        self.sent = min(self.sent, len(actions))
        with suppress(GameError):  # The server's rejection of that move takes the rest back.
            for action in actions:
                action.apply(self.game)
