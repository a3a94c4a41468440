"""What a room knows of its club."""

from typing import Literal, TypeAlias

from msgspec import Struct

Stage: TypeAlias = Literal["gathering", "due", "under_way", "over", "called_off"]
"""An evening is `due` from its hour until the first cards are shown."""


class Fixture(Struct, omit_defaults=True):
    """Makes a room the one in which a club's evening is raced live."""

    club: str
    challenge: str
    next_at: int
    """When the next round is to be counted down to."""
    stage: Stage = "gathering"
    deals: list[int] = []
    """Of every round, from its hour on."""
    kept_waiting: bool = False
    """The next round is due, and nobody is here."""

    @property
    def is_open(self) -> bool:
        """Says whether anyone may still take a seat."""
        return self.stage in ("gathering", "due")


class Final(Struct):
    """Keeps a club's room for the knockout that decides a season."""

    season: str
    finalists: list[str]
    champions: list[str] = []
    """Empty until the knockout is won, and again if a void reopens it."""
