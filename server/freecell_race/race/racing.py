"""A race from its countdown to its results."""

from collections.abc import Iterator

from .commands import Context
from .record import RaceRecord
from .refusal import Refusal
from .room import Ending, Finish, Race, Racer, Room
from .standings import standings
from .steps import outcome_of

REMEMBERED_DEALS = 1000

RACE_OVER = "The race is over."
ALREADY_DONE = "Your race has already ended."


def count_down(room: Room, context: Context) -> None:
    draw = context.draw(room)
    starts_at = context.now + room.settings.countdown * 1000
    ends_at = starts_at + room.settings.time_limit * 1000
    room.phase = "countdown"
    room.race = Race(draw.race_id, draw.deal, room.settings, starts_at, ends_at)
    for player in room.players:
        player.ready = False


def running(room: Room, race_id: str) -> Race:
    """The race that a racer means to act in."""
    race = room.started_race
    if race is None:
        raise Refusal("not_started", "The race has not started.")
    if race.id != race_id:
        raise Refusal("wrong_race", "That is not the race that this room is running.")
    return race


def racer_in(race: Race, person: str | None) -> Racer:
    racer = race.racer(person)
    if racer is None:
        raise Refusal("not_racing", "You are watching this race, not racing in it.")
    return racer


def require_racing(room: Room, race: Race, racer: Racer) -> None:
    if room.phase != "racing" or race.closed:
        raise Refusal("race_over", RACE_OVER)
    if racer.ending:
        raise Refusal("already_done", ALREADY_DONE)


def resign(room: Room, context: Context, race_id: str) -> None:
    race = running(room, race_id)
    racer = racer_in(race, context.who.person.id)
    require_racing(room, race, racer)
    retire(room, racer.id, context.now)


def retire(room: Room, player: str, now: int) -> None:
    """Resign for this player, if they are still racing."""
    if room.phase == "racing" and room.race:
        racer = room.race.racer(player)
        if racer and not racer.ending:
            racer.ending = Ending("resigned", now - room.race.starts_at)


def score(room: Room, context: Context) -> RaceRecord | None:
    """End a race that was over *as stored*, since only then can no move still be committed."""
    race = room.race
    if room.phase != "racing" or race is None or not race.is_over(context.now):
        return None
    assert context.steps is not None
    room.phase = "results"
    room.latest = Finish(race.id, race.deal, standings(race.racers, context.steps))
    return RaceRecord(
        id=race.id,
        room=room.code,
        deal=race.deal,
        settings=race.settings,
        starts_at=race.starts_at,
        ended_at=context.now,
        results=room.latest.results,
        steps={racer.id: list(context.steps.get(racer.id, ())) for racer in race.racers},
    )


def settle(room: Room, now: int) -> None:
    race = room.race
    if race and room.phase == "countdown" and now >= race.starts_at:
        _begin(room, race, now)
    if race and room.phase == "racing":
        for racer in race.racers:
            if racer.finish_time is not None:
                grace_ends = race.starts_at + racer.finish_time + race.settings.grace * 1000
                race.ends_at = min(race.ends_at, grace_ends)
        race.closed = race.closed or all(racer.ending for racer in race.racers)


def deadlines(room: Room) -> Iterator[int]:
    if room.race and room.phase == "countdown":
        yield room.race.starts_at
    if room.race and room.phase == "racing":
        yield room.race.starts_at if room.race.closed else room.race.ends_at


def _begin(room: Room, race: Race, now: int) -> None:
    room.phase = "racing"
    # The clock runs from when the cards are shown, even if no hub was there to show them on time.
    race.starts_at, race.ends_at = now, now + race.settings.time_limit * 1000
    outcome = outcome_of(race.new_game(), race.settings)
    ending = Ending(outcome, 0) if outcome else None
    race.racers = [Racer(player.id, player.name, ending) for player in room.players]
    if race.deal not in room.deals:
        room.deals = [*room.deals, race.deal][-REMEMBERED_DEALS:]
