"""A bot's whole game, worked out in advance."""

from collections.abc import Callable, Sequence

from ...engine import Move
from ...solver import STRENGTHS, BotRun, StrengthName, Turn
from ...solver.pace import Chance, Clock
from ..base import Auto
from .play import HiddenPlay
from .rules import COLUMN_INDEX, Layout

_LONGEST_STRUGGLE = 250
_MOST_DETOURS = 12


class _Clock(Clock):
    def ponder(self, pauses: float) -> None:
        self._pass(pauses * self._strength.think_ms, spread=0.6)


def bot_run(
    play: HiddenPlay,
    line: Sequence[Move],
    advise: Callable[[Sequence[Layout]], Move | None],
    strength: StrengthName,
    chance: Chance,
    *,
    undo: bool,
    pondering: float,
) -> BotRun:
    """Plays a winning `line` at a person's pace or, with none, follows advice and resigns."""
    bot = _Bot(play, strength, chance, undo, pondering)
    bot.clock.think_again()
    for move in line:
        bot.make(move)
    layouts = [play.layout]
    while not play.won and len(layouts) < _LONGEST_STRUGGLE and (advised := advise(layouts)):
        bot.make(advised)
        layouts.append(play.layout)
    bot.clock.think_again()
    return BotRun(tuple(bot.turns), None if play.won else bot.clock.now)


class _Bot:
    def __init__(
        self, play: HiddenPlay, strength: StrengthName, chance: Chance, undo: bool, pondering: float
    ) -> None:
        self.clock = _Clock(STRENGTHS[strength], chance)
        self.turns: list[Turn] = []
        self._play = play
        self._chance = chance
        self._undo = undo
        self._pondering = pondering
        self._temptation = STRENGTHS[strength].detours
        self._detours = 0
        self._has_news = False

    def make(self, move: Move) -> None:
        move = self._play.marked(move)
        if self._has_news and move.target in COLUMN_INDEX:
            self._has_news = False
            self.clock.ponder(self._pondering)
            if self._detours < _MOST_DETOURS and self._chance.random() < self._temptation:
                self._detours += 1
                self._stray_from(move)
        self._enter(move)

    def _stray_from(self, planned: Move) -> None:
        """Tries another move and takes it back. Without undo the bot only considers it."""
        others = [m for m in self._play.legal_moves() if m != planned and m.target in COLUMN_INDEX]
        if others and self._undo:
            self._enter(others[int(self._chance.random() * len(others))])
            self.clock.ponder(self._pondering)
            self._play.undo()
            self.turns.append(Turn(self.clock.now, "undo"))
        self.clock.ponder(self._pondering)

    def _enter(self, move: Move) -> None:
        if isinstance(move, Auto):
            self.clock.now += 1
        else:
            self.clock.reach(quickly=move.target not in COLUMN_INDEX)
        self._has_news |= bool(self._play.move(move))
        self.turns.append(Turn(self.clock.now, move))
