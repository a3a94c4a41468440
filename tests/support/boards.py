"""Boards and moves written as text."""

from freecell_race.engine import DECK, Board, Move, Rules


def board(*columns, cells="- - - -", variant="freecell"):
    """A part of a position. Each suit is home up to its lowest card on the table."""
    piles = tuple(tuple(column.split()) for column in (*columns, *[""] * (8 - len(columns))))
    held = tuple(None if card == "-" else card for card in cells.split())
    out = {*held, *(card for pile in piles for card in pile)}
    home = [next((rank for rank in range(13) if DECK[rank * 4 + s] in out), 13) for s in range(4)]
    return Board(Rules.of(variant, len(held)), piles, held, tuple(home))


def moves(text):
    """Single cards in standard notation: `moves("6a 6b")`."""
    piles = {"h": "f"} | {c: f"c{i}" for i, c in enumerate("abcd")}
    piles |= {c: f"t{i}" for i, c in enumerate("12345678")}
    return [Move(piles[source], piles[target]) for source, target in text.split()]
