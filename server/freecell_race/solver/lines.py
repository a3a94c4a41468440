"""From the search's steps to the engine's moves, and from those to a player's."""

from collections.abc import Iterable

from ..engine import CELLS, COLUMNS, DECK, HOME, Board, Game, Move, Pile, autoplay
from .columns import CELL, EMPTY_COLUMN, FOUNDATION
from .table import Step


def replayed(board: Board, steps: Iterable[Step]) -> tuple[Move, ...]:
    """The steps as explicit moves, each of which the engine has accepted, ending in a win."""
    board, moves = autoplay(board)
    for card, onto in steps:
        source, count = _locate(board, card)
        move = Move(source, _target(board, onto), count)
        board, automatic = autoplay(board.play(move))
        moves += [move, *automatic]
    if not board.won:
        raise AssertionError(f"The solver's line ends with {board.home} cards home.")
    return tuple(moves)


def as_entered(board: Board, moves: Iterable[Move], *, autoplay: bool) -> tuple[Move, ...]:
    """A line from `solve` as a player enters it, without the moves that autoplay makes.

    Autoplay waits for the first move, so the player sends an Ace home that is free from the start.
    """
    game = Game(board, autoplay=autoplay)
    entered = []
    for move in moves:
        board = board.play(move)
        if move.target != HOME or board.home > game.home:
            game.play(move)
            entered.append(move)
    return tuple(entered)


def boards_along(opening: Board, moves: Iterable[Move], *, autoplay: bool) -> list[Board]:
    """The opening, then the position after each move. Raises as the engine does."""
    game = Game(opening, autoplay=autoplay)
    boards = [opening]
    for move in moves:
        game.play(move)
        boards.append(game.board)
    return boards


def _locate(board: Board, card: int) -> tuple[Pile, int]:
    """The card's pile, and the number of cards from it to the pile's end."""
    name = DECK[card]
    for pile, column in zip(COLUMNS, board.columns, strict=True):
        if name in column:
            return pile, len(column) - column.index(name)
    return CELLS[board.cells.index(name)], 1


def _target(board: Board, onto: int) -> Pile:
    if onto == FOUNDATION:
        return HOME
    if onto == CELL:
        return CELLS[board.cells.index(None)]
    if onto == EMPTY_COLUMN:
        return COLUMNS[board.columns.index(())]
    return _locate(board, onto)[0]
