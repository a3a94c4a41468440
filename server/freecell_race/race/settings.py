"""What a host chooses."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

import msgspec
from msgspec import Meta, Struct

from ..engine import MAX_CELLS, MAX_DEAL, Difficulty, Rules, VariantName
from ..games import GameType, game_for
from ..phrases import shown_as, t
from .refusal import Refusal, technical
from .text import clean_text

MAX_SEATS = 64
MAX_SECONDS = 7200
MAX_ROUNDS = 50
MAX_ROOM_NAME = 40

DealNumber: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_DEAL)]
CellCount: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_CELLS)]


class Settings(Struct, kw_only=True):
    variant: VariantName = "freecell"
    cells: CellCount | None = None
    """The variant's usual number when left out."""
    deal: DealNumber | None = None
    """None: the server draws a winnable deal for each race."""
    difficulty: Difficulty | None = None
    """Of a drawn deal."""
    autoplay: bool = True
    undo: bool = True
    seats: Annotated[int, Meta(ge=1, le=MAX_SEATS)] = 12
    countdown: Annotated[int, Meta(ge=0, le=60)] = 5
    time_limit: Annotated[int, Meta(ge=5, le=MAX_SECONDS)] = 900
    grace: Annotated[int, Meta(ge=0, le=MAX_SECONDS)] = 300
    """Seconds left to the rest once someone finishes."""
    boards: Literal["open", "sealed"] = "open"
    hints: bool = False
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 1
    """More than one makes a series."""
    name: str | None = None
    listed: bool = False
    """Whether the home page shows the room to everyone."""
    ranking: Literal["home", "progress"] = "home"
    """What orders those who did not finish."""

    def __post_init__(self) -> None:
        # Only the Python client meets another variant, when the server is newer than it.
        if self.variant in get_args(VariantName):
            self.cells = self.game.cells

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> Self:
        """Settings from a request, where a misspelt name must not pass for a default."""
        for name in fields:
            if name not in cls.__struct_fields__:
                known = ", ".join(cls.__struct_fields__)
                raise Refusal(
                    "bad_settings", technical(f"There is no setting {name[:40]!r}. Use: {known}.")
                )
        try:
            settings = msgspec.convert(fields, cls)
        except msgspec.ValidationError as error:
            raise Refusal(
                "bad_settings",
                shown_as(
                    f"Those settings are not valid: {str(error)[:200]}",
                    t("Those settings are not valid."),
                ),
            ) from None
        name = (settings.name or "").strip()
        settings.name = clean_text(name, "room name", MAX_ROOM_NAME) if name else None
        return settings

    @property
    def game(self) -> GameType:
        return game_for(self.variant, self.cells)

    @property
    def rules(self) -> Rules:
        """The engine's rules. Raises `BadRules` for a game that the engine does not play."""
        return Rules.of(self.variant, self.cells)
