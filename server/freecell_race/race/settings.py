"""What a host chooses."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

import msgspec
from msgspec import Meta, Struct

from ..engine import MAX_CELLS, MAX_DEAL, Rules, VariantName
from .refusal import Refusal

MAX_SEATS = 64
MAX_SECONDS = 7200

DealNumber: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_DEAL)]
CellCount: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_CELLS)]

Counts: TypeAlias = Literal["all", "deal", "none"]
"""Where a race counts: on every leaderboard, only on its deal's own, or on none."""


class Settings(Struct, kw_only=True):
    variant: VariantName = "freecell"
    cells: CellCount | None = None
    """The variant's usual number when left out."""
    deal: DealNumber | None = None
    """None: the server draws a winnable deal for each race."""
    autoplay: bool = True
    undo: bool = True
    seats: Annotated[int, Meta(ge=1, le=MAX_SEATS)] = 12
    countdown: Annotated[int, Meta(ge=0, le=60)] = 5
    time_limit: Annotated[int, Meta(ge=5, le=MAX_SECONDS)] = 900
    grace: Annotated[int, Meta(ge=0, le=MAX_SECONDS)] = 300
    """Seconds left to the rest once someone finishes."""
    boards: Literal["open", "sealed"] = "open"

    def __post_init__(self) -> None:
        self.cells = self.rules.cells

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> Self:
        """Settings from a request, where a misspelt name must not pass for a default."""
        for name in fields:
            if name not in cls.__struct_fields__:
                known = ", ".join(cls.__struct_fields__)
                raise Refusal("bad_settings", f"There is no setting {name[:40]!r}. Use: {known}.")
        try:
            return msgspec.convert(fields, cls)
        except msgspec.ValidationError as error:
            raise Refusal("bad_settings", f"Those settings are not valid: {error}") from None

    @property
    def rules(self) -> Rules:
        return Rules.of(self.variant, self.cells)

    @property
    def counts(self) -> Counts:
        return "all" if self.deal is None else "deal"
