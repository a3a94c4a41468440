"""Sending home the cards that nothing needs."""

from .board import Board
from .cards import RANK, RED, Card
from .moves import HOME, Move


def autoplay(board: Board) -> tuple[Board, list[Move]]:
    """The position once every safe card has gone home, and the moves that took them there."""
    moves = []
    while move := _next_safe(board):
        board = board.play(move)
        moves.append(move)
    return board, moves


def _next_safe(board: Board) -> Move | None:
    for pile, card in board.exposed():
        if board.can_go_home(card) and _is_safe(board, card):
            return Move(pile, HOME)
    return None


def _is_safe(board: Board, card: Card) -> bool:
    """Whether no card still in play could need to lie on this one. A looser rule loses games."""
    if board.rules.variant.by_suit or RANK[card] <= 2:
        return True
    clubs, diamonds, hearts, spades = board.foundations
    other_colour = min(clubs, spades) if card in RED else min(diamonds, hearts)
    return other_colour >= RANK[card] - 1
