"""Evenings that have begun. Each is a challenge, which holds its deals and its runs."""

from msgspec import Struct


class Entry(Struct, array_like=True):
    """A line of an evening's table."""

    player: str
    place: int
    points: int
    late: bool


class Evening(Struct):
    id: str
    """Its challenge's."""
    plan: str
    room: str
    """Where it is raced live."""
    starts_at: int
    closes_at: int
    table: list[Entry] | None = None
    """Copied from the challenge once that has closed, since the club outlasts it."""
    voided: bool = False
    """It counts in no season."""

    @property
    def is_open(self) -> bool:
        return self.table is None
