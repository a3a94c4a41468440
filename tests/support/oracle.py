"""Answers that independent programs computed; see tests/data/README.md."""

import json
from functools import cache
from pathlib import Path

from freecell_race.engine import Move

DATA = Path(__file__).parent.parent / "data"


@cache
def rows(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text().splitlines()]


def moves_of(row):
    return [Move(move["from"], move["to"], move["count"]) for move in row["moves"]]


def solution(deal=1, variant="freecell", cells=4):
    """A winning line with every move explicit, so it is played with autoplay off."""
    return next(
        moves_of(row)
        for row in rows("solutions")
        if (row["deal"], row["variant"], row["cells"]) == (deal, variant, cells)
    )
