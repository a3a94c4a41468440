"""What only the host may do."""

from typing import assert_never

from msgspec import structs

from ..phrases import t
from . import commands, lobby, moderation, racing, voiding
from .commands import Context, HostCommand
from .forms import sides, ties
from .handicaps import handicapping
from .refusal import Refusal, technical
from .room import Person, Player, Room
from .settings import Settings
from .upgrading import require_storable, require_upgraded

_MAX_ID = 64
_MODERATING = commands.Remove, commands.Bar, commands.Mute


def obey(room: Room, command: HostCommand, context: Context) -> None:
    by = context.who.person.id
    if not (isinstance(command, _MODERATING) and room.is_moderator(by)):
        lobby.require_host(room, context)
    if not isinstance(command, commands.Start | commands.Configure | commands.NewWatchLink):
        lobby.require_company(room)
    match command:
        case commands.Start(without_absent):
            _start(room, context, without_absent=without_absent)
        case commands.Configure(settings):
            _configure(room, context, Settings.parse(settings))
        case commands.Remove(player):
            _remove(room, lobby.seat_of(room, _someone_else(room, player, by)), by, context.now)
        case commands.Bar(player) | commands.Mute(player):
            _someone_else(room, player, by)
            sanction(room, command, context.subject, by=by, now=context.now)
        case commands.Lock(locked):
            room.locked = locked
        case commands.HandOver(player):
            _hand_over(room, lobby.seat_of(room, player))
        case commands.EndRace():
            racing.cut_short(room, context.now)
        case commands.Void():
            _void(room, context, command)
        case commands.ExtraRound() | commands.BalanceTeams():
            _arrange(room, context, command)
        case commands.NewWatchLink():
            room.watch_key = context.dice.new_id(room.code)
        case commands.SetHandicap() | commands.MakeClose():
            _handicap(room, context, command)
        case _:
            assert_never(command)


def sanction(
    room: Room, order: commands.Bar | commands.Mute, account: Person | None, *, by: str, now: int
) -> None:
    """Bars or mutes someone, or takes that back. The caller has checked that `by` may."""
    person = moderation.known_as(room, order.player, account)
    match order:
        case commands.Bar(barred=True):
            _bar(room, person, by, now)
        case commands.Bar():
            moderation.forgive(room, person.id)
        case commands.Mute(muted=True):
            moderation.mute(room, person)
        case commands.Mute():
            moderation.unmute(room, person.id)


def _start(room: Room, context: Context, *, without_absent: bool) -> None:
    lobby.require_between_races(room)
    lobby.require_attempt_left(room, context.now)
    if not racing.entrants(room, without_absent=without_absent):
        raise Refusal("nobody_seated", t("A race needs at least one player with a seat."))
    racing.count_down(room, context, without_absent=without_absent)


def _configure(room: Room, context: Context, settings: Settings) -> None:
    _require_configurable(room)
    require_storable(settings, context)
    if (
        structs.replace(settings, name=room.settings.name, listed=room.settings.listed)
        == room.settings
    ):
        room.settings = settings
        return
    lobby.require_between_races(room)
    if settings.seats < len(room.players):
        raise Refusal(
            "bad_settings",
            t(
                "{seated} players are seated, so {seats} seats are too few.",
                seated=len(room.players),
                seats=settings.seats,
            ),
        )
    before, room.settings = room.settings, settings
    racing.choose_deal(room, context.dice)  # Refuses rules for which no deal can be drawn.
    for player in room.players:
        player.ready = False
    if settings.teams != before.teams:
        sides.deal_anew(room)
    _fit_series(room, before)


def _fit_series(room: Room, before: Settings) -> None:
    """Gives a series under way its new length. A change of form ends it as it stands."""
    series, settings = room.series, room.settings
    if series is None or series.complete:
        return
    if series.knockout != settings.knockout:
        series.rounds = len(series.races)
    elif not (series.knockout or (series.planned and settings.rounds == before.rounds)):
        series.rounds = max(settings.rounds, len(series.races))
        if series.rounds == 1 and not series.races:
            room.series = None


def _require_configurable(room: Room) -> None:
    if not room.mode.configurable:
        raise Refusal("fixed_settings", t("This room's settings cannot be changed."))


def _arrange(
    room: Room, context: Context, command: commands.ExtraRound | commands.BalanceTeams
) -> None:
    lobby.require_between_races(room)
    if isinstance(command, commands.BalanceTeams):
        sides.balance(room, context.history)
    else:
        require_upgraded(context, "An extra round")
        ties.add_round(room)


def _handicap(
    room: Room, context: Context, command: commands.SetHandicap | commands.MakeClose
) -> None:
    _require_configurable(room)
    require_upgraded(context, "A handicap")
    lobby.require_between_races(room)
    if isinstance(command, commands.MakeClose):
        handicapping.make_close(room, close=command.close)
    else:
        handicapping.set_by_hand(room, lobby.seat_of(room, command.player), command.handicap)


def _void(room: Room, context: Context, command: commands.Void) -> None:
    if not command.voided:
        require_upgraded(context, "Taking a void back")
    voiding.void(room, command, context.history)


def _bar(room: Room, person: Person, by: str, now: int) -> None:
    room.cohosts = [each for each in room.cohosts if each != person.id]
    moderation.bar(room, person)
    if player := room.player(person.id):
        _remove(room, player, by, now)


def _remove(room: Room, player: Player, by: str, now: int) -> None:
    race = room.race if room.phase == "racing" else None
    if race and (racer := race.racer(player.id)) and not racer.ending:
        racer.removed_by, racer.beaten = by, race.is_won or room.mode.one_attempt
    lobby.unseat(room, player, now, "removed")


def _hand_over(room: Room, player: Player) -> None:
    if not room.is_present(player.id):
        raise Refusal("not_present", t("The host must be a person who is here."))
    if room.host == room.owner:
        room.owner = player.id
        room.cohosts = [each for each in room.cohosts if each != player.id]
    elif room.host in room.cohosts and player.id not in room.cohosts:
        raise Refusal("not_allowed", t("A co-host can hand over only to another."))
    room.host = player.id
    moderation.unmute(room, player.id)


def _someone_else(room: Room, person: str, by: str) -> str:
    """Someone who stands in as host cannot shut the owner out of their own room."""
    if person in (by, room.owner) or (person in room.cohosts and by != room.owner):
        raise Refusal("not_allowed", t("That cannot be done to the host."))
    if len(person) > _MAX_ID:
        raise Refusal("no_such_player", technical("That is not a player's id."))
    return person
