"""What "Race this" tells someone who has yet to see the deal."""

from typing import Self

from msgspec import Struct

from ..games import GameName
from ..race.race import Result
from ..race.record import RaceSummary


class InvitationQuery(Struct):
    by: str | None = None
    """The id of the racer who shared the link."""


class RaceInvitation(Struct):
    variant: GameName
    cells: int
    challenger: str | None
    """The name under which `by` ran the race. Null if they were not in it."""
    to_beat: Result | None
    """The challenger's finish, or else the winner's. Null if nobody finished."""

    @classmethod
    def of(cls, race: RaceSummary, by: str | None) -> Self:
        theirs = [result for result in race.results if result.player == by]
        finishes = (result for result in (*theirs, *race.results) if result.time_ms is not None)
        game = race.settings.game
        return cls(
            game.variant, game.cells, theirs[0].name if theirs else None, next(finishes, None)
        )
