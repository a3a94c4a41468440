"""Seats and readiness: all that leads up to a race."""

from contextlib import suppress
from itertools import count

from ..phrases import t, tn
from ..solver import StrengthName
from . import moderation, presence, racing
from .challenge_round import challenge_closed, round_played
from .commands import Context
from .daily import already_played
from .emblems import emblems_of, keep_for_return
from .forms import knockout, sides
from .forms.teams import Team
from .ghosts import bot_id, person_behind
from .refusal import Refusal
from .room import MAX_LOST_SEATS, Player, Room, SeatLoss
from .series import NEW_EVENING_AFTER_MS
from .text import told_apart

MAX_BOTS = 7
"""Each costs a search at every start."""


def join(room: Room, context: Context, *, wait_for_me: bool) -> None:
    actor, person = context.who, context.who.person
    if room.mode.solitary and person.id != room.owner:
        raise Refusal("room_full", t("This room's one seat is someone else's."))
    if room.player(person.id) is None:
        if room.is_barred(person.id):
            raise moderation.barred()
        if room.fixture and not room.fixture.is_open:
            raise Refusal("room_locked", t("This evening's room takes no more players."))
        if room.locked and not (
            room.is_host(person.id) or person.id in room.cohosts + room.finalists
        ):
            raise Refusal("room_locked", t("The host has locked this room. You can still watch."))
        _seat(room, Player(person.id, person.name))
    seated(room, context).awaited = wait_for_me
    presence.connect(room, actor, take_seat=True)
    if room.mode.solitary and room.phase == "lobby":
        require_attempt_left(room, context.now)
        racing.count_down(room, context)


def add_bot(room: Room, context: Context, strength: StrengthName) -> None:
    require_company(room)
    _require_untimed(room)
    if room.mode.hosted:
        require_host(room, context)
    elif room.people != [seated(room, context)]:
        raise Refusal("not_alone", t("A quick match adds a bot only for someone who is alone."))
    require_between_races(room)
    if sum(player.bot not in (None, "ghost") for player in room.players) >= MAX_BOTS:
        raise Refusal(
            "too_many_bots",
            tn("A room takes at most {n} bot.", "A room takes at most {n} bots.", MAX_BOTS),
        )
    # The same id each time, so that the room's table has one line for "the steady bot".
    bot = next(id for n in count(1) if not room.player(id := bot_id(strength, n)))
    _seat(room, Player(bot, f"{strength.capitalize()} bot", bot=strength))


def set_team(room: Room, context: Context, team: Team, person: str | None) -> None:
    """Moves the player who asks, or anyone if it is the host who asks."""
    if person in (None, context.who.person.id):
        player = seated(room, context)
    else:
        require_host(room, context)
        player = seat_of(room, person)
    require_between_races(room)
    sides.choose(room, player, team)


def leave(room: Room, context: Context) -> None:
    player = seated(room, context)
    if room.phase == "racing":
        racing.require_seat(room, context.who)
    unseat(room, player, context.now)


def unseat(room: Room, player: Player, now: int, why: SeatLoss | None = None) -> None:
    """Frees a seat. `why` is kept for its owner, unless they gave it up themselves."""
    racing.retire(room, player.id, now)
    keep_for_return(room, player.id)
    room.players.remove(player)
    if why and not player.bot:
        room.lost_seats = dict([*room.lost_seats.items(), (player.id, why)][-MAX_LOST_SEATS:])


def set_ready(room: Room, context: Context, *, ready: bool) -> None:
    _require_untimed(room)
    player = seated(room, context)
    if room.phase == "countdown" and ready:
        player.ready = True
        return
    require_between_races(room)
    if ready:
        require_attempt_left(room, context.now)
        racing.reopen(room)
    player.ready = ready


def settle(room: Room, context: Context) -> None:
    sides.settle(room)
    knockout.settle(room)
    if room.mode.gathers_strangers:
        _gather_strangers(room, context)
    elif room.mode.solitary:
        _count_down_while_seated(room, context)
    elif room.phase == "lobby" and len(room.players) >= 2 and not knockout.awaits_contender(room):
        present = [each for each in knockout.contenders(room) if room.is_present(each.id)]
        if present and all(player.ready for player in present) and not _awaits_owner(room, present):
            _count_down_if_possible(room, context)


def _count_down_while_seated(room: Room, context: Context) -> None:
    """Puts a room for one's countdown off while its player is away, and starts it on their return.

    So the clock never starts, and the one attempt is never spent, with the cards unseen.
    """
    if room.phase == "countdown" and not room.people:  # Or its ghosts would race alone.
        racing.reopen(room)
    for player in room.people:
        if player.connection is None and room.phase == "countdown":
            racing.reopen(room)
            player.ready = True
        elif player.connection and player.ready and room.phase == "lobby":
            player.ready = False
            with suppress(Refusal):  # Its deal may have closed meanwhile.
                require_attempt_left(room, context.now)
                racing.count_down(room, context)


def _awaits_owner(room: Room, present: list[Player]) -> bool:
    """Not once an evening is under way. Whoever stands in as host can always start."""
    owner = room.player(room.owner)
    missed = owner is not None and owner.awaited and owner not in present
    return missed and not knockout.under_way(room) and (room.latest is None or len(present) == 1)


def free_stale_seats(room: Room, now: int) -> None:
    """Last week's players must not fill this week's room. A locked one keeps them their way in."""
    for player in stale_seats(room, now):
        unseat(room, player, now, "expired")


def stale_seats(room: Room, now: int) -> list[Player]:
    if not room.mode.lasting or room.locked or room.is_under_way:
        return []
    left = ((player, room.presence[player.id].left_at) for player in room.people)
    return [player for player, at in left if at is not None and now - at > NEW_EVENING_AFTER_MS]


def _gather_strangers(room: Room, context: Context) -> None:
    """Strangers do not wait for each other, nor lose to someone who was never there."""
    if room.phase not in ("lobby", "countdown"):
        return
    for player in room.people:
        if not room.is_present(player.id):
            unseat(room, player, context.now, "dropped")
    if room.latest is None:  # Asking for a quick match was saying so.
        for player in room.people:
            player.ready = True
    entrants = racing.entrants(room, without_absent=True)
    if len(entrants) < 2 or all(each.bot for each in entrants):
        racing.reopen(room)
    elif room.phase == "lobby":
        _count_down_if_possible(room, context)


def seated(room: Room, context: Context) -> Player:
    player = room.player(context.who.person.id)
    if player is None:
        raise Refusal("not_seated", t("You are watching. Take a seat first."))
    return player


def seat_of(room: Room, player: str | None) -> Player:
    found = room.player(player)
    if found is None:
        raise Refusal("no_such_player", t("Nobody with that id has a seat."))
    return found


def seat_name(room: Room, player: str, name: str) -> str:
    """Numbers a name that looks like someone else's, on a seat or in the series' table."""
    series = room.next_series
    known = {line.player: line.name for line in (series.table if series else ())}
    known |= {each.id: each.name for each in room.players}
    person = person_behind(player)  # Nobody needs telling from their own ghost.
    return told_apart(name, (known[each] for each in known if person_behind(each) != person))


def require_host(room: Room, context: Context) -> None:
    if not room.is_host(context.who.person.id):
        raise Refusal("not_host", t("Only the host can do that."))


def require_company(room: Room) -> None:
    if room.mode.solitary:
        raise Refusal("not_allowed", t("That cannot be done in a room for one."))


def require_attempt_left(room: Room, now: int) -> None:
    if room.daily and room.latest:
        raise already_played()
    if room.daily and now >= room.daily.ends_at:
        raise Refusal("day_over", t("That day's deal has closed. Today has a new one."))
    if room.challenge and room.latest and room.mode.one_attempt:
        raise round_played()
    if room.challenge and now >= room.challenge.closes_at:
        raise challenge_closed()


def require_between_races(room: Room) -> None:
    if room.phase in ("countdown", "racing"):
        raise Refusal("race_running", t("A race is under way. Wait for it to end."))


def _require_untimed(room: Room) -> None:
    if room.mode.starts_by_the_clock:
        raise Refusal("not_allowed", t("This evening runs by itself."))


def _seat(room: Room, player: Player) -> None:
    if room.finalists and player.id not in room.finalists:
        raise Refusal("room_locked", t("The seats are kept for the season's finalists."))
    if len(room.players) >= room.settings.seats:
        raise Refusal(
            "room_full", t("Every seat is taken: this room has {seats}.", seats=room.settings.seats)
        )
    player.name = seat_name(room, player.id, player.name)
    room.players.append(player)
    room.emblems = emblems_of(room)
    room.lost_seats.pop(player.id, None)


def _count_down_if_possible(room: Room, context: Context) -> None:
    """A room that has used up its deals must still let people come, go and change the rules."""
    try:
        racing.count_down(room, context)
    except Refusal:
        for player in room.players:
            player.ready = False
