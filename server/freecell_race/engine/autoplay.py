"""Sending home the cards that nothing needs."""

from .board import Board
from .cards import RANK, RED, Card, next_home
from .moves import CELLS, COLUMN_INDEX, COLUMNS, HOME, Move


def autoplay(board: Board) -> tuple[Board, list[Move]]:
    """The position once every safe card has gone home, and the moves that took them there."""
    moves = []
    while move := _next_safe(board):
        board = board.play(move)
        moves.append(move)
    return board, moves


def may_free_a_card(after: Board, move: Move) -> bool:
    """Whether autoplay could follow a move, if it had nothing to do before that move."""
    if move.target == HOME:
        return True
    column = after.columns[COLUMN_INDEX[move.source]] if move.source in COLUMN_INDEX else ()
    return bool(column) and after.can_go_home(column[-1])


def _next_safe(board: Board) -> Move | None:
    wanted = next_home(board.foundations)
    for pile, column in zip(COLUMNS, board.columns, strict=True):
        if column and column[-1] in wanted and _is_safe(board, column[-1]):
            return Move(pile, HOME)
    for pile, card in zip(CELLS, board.cells, strict=False):
        if card in wanted and _is_safe(board, card):
            return Move(pile, HOME)
    return None


def _is_safe(board: Board, card: Card) -> bool:
    """Whether no card still in play could need to lie on this one. A looser rule loses games."""
    if board.rules.variant.by_suit or RANK[card] <= 2:
        return True
    clubs, diamonds, hearts, spades = board.foundations
    other_colour = min(clubs, spades) if card in RED else min(diamonds, hearts)
    return other_colour >= RANK[card] - 1
