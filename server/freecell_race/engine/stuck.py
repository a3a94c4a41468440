"""Recognising a dead end."""

from .board import Board
from .moves import HOME

STUCK_POSITIONS = 16


def is_stuck(board: Board) -> bool:
    """Whether play can only shuffle among a few positions, none with another card home."""
    if board.won:
        return False
    seen = {board.position}
    unexplored = [board]
    while unexplored:
        current = unexplored.pop()
        for move in current.legal_moves():
            if move.target == HOME:
                return False
            after = current.play(move)
            if after.position not in seen:
                seen.add(after.position)
                unexplored.append(after)
            if len(seen) > STUCK_POSITIONS:
                return False
    return True
