"""The jobs that a room's decision causes for its club."""

from collections.abc import Iterator

from msgspec import Struct

from ...clubs.news import News, Row
from ...race.commands import Actor, Appoint, Bar, Command, Mute
from ...race.decide import Decision
from ...race.race import Result
from ...race.record import RaceRecord
from ...race.room import Room
from ...race.series import Line
from ...store.jobs import Job


class Enrol(Struct, tag="enrol"):
    """The job of making members of those who have raced."""

    club: str
    players: list[str]


class Crown(Struct, tag="crown"):
    """The job of giving a season the result of its final."""

    club: str
    season: str
    champions: list[str]
    """Empty if a void has reopened the final."""


class Relay(Struct, tag="relay"):
    """The job of repeating an order in a club's other rooms."""

    club: str
    source: str
    """The room in which it was given."""
    order: Bar | Mute | Appoint
    by: str


def jobs_for(before: Room, command: Command, actor: Actor | None, decision: Decision) -> list[Job]:
    room, record, jobs = decision.room, decision.record, []
    if isinstance(command, Bar | Mute | Appoint) and (room.is_club or (room.fixture and actor)):
        club = room.fixture.club if room.fixture else room.code
        relay = Relay(club, room.code, command, actor.person.id if actor else room.owner)
        # A later order about the same person replaces one that is still waiting.
        jobs.append(Job(f"{type(command).__name__}:{room.code}:{command.player}", relay))
    if record:
        jobs += [Job(f"{type(w).__name__}:{record.id}", w) for w in _after_race(room, record)]
    was, final = before.final, room.final
    if was and final and was.season == final.season and was.champions != final.champions:
        jobs.append(Job(f"Crown:{final.season}", Crown(room.code, final.season, final.champions)))
    return jobs


def _after_race(room: Room, record: RaceRecord) -> Iterator[Struct]:
    results = [result for result in record.results if not result.excused]
    series = room.series if room.series and record.id in room.series.races else None
    rows = list(map(_series_row, series.table) if series else map(_race_row, results))
    is_last = series is None or series.complete
    if room.fixture:
        yield Enrol(room.fixture.club, [result.player for result in results])
        if is_last and rows:
            yield News(room.fixture.club, "live", rows)
    elif room.is_club:
        yield Enrol(room.code, [room.owner, *(each.player for each in results if not each.bot)])
        if is_last and len(rows) > 1:
            yield News(room.code, "series" if series else "race", rows)


def _race_row(result: Result) -> Row:
    bot_name = result.name if result.bot else None
    return Row(result.player, result.place, time_ms=result.time_ms, bot_name=bot_name)


def _series_row(line: Line) -> Row:
    return Row(line.player, line.place, line.points, bot_name=line.name if line.bot else None)
