"""What a club asks of its rooms. Who may ask is settled before it gets here."""

from typing import assert_never

from msgspec import structs

from ..phrases import t
from . import commands, hosting, live_evening, lobby, moderation, racing
from .commands import ClubCommand, Context
from .fixture import Final
from .refusal import Refusal
from .room import Presence, Room
from .settings import MAX_SEATS

MAX_COHOSTS = 8


def obey(room: Room, command: ClubCommand, context: Context) -> None:
    match command:
        case commands.Appoint(player, cohost):
            _appoint(room, player, cohost=cohost)
        case commands.Relayed(order, subject, by):
            if subject.id != room.owner:
                hosting.sanction(room, order, subject, by=by, now=context.now)
        case commands.Bequeath(heir):
            _appoint(room, heir, cohost=False)
            room.owner = room.host = heir
            room.presence.setdefault(heir, Presence(left_at=context.now))
        case commands.HoldFinal(final):
            _hold_final(room, final, context.now)
        case commands.Begin():
            live_evening.begin(room, command)
        case commands.CallOff():
            live_evening.call_off(room)
        case _:
            assert_never(command)


def settle_final(room: Room) -> None:
    """Notes who has won a final. It is forgotten at the next series, or a change of form."""
    final, series = room.final, room.series
    if final is None:
        return
    is_next = final.champions and series and not (series.races or series.voided)
    if is_next or not room.settings.knockout:
        room.final = None
    elif series and series.complete and series.races:
        final.champions = [line.player for line in series.table if line.place == 1]
    else:
        final.champions = []


def _hold_final(room: Room, final: Final | None, now: int) -> None:
    if final is None:
        room.final = None
        return
    if room.final and (room.final.season, room.final.champions) == (final.season, []):
        return  # It is being played, and must not begin again.
    lobby.require_between_races(room)
    racing.reopen(room)
    room.final, room.series = final, None
    seats = max(room.settings.seats, min(len(final.finalists), MAX_SEATS))
    room.settings = structs.replace(room.settings, knockout=True, teams=0, deal=None, seats=seats)
    for player in list(room.players):
        player.ready = False
        if player.id not in final.finalists:
            lobby.unseat(room, player, now)


def _appoint(room: Room, player: str, *, cohost: bool) -> None:
    others = [each for each in room.cohosts if each != player]
    if cohost and len(others) >= MAX_COHOSTS:
        raise Refusal("club_full", t("A club can have {most} co-hosts.", most=MAX_COHOSTS))
    room.cohosts = [*others, player] if cohost and player != room.owner else others
    if cohost:
        moderation.unmute(room, player)
    elif room.host == player:
        room.host = room.owner
