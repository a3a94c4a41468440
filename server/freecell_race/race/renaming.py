"""Changing a name that rooms and races have copied."""

from collections.abc import Iterable

from . import lobby
from .commands import Rename
from .ghosts import person_behind
from .race import Result
from .room import Person, Room
from .series import Excused, Line, Score, table

DELETED = "Deleted player"


def rename(room: Room, command: Rename, now: int) -> None:
    person, name = command.player, command.name or DELETED
    if command.name is None and (leaver := room.player(person)):
        lobby.unseat(room, leaver, now)
    if command.name is None:
        room.lost_seats.pop(person, None)
    for player in room.players:
        if person_behind(player.id) == person:
            player.name = lobby.seat_name(room, player.id, name)
    if room.series:
        rename_among(room.series.table, person, lobby.seat_name(room, person, name))
        room.series.table = table((), room.series.table)  # Tells the lines apart again.
    if not command.in_the_past:
        return
    for racer in room.race.racers if room.race else ():
        if person_behind(racer.id) == person:
            racer.name = name
    rename_among(room.latest.results if room.latest else (), person, name)
    room.barred = [Person(person, name) if each.id == person else each for each in room.barred]
    if person in room.muted_names:
        room.muted_names[person] = name


def rename_among(rows: Iterable[Result | Score | Excused | Line], person: str, name: str) -> None:
    for row in rows:
        if person_behind(row.player) == person:
            row.name = name
