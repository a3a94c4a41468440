"""A room's past, and the ways to find a room."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from ..race.forms.teams import TeamLine, team_table
from ..race.room import Phase, Room
from ..race.series import Line, Round, Tiebreak, evenings, table
from ..race.settings import Settings

MOST_EVENINGS = 60
"""On one page."""
MOST_ROUNDS = 2000
"""All that a room keeps."""
PAGE_OF_ROUNDS = 100


class Evening(Struct):
    table: list[Line]
    rounds: list[Round]
    settled_by: Tiebreak | None = None
    """Only in the export of a series whose leaders were level."""
    teams: list[TeamLine] = []
    knockout: bool = False
    """Only in the export of a knockout, whose table is in finishing order."""
    began_at: int | None = None
    """When its first race ended, which may be on an earlier page. Only in a history."""
    first_number: int = 1
    """The number that the first of `rounds` to count has in its evening."""


class History(Struct):
    name: str | None
    table: list[Line]
    """For all time."""
    evenings: list[Evening]
    """The latest first."""
    voided: list[str]
    """Races that are listed under their evening, and count in no table."""
    earlier: str | None = None
    """The `before` that gives the next page, if there is one. Tables are always whole."""
    races: int = 0
    """On all pages together."""

    @classmethod
    def of(
        cls,
        room: Room,
        rounds: Sequence[Round],
        names: Mapping[str, str] | None = None,
        page: range | None = None,
    ) -> Self:
        """`page` has the positions of the rounds to list."""
        page = range(len(rounds)) if page is None else page
        voided = set(room.voided)

        def table_of(played: Sequence[Round]) -> list[Line]:
            return table((each for each in played if each.race not in voided), names=names)

        def evening_from(played: Sequence[Round], first: int, stop: int) -> Evening:
            return Evening(
                table_of(played),
                list(played[first:stop]),
                teams=team_table(each.teams for each in played if each.race not in voided),
                began_at=played[0].ended_at,
                first_number=1 + sum(each.race not in voided for each in played[:first]),
            )

        listed: list[Evening] = []
        start = len(rounds)
        for evening in reversed(list(evenings(rounds))):
            start -= len(evening)
            first, stop = max(0, page.start - start), min(len(evening), page.stop - start)
            if first < stop:
                listed.append(evening_from(evening, first, stop))
            if len(listed) == MOST_EVENINGS:
                break
        earliest = listed[-1].rounds[0] if listed else None
        return cls(
            name=room.settings.name,
            table=table_of(rounds),
            evenings=listed,
            voided=room.voided,
            earlier=earliest.race if earliest and earliest is not rounds[0] else None,
            races=len(rounds),
        )


class HistoryQuery(Struct):
    limit: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    """How many races to list. Left out, it is 100 under protocol 2, and otherwise all."""
    before: str | None = None
    """Lists only races that came before this one."""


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
        present = room.people_present
        return cls(room.code, room.settings, room.phase, len(room.players), present, room.locked)


class RoomCards(Struct):
    mine: list[RoomCard]
    listed: list[RoomCard]
