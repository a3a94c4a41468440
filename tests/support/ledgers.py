"""Races that nobody had to play, for tests of what they add up to."""

import msgspec

from freecell_race.race.race import Finish, Result
from freecell_race.race.record import RaceRecord
from freecell_race.race.series import Round
from freecell_race.race.settings import Settings
from freecell_race.race.standings import FASTEST_HUMAN_MS_A_MOVE
from freecell_race.store import keys

MOVES = 80


def ended_race(
    times, *, at, deal=1, counts="all", day=None, cut_short=False, for_streak=False, **settings
):
    """`times` has each player's seconds, or None for one who ran out of time."""
    finishes = [seconds for seconds in times.values() if seconds]
    results = [
        Result(
            player=player,
            name=player,
            place=1 + sum(seconds is None or other < seconds for other in finishes),
            outcome="finished" if seconds else "timed_out",
            home=52 if seconds else 10,
            moves=MOVES,
            undos=0,
            time_ms=seconds and seconds * 1000,
            too_fast=bool(seconds) and seconds * 1000 < MOVES * FASTEST_HUMAN_MS_A_MOVE,
        )
        for player, seconds in times.items()
    ]
    return RaceRecord(
        id=keys.new_id("ROOM"),
        room="ROOM",
        deal=deal,
        settings=Settings(**settings),
        counts=counts,
        starts_at=at,
        ended_at=at,
        cut_short=cut_short,
        results=results,
        day=day,
        for_streak=for_streak,
        steps={player: [] for player in times},
    )


async def put(database, race):
    """Store a race, as its room does when it ends."""
    await database.call("SET", keys.race(race.id), msgspec.json.encode(race))
    return race.id


async def put_history(database, code, player, times):
    """Gives a room a past in which a player won a race at each time, and returns the races' ids."""
    races = [ended_race({player: 60}, at=at) for at in times]
    rounds = (Round.of(Finish(x.id, x.deal, x.results), x.ended_at) for x in races)
    await database.call("RPUSH", keys.of_room(code).history, *map(msgspec.json.encode, rounds))
    return [race.id for race in races]
