"""Boards and moves as text, in the forms that people and Freecell Solver use."""

from .boards import MAX_BOARD_LENGTH, read_board, write_board
from .named_rules import rules_named_in, write_rules
from .notation import MAX_MOVES_LENGTH, write_moves
from .numbers import read_deal_number
from .pasted import BadText, decode
from .solutions import Fault, Reading, read_moves

__all__ = [
    "MAX_BOARD_LENGTH",
    "MAX_MOVES_LENGTH",
    "BadText",
    "Fault",
    "Reading",
    "decode",
    "read_board",
    "read_deal_number",
    "read_moves",
    "rules_named_in",
    "write_board",
    "write_moves",
    "write_rules",
]
