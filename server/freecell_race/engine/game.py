"""A game in progress: a line of play that can be taken back."""

from functools import cache

from .autoplay import autoplay, may_free_a_card
from .board import Board
from .errors import IllegalMove
from .moves import Move
from .stuck import is_stuck

_MOVES_A_MARK = 16
"""A server holds thousands of games, so each keeps few boards, and undo replays from the latest."""


class Game:
    """Play from one opening position. A refused move leaves the game as it was."""

    def __init__(self, opening: Board, *, autoplay: bool = True) -> None:
        self.autoplay = autoplay
        self._board = opening
        self._line: list[Move] = []
        self._marks = [opening]
        self._is_swept = False
        """Autoplay is known to have nothing to do on this board."""

    @property
    def board(self) -> Board:
        return self._board

    @property
    def moves(self) -> int:
        """The length of the current line, without automatic moves."""
        return len(self._line)

    @property
    def home(self) -> int:
        return self._board.home

    @property
    def won(self) -> bool:
        return self._board.won

    @property
    def stuck(self) -> bool:
        return is_stuck(self.board)

    @property
    def out_of_moves(self) -> bool:
        """Stuck in the strictest sense: the game is not won, and no move at all is legal."""
        return not self.won and next(self.board.legal_moves(), None) is None

    def play(self, move: Move) -> list[Move]:
        """Make a move, and return the automatic moves that followed it."""
        self._board = self._board.play(move)
        automatic: list[Move] = []
        if self.autoplay and (not self._is_swept or may_free_a_card(self._board, move)):
            self._board, automatic = autoplay(self._board)
        self._is_swept = self.autoplay
        self._line.append(_shared(move))
        if not len(self._line) % _MOVES_A_MARK:
            self._marks.append(self._board)
        return automatic

    def undo(self) -> None:
        """Take back one move together with its autoplay."""
        if not self.moves:
            raise IllegalMove("nothing_to_undo", "There is no move to take back.")
        self._go_back_to(self.moves - 1)

    def restart(self) -> None:
        self._go_back_to(0)

    def _go_back_to(self, moves: int) -> None:
        mark = moves // _MOVES_A_MARK
        since = self._line[mark * _MOVES_A_MARK : moves]
        del self._line[mark * _MOVES_A_MARK :], self._marks[mark + 1 :]
        self._board, self._is_swept = self._marks[mark], False
        for move in since:
            self.play(move)


@cache
def _shared(move: Move) -> Move:
    """One object for all equal moves. Only legal ones get here, so they are few."""
    return move
