"""Gives each person in a room a number, which pages draw as an emblem on a colour."""

from itertools import count

from .room import Room

SHAPES = 24
"""Pages have this many shapes, so the numbers below it are told apart without their colours."""


def emblems_of(room: Room) -> dict[str, int]:
    """Returns the room's emblems by player, with one for every seat that still lacks its own."""
    emblems = dict(room.emblems)
    for player in room.players:
        if player.id not in emblems:
            emblems[player.id] = _take(emblems, room)
    return emblems


def keep_for_return(room: Room, player: str) -> None:
    """Puts the emblem of someone who is leaving last in line to be handed on."""
    room.emblems = emblems_of(room)
    room.emblems[player] = room.emblems.pop(player)


def _take(emblems: dict[str, int], room: Room) -> int:
    """Prefers an unused shape, then the emblem of whoever left first and is no longer shown."""
    worn = set(emblems.values())
    unused = next(number for number in count() if number not in worn)
    if unused < SHAPES:
        return unused
    shown = {player.id for player in room.players}
    shown.update(racer.id for racer in (room.race.racers if room.race else ()))
    shown.update(line.player for line in (room.series.table if room.series else ()))
    gone = next((player for player in emblems if player not in shown), None)
    return unused if gone is None else emblems.pop(gone)
