"""The record of play: one step for each move, undo or restart that the server has stored."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from ..engine import Game, Move, Pile
from ..games import Auto, Play, Shown, take_back
from ..phrases import shown_as, t
from .refusal import Refusal
from .settings import Settings

MAX_STEPS = 5000
"""In one racer's race. A long game has a few hundred."""

Outcome: TypeAlias = Literal["finished", "resigned", "stuck", "timed_out"]


class Action(Struct, array_like=True, frozen=True, gc=False):
    """What a racer did. Only a move has piles and a count, and `auto` is one made for autoplay."""

    type: Literal["move", "undo", "restart", "auto"]
    source: Pile | None = None
    target: Pile | None = None
    count: int | None = None

    @classmethod
    def of(cls, move: Move) -> "Action":
        return cls(
            "auto" if isinstance(move, Auto) else "move", move.source, move.target, move.count
        )

    @property
    def move(self) -> Move:
        assert self.source is not None
        assert self.target is not None
        assert self.count is not None
        return (Auto if self.type == "auto" else Move)(self.source, self.target, self.count)

    def apply(self, game: Play | Game) -> Shown:
        """Acts in a game, and returns the faces that this shows for the first time."""
        if self.type == "undo":
            game.undo()
        elif self.type == "restart":
            game.restart()
        elif isinstance(game, Game):
            game.play(self.move)
        else:
            return game.move(self.move)
        return ()


class Step(Struct, array_like=True, frozen=True, gc=False):
    at: int
    """Milliseconds since the start, by Redis's clock."""
    player: str
    n: int
    home: int
    """Cards home afterwards, so that progress and results need no replay."""
    action: Action
    progress: int | None = None
    """Afterwards, from 0 to 100. Format 1 lacks it, and there it takes a replay."""


Steps: TypeAlias = Mapping[str, Sequence[Step]]
"""Each racer's steps, in order."""


def take_turn(game: Play | Game, action: Action, n: int, settings: Settings) -> Outcome | None:
    """Apply a racer's `n`th action under the room's rules; say so if it ends their race."""
    require_allowed(action, n, settings)
    action.apply(game)
    return outcome_of(game, settings)


def require_allowed(action: Action, n: int, settings: Settings) -> None:
    """Refuses what the room forbids, whatever the game's rules say."""
    if n > MAX_STEPS:
        raise Refusal(
            "too_many_moves",
            shown_as(
                f"A race allows each racer {MAX_STEPS:,} moves.",
                t("A race allows each racer {most} moves.", most=MAX_STEPS),
            ),
        )
    if action.type in ("undo", "restart") and not settings.undo:
        raise Refusal("undo_off", t("This room plays without undo or restart."))


def outcome_of(game: Play | Game, settings: Settings) -> Outcome | None:
    if game.won:
        return "finished"
    return "stuck" if not settings.undo and game.out_of_moves else None


def final_line(steps: Sequence[Step]) -> list[Move]:
    """The moves that stand once undos and restarts have had their effect."""
    line: list[Move] = []
    for step in steps:
        if step.action.type == "undo":
            take_back(line)
        elif step.action.type == "restart":
            line.clear()
        else:
            line.append(step.action.move)
    return line


def cards_home(steps: Sequence[Step]) -> int:
    return steps[-1].home if steps else 0
