"""FreeCell, Baker's Game and Eight Off: `engine` and `solver` behind the protocol."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, Self

from .. import engine, solver
from ..engine import CELLS, COLUMNS, DECK, HOME, Board, Card, Game, GameError, Move, Rules
from ..engine.cards import SUITS, card_of
from ..phrases import t
from ..solver import DEFAULT_BUDGET, REVIEW_BUDGET, BotRun, Hint, Review, Solution, StrengthName
from ..solver.pace import Chance
from .base import Auto, Piles, Shown, Stack
from .freecell_progress import blocks, lifts_a_block, share_gone

_DRAW_BUDGET, _MOST_DRAWS = 1000, 5000
"""With few cells nearly every deal is lost, so drawing must be able to give up."""


class FreeCellPlay:
    """Every face is up from the start, and autoplay happens inside a move."""

    __slots__ = ("_blocks", "_blocks_dealt", "_counted", "_opening", "game")

    def __init__(self, opening: Board, *, autoplay: bool) -> None:
        self._opening = self._counted = opening
        self._blocks_dealt = self._blocks = blocks(opening)
        self.game = Game(opening, autoplay=autoplay)

    @property
    def moves(self) -> int:
        return self.game.moves

    @property
    def home(self) -> int:
        return self.game.board.home

    @property
    def progress(self) -> int:
        board = self.game.board
        if board is not self._counted:
            self._counted, self._blocks = board, blocks(board)
        return share_gone(board, self._blocks, self._blocks_dealt)

    @property
    def won(self) -> bool:
        return self.game.board.won

    @property
    def out_of_moves(self) -> bool:
        return self.game.out_of_moves

    @property
    def piles(self) -> Piles:
        board, ids = self.game.board, {face: card for card, face in self.seen}
        faces = {pile: board.cards_in(pile) for pile in (*COLUMNS, *CELLS[: len(board.cells)])}
        for suit, top in enumerate(board.foundations):
            faces[HOME + SUITS[suit]] = tuple(card_of(rank + 1, suit) for rank in range(top))
        return {pile: Stack(tuple(ids[face] for face in held)) for pile, held in faces.items()}

    @property
    def seen(self) -> Shown:
        return tuple(enumerate(_as_dealt(self._opening)))

    def move(self, move: Move) -> Shown:
        if type(move) is Auto:
            raise engine.IllegalMove("not_due", "In this game, cards go home by themselves.")
        before = self.game.board
        automatic = self.game.play(move)
        if before is self._counted and not automatic:  # Most moves, which then need no recount.
            self._counted = self.game.board
            self._blocks -= lifts_a_block(before, move)
        return ()

    def undo(self) -> None:
        self.game.undo()

    def restart(self) -> None:
        self.game.restart()

    def learn(self, shown: Shown) -> None:
        """Has nothing to learn."""

    def legal_moves(self) -> Iterator[Move]:
        return self.game.board.legal_moves()

    def due(self) -> tuple[Auto, ...]:
        return ()

    def finish(self) -> tuple[Move, ...]:
        board, line = engine.autoplay(self.game.board)
        if not board.won:
            return ()
        return solver.as_entered(self.game.board, line, autoplay=self.game.autoplay)


@dataclass(frozen=True)
class FreeCell:
    rules: Rules

    cards: ClassVar[int] = len(DECK)
    hidden: ClassVar[bool] = False
    max_deal: ClassVar[int] = engine.MAX_DEAL
    boards: ClassVar[Literal["open"]] = "open"
    ranking: ClassVar[Literal["home"]] = "home"
    length: ClassVar[int] = 1
    fastest_ms_a_move: ClassVar[int] = 150
    """Each move means finding a card and pointing at it, which nobody does seven times a second."""

    @classmethod
    def of(cls, variant: str, cells: int | None) -> Self:
        return cls(Rules.of(variant, cells))

    @property
    def id(self) -> str:
        return self.rules.id

    @property
    def variant(self) -> str:
        return self.rules.variant.name

    @property
    def cells(self) -> int:
        return self.rules.cells

    @property
    def title(self) -> str:
        return self.rules.variant.title

    def deck(self, deal: int) -> tuple[Card, ...]:
        return _as_dealt(engine.deal(deal, self.rules))

    def opening(self, deal: int) -> Shown:
        return tuple(enumerate(self.deck(deal)))

    def start(self, deal: int, *, autoplay: bool) -> FreeCellPlay:
        return FreeCellPlay(engine.deal(deal, self.rules), autoplay=autoplay)

    def follow(self, seen: Shown, *, autoplay: bool) -> FreeCellPlay:
        return FreeCellPlay(self._laid_out(seen), autoplay=autoplay)

    def draw(self, chance: Chance, up_to: int | None = None) -> int:
        for _ in range(_MOST_DRAWS):
            deal = 1 + int(chance.random() * (up_to or self.max_deal))
            if self.solve(deal, _DRAW_BUDGET).verdict == "winnable":
                return deal
        raise GameError(
            "no_stock", t("We know no such deal. Change the rules, or choose a deal by its number.")
        )

    def solve(self, deal: int, budget: int = DEFAULT_BUDGET) -> Solution:
        return solver.solve(engine.deal(deal, self.rules), budget)

    def hint(
        self, seen: Shown, line: Sequence[Move], *, autoplay: bool, budget: int = DEFAULT_BUDGET
    ) -> Hint:
        return solver.hint(self._laid_out(seen), line, autoplay=autoplay, budget=budget)

    def review(
        self, deal: int, line: Sequence[Move], *, autoplay: bool, budget: int = REVIEW_BUDGET
    ) -> Review:
        return solver.review(engine.deal(deal, self.rules), line, autoplay=autoplay, budget=budget)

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
        opening = engine.deal(deal, self.rules)
        return solver.bot_run(
            opening, strength, chance, autoplay=autoplay, undo=undo, budget=budget
        )

    def _laid_out(self, seen: Shown) -> Board:
        deck = [face for _, face in sorted(seen)]
        held = {cell: deck.pop() for cell in reversed(self.rules.variant.starts_in_cells)}
        columns = tuple(tuple(deck[index :: len(COLUMNS)]) for index in range(len(COLUMNS)))
        return Board(self.rules, columns, tuple(map(held.get, range(self.cells))))


def _as_dealt(opening: Board) -> tuple[Card, ...]:
    rows = range(max(map(len, opening.columns)))
    dealt = [column[row] for row in rows for column in opening.columns if row < len(column)]
    return (*dealt, *filter(None, opening.cells))
