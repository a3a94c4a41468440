"""How the commands print a game with face-down cards, which has no text format."""

import json
from collections.abc import Sequence
from itertools import zip_longest
from textwrap import fill

from ..engine import Move
from ..games import GameType


def written_deal(game: GameType, deal: int, *, as_json: bool) -> str:
    """Writes every card, with those that are face down in a column in lower case."""
    deck, piles = game.deck(deal), game.start(deal, autoplay=False).piles
    stacks = [stack for pile, stack in piles.items() if pile.startswith("t")]
    columns = [[deck[card] for card in stack.cards] for stack in stacks]
    stock = [deck[card] for card in reversed(piles["s"].cards)]
    if as_json:
        down = [stack.down for stack in stacks]
        return json.dumps({"columns": columns, "down": down, "stock": stock})
    cased = [
        [face.lower() if row < stack.down else face for row, face in enumerate(column)]
        for column, stack in zip(columns, stacks, strict=True)
    ]
    rows = [" ".join(row).rstrip() for row in zip_longest(*cased, fillvalue="  ")]
    return "\n".join([*rows, fill(" ".join(["Stock:", *stock]), 80)])


def written_moves(moves: Sequence[Move]) -> str:
    """Writes moves with the piles' names on the wire: `t1>t4x3` moves three cards."""
    words = [f"{m.source}>{m.target}" + (f"x{m.count}" if m.count > 1 else "") for m in moves]
    return fill(" ".join(words), 80) + "\n"
