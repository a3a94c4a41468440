"""A room's past, and the ways to find a room."""

from collections.abc import Mapping, Sequence
from typing import Literal, Self

from msgspec import Struct

from ..race.room import Phase, Room
from ..race.series import Line, Round, Tiebreak, evenings, table
from ..race.settings import Settings
from ..race.teams import TeamLine, team_table

MOST_EVENINGS = 60


class Evening(Struct):
    table: list[Line]
    rounds: list[Round]
    settled_by: Tiebreak | None = None
    """Only in the export of a series whose leaders were level."""
    teams: list[TeamLine] = []
    knockout: bool = False
    """Only in the export of a knockout, whose table is in finishing order."""


class History(Struct):
    name: str | None
    table: list[Line]
    """For all time."""
    evenings: list[Evening]
    """The latest first."""
    voided: list[str]
    """Races that are listed under their evening, and count in no table."""

    @classmethod
    def of(
        cls, room: Room, rounds: Sequence[Round], names: Mapping[str, str] | None = None
    ) -> Self:
        voided = set(room.voided)

        def table_of(played: Sequence[Round]) -> list[Line]:
            return table((each for each in played if each.race not in voided), names=names)

        def evening_of(played: Sequence[Round]) -> Evening:
            teams = team_table(each.teams for each in played if each.race not in voided)
            return Evening(table_of(played), list(played), teams=teams)

        latest = list(evenings(rounds))[::-1][:MOST_EVENINGS]
        return cls(
            name=room.settings.name,
            table=table_of(rounds),
            evenings=[evening_of(evening) for evening in latest],
            voided=room.voided,
        )


class ExportQuery(Struct):
    of: Literal["series", "evening", "all"] = "all"


class RoomCard(Struct):
    code: str
    settings: Settings
    phase: Phase
    players: int
    present: int
    locked: bool

    @classmethod
    def of(cls, room: Room) -> Self:
        present = sum(room.is_present(player.id) for player in room.people)
        return cls(room.code, room.settings, room.phase, len(room.players), present, room.locked)


class RoomCards(Struct):
    mine: list[RoomCard]
    listed: list[RoomCard]
