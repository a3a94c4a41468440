"""A bot's whole game, worked out in advance."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..engine import HOME, Board, Game, Move
from .lines import as_entered
from .pace import STRENGTHS, Chance, Clock, Strength, StrengthName, needs_thought, scatter
from .solving import DEFAULT_BUDGET, solve_with
from .table import Table
from .weights import Weights, weights_for

_LONGEST_DETOUR, _MOST_DETOURS = 4, 12
_FIRST_DETOUR_BY = 20
"""Moves. An easy deal leads even different tastes down one line, so every bot strays once."""

_DETOUR_BUDGET = 1000
"""A detour from which a win is harder to find than this counts as a dead end."""

_ATTEMPTS, _LONGEST_ATTEMPT = 3, 25
"""At a deal that the bot cannot win."""


class Turn(NamedTuple):
    at: int
    """Milliseconds since the start."""
    action: Move | Literal["undo"]


@dataclass(frozen=True, slots=True)
class BotRun:
    turns: tuple[Turn, ...]
    resigns_at: int | None
    """When the bot gives up, or None if its last turn wins."""


def bot_run(
    opening: Board,
    strength: StrengthName,
    chance: Chance,
    *,
    autoplay: bool,
    undo: bool,
    budget: int = DEFAULT_BUDGET,
) -> BotRun:
    """A win at a person's pace or, if `budget` finds none, an honest try and a resignation."""
    bot = _Bot(Game(opening, autoplay=autoplay), STRENGTHS[strength], chance, undo)
    bot.clock.look_over_the_deal()
    if line := bot.winning_line(opening, budget):
        bot.win(line)
    else:
        bot.struggle()
    bot.clock.think_again()
    return BotRun(tuple(bot.turns), None if bot.game.won else bot.clock.now)


class _Bot:
    def __init__(self, game: Game, strength: Strength, chance: Chance, undo: bool) -> None:
        self.game = game
        self.clock = Clock(strength, chance)
        self.turns: list[Turn] = []
        self._strength = strength
        self._chance = chance
        self._undo = undo
        self._previous: Move | None = None
        self._visited = {game.board.position}
        # Each bot has its own taste in positions, so two on one deal take different lines.
        usual = weights_for(game.board.rules)
        taste = Weights(*(weight * scatter(chance, 0.6) for weight in usual[0]))
        self._weights = (taste, *usual)
        self._table = Table(game.board.rules, taste)

    def winning_line(self, board: Board, budget: int) -> list[Move]:
        solution = solve_with(board, budget, self._weights, lost=set())
        return list(as_entered(board, solution.moves, autoplay=self.game.autoplay))

    def win(self, line: list[Move]) -> None:
        detours, first_by = 0, self._up_to(_FIRST_DETOUR_BY)
        while not self.game.won:
            tempted = needs_thought(line[0], self._previous) and detours < _MOST_DETOURS
            due = not detours and len(self.turns) >= first_by
            if tempted and (due or self._chance.random() < self._strength.detours):
                detours += 1
                line = self._detour(line)
            else:
                self._play(line.pop(0))

    def struggle(self) -> None:
        for attempt in range(_ATTEMPTS if self._undo else 1):
            if attempt:
                self._take_back(self._up_to(self.game.moves))
            for move in self._wander(_LONGEST_ATTEMPT)[0]:
                self._play(move)
            if self.game.won or not self.game.moves:
                return

    def _detour(self, line: list[Move]) -> list[Move]:
        """Try a few other moves, and return the line to follow afterwards.

        A dead end is played and taken back. Without undo the bot sees it in time.
        """
        moves, board = self._wander(self._up_to(_LONGEST_DETOUR), avoiding=line[0])
        onward = self.winning_line(board, _DETOUR_BUDGET)
        keep = bool(onward) and (not self._undo or self._chance.random() < 0.5)
        if moves and (keep or self._undo):
            for move in moves:
                self._play(move)
                if self.game.won:
                    return []
            if keep:
                return onward
            self._take_back(len(moves))
        else:
            self.clock.think_again()
        return line

    def _wander(self, length: int, avoiding: Move | None = None) -> tuple[list[Move], Board]:
        """Moves that each look best with no thought for what follows, and where they lead."""
        game = Game(self.game.board, autoplay=self.game.autoplay)
        seen = set(self._visited)
        moves: list[Move] = []
        while len(moves) < length:
            costs = {}
            for move in game.board.legal_moves():
                after = game.board.play(move)
                if move != avoiding and after.position not in seen:
                    costs[move] = self._table.cost(self._table.position(after))
            if not costs:
                break
            moves.append(min(costs, key=costs.__getitem__))
            game.play(moves[-1])
            seen.add(game.board.position)
        return moves, game.board

    def _play(self, move: Move) -> None:
        if needs_thought(move, self._previous):
            self.clock.think(self.game.board)
        self.clock.reach(quickly=move.target == HOME)
        self.game.play(move)
        self.turns.append(Turn(self.clock.now, move))
        self._visited.add(self.game.board.position)
        self._previous = move

    def _take_back(self, count: int) -> None:
        self.clock.think_again()
        for _ in range(count):
            self.clock.reach(quickly=True)
            self.game.undo()
            self.turns.append(Turn(self.clock.now, "undo"))
        self._previous = None

    def _up_to(self, most: int) -> int:
        return 1 + int(self._chance.random() * most)
