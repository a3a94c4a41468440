"""Holding racers back while others have their head start."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..race import Race
from ..room import Room
from .handicap import longest_head_start


def hold_back(room: Room, race: Race) -> None:
    """Sets each racer's wait as the race begins. The last to start still has the whole limit."""
    if not race.handicaps:
        return
    longest = longest_head_start(race.handicaps.values())
    for player in room.people:  # Some may have sat down during the countdown.
        if player.id not in race.handicaps and (given := room.handicap_of(player)):
            race.handicaps[player.id] = replace(given, head_start=min(given.head_start, longest))
    for racer in race.racers:
        racer.wait_ms = race.wait_of(racer.id)
        racer.held = racer.wait_ms > 0
    race.ends_at += race.last_start


def lengthen(race: Race, lost: int) -> None:
    """Gives an outage back to those with a head start. A bot's stored run cannot wait longer."""
    for racer in race.people:
        if racer.held:
            racer.wait_ms += lost


def release(race: Race, now: int) -> None:
    """Gives the cards to those whose wait is over."""
    held = [racer for racer in race.racers if racer.held and not racer.ending]
    elapsed = now - race.starts_at
    playing = any(not (racer.held or racer.ending or racer.absent) for racer in race.racers)
    # Nobody waits at an empty table. A bot's run is already stored, so its wait cannot be cut.
    if held and not playing and not any(racer.bot for racer in held):
        early = max(0, min(racer.wait_ms for racer in held) - elapsed)
        for racer in held:
            racer.wait_ms -= early
    for racer in race.racers:
        if racer.held and (racer.ending or elapsed >= racer.wait_ms):
            # Whoever came during their wait has missed nothing.
            racer.held = racer.late = False
            if racer.ending:
                racer.wait_ms = min(racer.wait_ms, racer.ending.at)


def deadlines(race: Race) -> Iterator[int]:
    return (race.starts_at + racer.wait_ms for racer in race.racers if racer.held)
