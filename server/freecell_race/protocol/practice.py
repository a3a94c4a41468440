"""What practice asks of the catalogue and the solver."""

from typing import Annotated

from msgspec import Meta, Struct

from ..engine import DECK, Board, Difficulty, Game, Move, deal
from ..engine.cards import RANK, SUIT
from ..games import Shown
from ..phrases import t
from ..race.refusal import Refusal, technical
from ..race.settings import DealNumber, require_deal
from ..solver import Verdict
from .http import RulesQuery
from .views import BoardView, MoveView

MAX_LINE = 1500


class DrawQuery(RulesQuery):
    difficulty: Difficulty | None = None


class DealQuery(RulesQuery, kw_only=True):
    number: DealNumber


class DealVerdict(Struct):
    deal: int
    verdict: Verdict
    difficulty: Difficulty | None


class PlayedGame(RulesQuery):
    """A game so far, from either a numbered `deal` or a `board`."""

    deal: DealNumber | None = None
    board: BoardView | None = None
    autoplay: bool = True
    moves: Annotated[list[MoveView], Meta(max_length=MAX_LINE)] = []  # noqa: RUF012
    """Those that stand. Autoplay's are among them only in a game where a client sends them."""

    @property
    def line(self) -> list[Move]:
        return [view.move for view in self.moves]

    def checked_deal(self) -> tuple[int, Shown]:
        """The deal and the faces that its line shows, once the game has accepted each move."""
        if self.board or not self.deal:
            raise Refusal("malformed", technical("Give this game as a deal, and no board."))
        play = self.game.start(self.deal, autoplay=self.autoplay)
        for move in self.line:
            play.move(move)
        return self.deal, play.seen

    def checked(self) -> tuple[Board, list[Move]]:
        """The opening and the line, once the engine has accepted each move."""
        game = Game(opening := self._opening(), autoplay=self.autoplay)
        line = [Move(view.source, view.target, view.count) for view in self.moves]
        for move in line:
            game.play(move)
        return opening, line

    def _opening(self) -> Board:
        if self.deal and not self.board:
            require_deal(self.game, self.deal, "malformed")
            return deal(self.deal, self.rules)
        if self.board and not self.deal:
            return _position(self.board, self)
        raise Refusal("malformed", technical("Give either a deal or a board."))


def _position(view: BoardView, query: RulesQuery) -> Board:
    cards = [card for pile in (*view.columns, view.cells) for card in pile if card is not None]
    home = [card for card in DECK if card not in cards]
    foundations = tuple(sum(SUIT[card] == suit for card in home) for suit in range(4))
    whole = len(cards) + len(home) == len(DECK)
    in_order = all(RANK[card] <= foundations[SUIT[card]] for card in home)
    if not (whole and in_order and (len(view.columns), len(view.cells)) == (8, query.rules.cells)):
        raise Refusal(
            "bad_board",
            t("A board has 8 columns and the game's cells, and each card that is not home once."),
        )
    return Board(query.rules, view.columns, view.cells, foundations)


class PastedBoard(RulesQuery, kw_only=True):
    text: str


class GameAsText(Struct):
    opening: str
    board: str
    """The position after the moves."""
    moves: str
    rules: str = ""
    """A line to put under either board, which names its rules."""


class HintAnswer(Struct):
    verdict: Verdict
    move: MoveView | None


class ReviewAnswer(Struct):
    verdict: Verdict
    """Of the position in which the game ended."""
    lost_at: int | None
    """The move, from 1, that made it unwinnable; 0 if the deal was; null if none or unknown."""
    winnable_after: int | None
    """The most moves after which a win is known."""
    line: list[MoveView]
    """That win, as a player enters it."""
