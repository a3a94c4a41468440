"""How far a game of FreeCell has come, from 0 at the deal to 100 at the win.

Cards home says little, since most go home at the very end. The work of a game is to untangle its
columns, so this counts the cards that lie directly on a lower one.
"""

from functools import lru_cache

from ..engine import Board, Move, Rules, VariantName, deal
from ..engine.cards import KING, RANK
from ..engine.moves import COLUMN_INDEX

WON = 100
_DEALS_IN_PLAY = 4096


def progress(board: Board, deal_number: int) -> int:
    """Gives the share of the deal's blocks that are gone. Only a win gets 100."""
    return share_gone(board, blocks(board), _blocks_dealt(deal_number, board.rules.variant.name))


def share_gone(board: Board, left: int, dealt: int) -> int:
    """Gives the same to someone who has counted the `blocks` now and in the opening."""
    if board.won:
        return WON
    return max(0, dealt - left) * (WON - 1) // max(1, dealt)


def blocks(board: Board) -> int:
    count = 0
    for column in board.columns:
        under = KING
        for card in column:
            rank = RANK[card]
            if rank > under:
                count += 1
            under = rank
    return count


def lifts_a_block(board: Board, move: Move) -> bool:
    """Says whether a legal move leaves one block fewer. None can leave more."""
    column = board.columns[COLUMN_INDEX[move.source]] if move.source in COLUMN_INDEX else ()
    return len(column) > move.count and RANK[column[-move.count]] > RANK[column[-move.count - 1]]


@lru_cache(_DEALS_IN_PLAY)
def _blocks_dealt(number: int, variant: VariantName) -> int:
    return blocks(deal(number, Rules.of(variant)))
