"""A game in progress: a line of play that can be taken back."""

from .autoplay import autoplay
from .board import Board
from .errors import IllegalMove
from .moves import Move
from .stuck import is_stuck


class Game:
    """Play from one opening position. A refused move leaves the game as it was."""

    def __init__(self, opening: Board, *, autoplay: bool = True) -> None:
        self.autoplay = autoplay
        self._boards = [opening]

    @property
    def board(self) -> Board:
        return self._boards[-1]

    @property
    def moves(self) -> int:
        """The length of the current line, without automatic moves."""
        return len(self._boards) - 1

    @property
    def home(self) -> int:
        return self.board.home

    @property
    def won(self) -> bool:
        return self.board.won

    @property
    def stuck(self) -> bool:
        return is_stuck(self.board)

    @property
    def out_of_moves(self) -> bool:
        """Stuck in the strictest sense: the game is not won, and no move at all is legal."""
        return not self.won and next(self.board.legal_moves(), None) is None

    def play(self, move: Move) -> list[Move]:
        """Make a move, and return the automatic moves that followed it."""
        board = self.board.play(move)
        automatic: list[Move] = []
        if self.autoplay:
            board, automatic = autoplay(board)
        self._boards.append(board)
        return automatic

    def undo(self) -> None:
        """Take back one move together with its autoplay."""
        if not self.moves:
            raise IllegalMove("nothing_to_undo", "There is no move to take back.")
        self._boards.pop()

    def restart(self) -> None:
        del self._boards[1:]
