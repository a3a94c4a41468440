"""A race from its countdown to its results."""

from collections.abc import Iterator

from ..phrases import t
from .commands import Actor, Cast, Context, Dice, Drawn
from .emblems import emblems_of
from .forms import knockout
from .forms.teams import team_table
from .ghosts import uncast
from .handicaps import head_starts
from .handicaps.handicap import NO_HANDICAP
from .race import UNDRAWN, Ending, Finish, Race, Racer
from .record import RaceRecord
from .refusal import Refusal
from .room import Player, Room
from .series import Round, table
from .standings import standings
from .steps import Step, outcome_of

REMEMBERED_DEALS = 1000
OUTAGE_MS = 5000

RACE_OVER = t("The race is over.")
ALREADY_DONE = t("Your race has already ended.")
DISPLACED = t("Another of your tabs or devices holds your seat.")


def choose_deal(room: Room, dice: Dice) -> int:
    return room.hidden_deal or room.settings.deal or dice.deal(room)


def entrants(room: Room, *, without_absent: bool) -> list[Player]:
    if room.mode.gathers_strangers:
        return [each for each in room.players if each.bot or each.ready]
    if knockout.under_way(room):  # The absent are dealt in too, and so go out.
        return knockout.contenders(room)
    return [
        each for each in room.players if each.bot or room.is_present(each.id) or not without_absent
    ]


def count_down(room: Room, context: Context, *, without_absent: bool = False) -> None:
    starts_at = context.now + room.settings.countdown * 1000
    room.race = Race(
        id=context.dice.new_id(room.code),
        deal=choose_deal(room, context.dice),
        settings=room.settings,
        counts=room.counts,
        starts_at=starts_at,
        ends_at=starts_at + room.settings.time_limit * 1000,
        without_absent=without_absent,
        handicaps={
            player.id: handicap
            for player in entrants(room, without_absent=without_absent)
            if (handicap := room.handicap_of(player))
        },
    )
    room.phase = "countdown"
    if context.upgrading:  # A hub of the first release may begin the race, and expects this.
        room.series = room.next_series


def reopen(room: Room) -> None:
    room.phase, room.race = "lobby", None


def awaits_deal(room: Room) -> bool:
    return room.race is not None and room.race.deal == UNDRAWN


def take_deal(room: Room, command: Drawn) -> None:
    """Takes the first deal to come, since several hubs may each have drawn one."""
    if room.race and room.race.id == command.race and awaits_deal(room):
        room.race.deal = command.deal


def cast(room: Room, command: Cast) -> list[Step]:
    """Take the runs that the countdown waits for, and return their steps for storing."""
    if room.race is None or room.race.id != command.race:
        return []
    wanted = {player.id for player in uncast(room)}
    ghosts = [ghost for ghost in command.ghosts if ghost.player in wanted]
    room.race.ghosts |= {ghost.player: ghost.ending for ghost in ghosts}
    return [step for ghost in ghosts for step in ghost.steps]


def running(room: Room, race_id: str) -> Race:
    """The race that a racer means to act in."""
    race = room.started_race
    if race and race.id == race_id:
        return race
    if room.latest and room.latest.race == race_id:
        raise Refusal("race_over", RACE_OVER)
    if race is None:
        raise Refusal("not_started", t("The race has not started."))
    raise Refusal("wrong_race", t("That is not the race that this room is running."))


def racer_in(race: Race, person: str | None) -> Racer:
    racer = race.racer(person)
    if racer is None:
        raise Refusal("not_racing", t("You are watching this race, not racing in it."))
    return racer


def require_racing(room: Room, race: Race, racer: Racer) -> None:
    if room.phase != "racing" or race.closed:
        raise Refusal("race_over", RACE_OVER)
    if racer.ending:
        raise Refusal("already_done", ALREADY_DONE)


def require_cards(racer: Racer) -> None:
    if racer.held:
        raise Refusal("held_back", t("Others have a head start. Your cards are still to come."))


def require_seat(room: Room, actor: Actor) -> None:
    """A tab that only watches must not end the game being played in another."""
    player = room.player(actor.person.id)
    if player and player.connection not in (None, actor.connection):
        raise Refusal("displaced", DISPLACED)


def resign(room: Room, context: Context, race_id: str) -> None:
    retire(room, _acting(room, context.who, race_id).id, context.now)


def note_hint(room: Room, context: Context, race_id: str) -> None:
    racer_to_help(room, context.who, race_id).hints += 1


def racer_to_help(room: Room, actor: Actor, race_id: str) -> Racer:
    """Returns the racer who asks for a hint, if they may have one."""
    racer = _acting(room, actor, race_id)
    require_cards(racer)
    if room.settings.hints:
        return racer
    allowed = running(room, race_id).handicaps.get(racer.id, NO_HANDICAP).hints
    if not allowed:
        raise Refusal("hints_off", t("This room races without hints."))
    if racer.hints >= allowed:
        raise Refusal("no_hints_left", t("You have used all your hints in this race."))
    return racer


def retire(room: Room, player: str, now: int) -> None:
    """Resign for this player, if they are still racing."""
    if room.phase == "racing" and room.race:
        racer = room.race.racer(player)
        if racer and not racer.ending:
            racer.ending = Ending("resigned", now - room.race.starts_at)


def cut_short(room: Room, now: int) -> None:
    if room.phase == "countdown":
        reopen(room)
        _unready(room)
    elif room.phase == "racing" and room.race:
        room.race.ends_at, room.race.cut_short_by = now, room.host
    else:
        raise Refusal("not_started", t("No race is under way."))


def allow_for_outage(room: Room, context: Context) -> int:
    """Give back, and return, the time in which nobody could move. Finishing times stand."""
    race = room.race
    if room.phase == "racing" and race and not (race.closed or race.cut_short):
        lost = context.downtime - race.downtime
        if lost > OUTAGE_MS:
            race.ends_at, race.downtime = race.ends_at + lost, context.downtime
            head_starts.lengthen(race, lost)
            return lost
    return 0


def score(room: Room, context: Context) -> RaceRecord | None:
    """End a race that was over *as stored*, since only then can no move still be committed."""
    race = room.race
    if room.phase != "racing" or race is None or not race.is_over(context.now):
        return None
    assert context.steps is not None
    _run_clock(race, context.now)
    steps = {
        racer.id: [step for step in context.steps.get(racer.id, ()) if race.shows(racer, step.at)]
        for racer in race.racers
    }
    game, room.phase = race.settings.game, "results"
    room.latest = Finish(race.id, race.deal, standings(race, steps), game.variant, game.cells)
    emblems = emblems_of(room)
    for result in room.latest.results:
        result.emblem = emblems.get(result.player)
    room.latest_host = room.host if room.host != room.owner else None
    if room.series and not room.series.complete:
        room.series.races.append(race.id)
        room.series.table = table([Round.of(room.latest, context.now)], room.series.table)
        room.series.teams = team_table([room.series.teams, room.latest.teams])
        if room.series.knockout:
            knockout.cut(room.series, room.latest)
    return RaceRecord(
        id=race.id,
        room=room.code,
        deal=race.deal,
        settings=race.settings,
        counts=race.counts,
        starts_at=race.starts_at,
        ended_at=context.now,
        cut_short=race.cut_short,
        results=room.latest.results,
        steps=steps,
        day=room.daily.day if room.daily else None,
        for_streak=room.mode.for_streak,
        challenge=room.challenge,
    )


def settle(room: Room, context: Context, lost: int) -> None:
    race, now = room.race, context.now
    if race and room.phase == "countdown":
        players = entrants(room, without_absent=race.without_absent)
        if not players:
            reopen(room)
            _unready(room)
        elif now >= race.starts_at and not (awaits_deal(room) or uncast(room)):
            _begin(room, race, players, now)
            race.downtime = context.downtime
    if race and room.phase == "racing":
        _run_clock(race, now, lost)


def deadlines(room: Room) -> Iterator[int]:
    race = room.race
    if race and room.phase == "countdown":
        yield race.starts_at
    if race and room.phase == "racing":
        yield race.starts_at if race.closed else race.ends_at
        yield from (race.starts_at + ending.at for ending, _ in _ghosts_running(race))
        yield from head_starts.deadlines(race)


def _acting(room: Room, actor: Actor, race_id: str) -> Racer:
    race = running(room, race_id)
    racer = racer_in(race, actor.person.id)
    require_racing(room, race, racer)
    require_seat(room, actor)
    return racer


def _unready(room: Room) -> None:
    for player in room.players:
        player.ready = False


def _begin(room: Room, race: Race, players: list[Player], now: int) -> None:
    # Not at the countdown, so that calling one off leaves the last series' table standing.
    room.phase, room.series = "racing", room.next_series
    _unready(room)
    # The clock runs from when the cards are shown, even if no hub was there to show them on time.
    race.starts_at, race.ends_at = now, now + race.settings.time_limit * 1000
    race.racers = [
        Racer(each.id, each.name, bot=bool(each.bot), team=each.team) for each in players
    ]
    knockout.settle(room)
    for racer in race.racers:
        racer.absent = not (racer.bot or room.connections_of(racer.id))
        if outcome := outcome_of(race.new_game(racer.id), race.settings):
            racer.ending = Ending(outcome, 0)
    head_starts.hold_back(room, race)
    earlier = [deal for deal in room.deals if deal != race.deal]
    room.deals = [*earlier, race.deal][-REMEMBERED_DEALS:]


def _run_clock(race: Race, now: int, lost: int = 0) -> None:
    """End the ghosts whose time has come, start the grace clock, and close a race that is done."""
    people = [racer for racer in race.people if not racer.absent]
    # Nobody is made to wait for a ghost, whose ending is known, or for someone who never came.
    people_done = bool(people) and all(racer.ending for racer in people)
    head_starts.release(race, now)
    _apply_grace(race, lost)
    for ending, racer in _ghosts_running(race):
        if ending.at <= race.length and (people_done or race.starts_at + ending.at <= now):
            racer.ending = ending
            head_starts.release(race, now)
            _apply_grace(race, lost)
    race.closed = race.closed or people_done or all(racer.ending for racer in race.racers)


def _apply_grace(race: Race, lost: int) -> None:
    """Only once, or it would take back what an outage has added since.

    `lost` is an outage just ended, during or just before which the first finish came.
    Someone who is still held back has the whole grace from when their cards come.
    """
    times = [racer.finish_time for racer in race.racers if racer.finish_time is not None]
    if times and not race.in_grace:
        race.in_grace = True
        grace = race.settings.grace * 1000 + lost
        race.ends_at = min(race.ends_at, race.starts_at + max(min(times), race.last_start) + grace)


def _ghosts_running(race: Race) -> list[tuple[Ending, Racer]]:
    running = [(race.ghosts[each.id], each) for each in race.racers if each.bot and not each.ending]
    return sorted(running, key=lambda pair: pair[0].at)
