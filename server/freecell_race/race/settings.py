"""What a host chooses."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

import msgspec
from msgspec import Meta, Struct

from ..engine import MAX_CELLS, Difficulty, Rules
from ..games import MAX_DEAL, VARIANTS, GameName, GameType, game_for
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
    variant: GameName = "freecell"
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
    """Left out of a request, it is `sealed` in a game with face-down cards."""
    hints: bool = False
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 1
    """More than one makes a series."""
    name: str | None = None
    listed: bool = False
    """Whether the home page shows the room to everyone."""
    ranking: Literal["home", "progress"] = "home"
    """What orders those who did not finish. Left out of a request, it is the game's own default."""
    knockout: bool = False
    """Each round puts out the slowest until one is left, whatever `rounds` says."""
    teams: Literal[0, 2, 3, 4] = 0
    """How many teams the players race in."""

    def __post_init__(self) -> None:
        # Only the Python client meets another variant, when the server is newer than it.
        if self.variant in VARIANTS:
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
        if settings.knockout and settings.teams:
            raise Refusal("bad_settings", t("A knockout cannot be raced in teams."))
        game = settings.game
        require_deal(game, settings.deal, "bad_settings")
        require_grade(game, settings.difficulty, "bad_settings")
        settings.time_limit = fields.get("time_limit", settings.time_limit * game.length)
        settings.grace = fields.get("grace", settings.grace * game.length)
        settings.boards = fields.get("boards", game.boards)
        settings.ranking = fields.get("ranking", game.ranking)
        name = (settings.name or "").strip()
        settings.name = clean_text(name, "room name", MAX_ROOM_NAME) if name else None
        return settings

    @property
    def individual(self) -> Self:
        """The same with no knockout and no teams, for a room that has no use for either."""
        return msgspec.structs.replace(self, knockout=False, teams=0)

    @property
    def game(self) -> GameType:
        return game_for(self.variant, self.cells)

    @property
    def rules(self) -> Rules:
        """The engine's rules. Raises `BadRules` for a game that the engine does not play."""
        return Rules.of(self.variant, self.cells)


def require_deal(game: GameType, deal: int | None, code: str) -> None:
    """Refuses a number that only some other game has."""
    if deal and deal > game.max_deal:
        raise Refusal(
            code,
            shown_as(
                f"A deal of {game.title} is a number from 1 to {game.max_deal:,}, not {deal}.",
                t("This game's deals are numbered from 1 to {most}.", most=game.max_deal),
            ),
        )


def require_grade(game: GameType, difficulty: Difficulty | None, code: str) -> None:
    """Refuses a difficulty in a game whose deals the catalogue has not graded."""
    if difficulty and game.rules is None:
        raise Refusal(code, t("This game's deals have no difficulty. Leave that choice out."))
