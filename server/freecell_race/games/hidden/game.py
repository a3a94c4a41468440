"""A game with face-down cards, put together from its rules, its search and its hints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self

from ...engine import BadRules, Card, Move
from ...phrases import t
from ...solver import DEFAULT_BUDGET, REVIEW_BUDGET, BotRun, Hint, Review, Solution, StrengthName
from ...solver.pace import Chance
from ..base import Shown
from ..shuffles import LAST_SECRET_DEAL, secret_deal, shuffled
from . import bots, reviews
from .play import HiddenPlay
from .rules import Faces, HiddenRules, Layout
from .shortening import shortened

_TASTES, _TASTE_BUDGET = 12, 10_000
"""A bot first searches in a way of its own, so that two on one deal take different lines."""


@dataclass(frozen=True)
class HiddenGame:
    variant: str
    title: str
    hidden_rules: HiddenRules
    search: Callable[[Layout, Faces, int, int], Solution]
    """Takes a position, every face, a budget and a taste, which varies the line that it finds.
    The budget must only cut it short, or `solve` could miss a win that `draw` found."""
    advise: Callable[[Sequence[Layout], Faces, int], Move | None]
    """Takes the player's positions so far, the faces that they have seen, and a budget."""
    draw_budget: int
    """For each number tried. Many cheap tries find a winnable deal sooner than a few dear ones."""
    fastest_ms_a_move: int
    pondering: float
    """How long a bot thinks over a card that has just turned, in its usual pauses."""
    length: int = 1

    cells: ClassVar[int] = 0
    hidden: ClassVar[bool] = True
    max_deal: ClassVar[int] = LAST_SECRET_DEAL
    boards: ClassVar[Literal["sealed"]] = "sealed"
    ranking: ClassVar[Literal["progress"]] = "progress"
    rules: ClassVar[None] = None

    def with_cells(self, cells: int | None) -> Self:
        if cells:
            raise BadRules("bad_cells", t("This game has no cells."))
        return self

    @property
    def id(self) -> str:
        return f"{self.variant}:{self.cells}"

    @property
    def cards(self) -> int:
        return len(self.hidden_rules.pack)

    def deck(self, deal: int) -> tuple[Card, ...]:
        return shuffled(self.hidden_rules.pack, deal)

    def opening(self, deal: int) -> Shown:
        return self.start(deal, autoplay=False).seen

    def start(self, deal: int, *, autoplay: bool) -> HiddenPlay:
        return HiddenPlay(self.hidden_rules, self.deck(deal), autoplay=autoplay)

    def follow(self, seen: Shown, *, autoplay: bool) -> HiddenPlay:
        play = HiddenPlay(self.hidden_rules, autoplay=autoplay)
        play.learn(seen)
        return play

    def draw(self, chance: Chance, up_to: int | None = None) -> int:
        while True:
            deal = 1 + int(chance.random() * up_to) if up_to else secret_deal(chance)
            if self.solve(deal, self.draw_budget).verdict == "winnable":
                return deal

    def solve(self, deal: int, budget: int = DEFAULT_BUDGET) -> Solution:
        return self._solve_from(deal, self.hidden_rules.dealt, budget)

    def hint(
        self, seen: Shown, line: Sequence[Move], *, autoplay: bool, budget: int = DEFAULT_BUDGET
    ) -> Hint:
        """Gives a move with the verdict `unknown` for as long as unseen cards decide the game."""
        play = self.follow(seen, autoplay=autoplay)
        layouts = [play.layout]
        for move in line:
            play.move(move)
            layouts.append(play.layout)
        if play.won:
            return Hint("winnable")
        if finish := self.hidden_rules.finish(play.layout, play.faces):
            return Hint("winnable", finish[0])
        if play.out_of_moves:
            return Hint("unwinnable")
        return Hint("unknown", self.advise(layouts, play.faces, budget))

    def review(
        self, deal: int, line: Sequence[Move], *, autoplay: bool, budget: int = REVIEW_BUDGET
    ) -> Review:
        play = self.start(deal, autoplay=autoplay)
        return reviews.review(
            play, line, lambda layout, share: self._solve_from(deal, layout, share), budget
        )

    def bot_run(
        self,
        deal: int,
        strength: StrengthName,
        chance: Chance,
        *,
        autoplay: bool,
        undo: bool,
        budget: int = DEFAULT_BUDGET,
    ) -> BotRun:
        play, taste = self.start(deal, autoplay=autoplay), int(chance.random() * _TASTES)
        own = self._solve_from(deal, play.layout, min(budget, _TASTE_BUDGET), taste)
        line = own.moves or self.solve(deal, budget).moves
        return bots.bot_run(
            play,
            line,
            lambda layouts: self.advise(layouts, play.faces, budget),
            strength,
            chance,
            undo=undo,
            pondering=self.pondering,
        )

    def _solve_from(self, deal: int, layout: Layout, budget: int, taste: int = 0) -> Solution:
        rules, faces = self.hidden_rules, dict(enumerate(self.deck(deal)))
        solution = self.search(layout, faces, budget, taste)
        if solution.verdict != "winnable":
            return solution
        moves = shortened(rules, layout, solution.moves, faces)
        for move in moves:
            layout = rules.after(layout, move, faces)
        if not layout.won:
            raise AssertionError(f"The solver's line ends with {layout.home} cards home.")
        return replace(solution, moves=moves)
