"""A season adds up each member's best evenings between two dates."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from typing import Literal, Self, TypeAlias

from msgspec import Struct

from ..phrases import t
from ..race.refusal import Refusal
from ..race.text import clean_text
from .evenings import Entry, Evening
from .local_time import known_zone, moment
from .plans import FURTHEST_AHEAD_MS

MAX_SEASON_NAME = 40
MOST_DAYS = 366

SeasonStage: TypeAlias = Literal["coming", "running", "final", "over"]


class Standing(Struct):
    """A line of a season's table."""

    player: str
    place: int
    points: int
    """Of the evenings that count."""
    wins: int
    """Evenings won against at least one rival, whether they count or not."""
    evenings: list[int | None]
    """The points of each of the season's evenings in turn, or null for one not played."""
    counted: list[int]
    """Which of those count."""


class Season(Struct):
    id: str
    name: str
    first_day: date
    last_day: date
    zone: str
    best: int
    finalists: int
    """How many go on to a knockout final. With none, the table's leader is champion."""
    table: list[Standing] | None = None
    """Fixed once its last evening has closed, as is `evenings`."""
    evenings: list[int] = []
    """When each of the table's evenings began."""
    champions: list[str] | None = None

    @classmethod
    def checked(
        cls,
        id: str,
        name: str,
        days: tuple[date, date],
        zone: str,
        now: int,
        *,
        best: int,
        finalists: int,
    ) -> Self:
        first, last = days
        name = clean_text(name, "season name", MAX_SEASON_NAME)
        season = cls(id, name, first, last, known_zone(zone), best, finalists)
        if last < first:
            raise Refusal("bad_time", t("A season's last day cannot come before its first."))
        if (last - first).days >= MOST_DAYS:
            raise Refusal("bad_time", t("A season lasts a year at most."))
        if season.starts_at > now + FURTHEST_AHEAD_MS:
            raise Refusal("bad_time", t("Choose a time within a year from now."))
        if season.ends_at <= now:
            raise Refusal("bad_time", t("That time has passed. Choose one that is still to come."))
        if finalists == 1:
            raise Refusal("bad_settings", t("A final needs at least two players."))
        return season

    @property
    def starts_at(self) -> int:
        return moment(datetime.combine(self.first_day, time()), self.zone)

    @property
    def ends_at(self) -> int:
        return moment(datetime.combine(self.last_day + timedelta(days=1), time()), self.zone)

    @property
    def is_over(self) -> bool:
        return self.table is not None

    @property
    def qualified(self) -> list[str]:
        """Those who are in the final. All who share the last place go through."""
        return [line.player for line in self.table or () if line.place <= self.finalists]

    @property
    def leaders(self) -> list[str]:
        return [line.player for line in self.table or () if line.place == 1]

    def stage(self, now: int) -> SeasonStage:
        if self.is_over:
            return "final" if self.champions is None else "over"
        return "coming" if now < self.starts_at else "running"

    def covers(self, at: int) -> bool:
        return self.starts_at <= at < self.ends_at

    def overlaps(self, other: "Season") -> bool:
        return self.starts_at < other.ends_at and other.starts_at < self.ends_at

    def played(
        self, evenings: Iterable[Evening], so_far: Mapping[str, list[Entry]]
    ) -> list[tuple[int, list[Entry]]]:
        """Lists the start and the table of each evening that counts and that someone played.

        `so_far` has the tables of the evenings that are still open.
        """
        own = [each for each in evenings if self.covers(each.starts_at) and not each.voided]
        tables = [(each.starts_at, each.table or so_far.get(each.id, [])) for each in own]
        return [(at, table) for at, table in tables if table]


def standings(
    tables: Sequence[Sequence[Entry]], best: int, banned: Container[str] = ()
) -> list[Standing]:
    """Ranks by the points of each player's `best` evenings, then by wins. Equals share a place.

    The banned are left out, and what others earned against them stays.
    """
    entries: defaultdict[str, dict[int, Entry]] = defaultdict(dict)
    for number, table in enumerate(tables):
        for entry in table:
            if entry.player not in banned:
                entries[entry.player][number] = entry
    lines = []
    for player, own in entries.items():
        points = {number: entry.points for number, entry in own.items()}
        counted = sorted(sorted(points, key=points.__getitem__, reverse=True)[:best])
        wins = sum(entry.place == 1 and len(tables[n]) > 1 for n, entry in own.items())
        each = [points.get(number) for number in range(len(tables))]
        lines.append(Standing(player, 0, sum(points[n] for n in counted), wins, each, counted))
    lines.sort(key=lambda line: (-line.points, -line.wins))
    places: dict[tuple[int, int], int] = {}
    for place, line in enumerate(lines, 1):
        line.place = places.setdefault((line.points, line.wins), place)
    return lines
