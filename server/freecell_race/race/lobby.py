"""Seats, readiness and settings: all that leads up to a race."""

from . import presence, racing
from .commands import Actor, Context
from .refusal import Refusal
from .room import Player, Room
from .settings import Settings
from .text import told_apart


def join(room: Room, actor: Actor) -> None:
    player = room.player(actor.person.id)
    others = [other.name for other in room.players if other is not player]
    if player is None:
        if len(room.players) >= room.settings.seats:
            raise Refusal(
                "room_full", f"All {room.settings.seats} seats are taken. You can still watch."
            )
        room.players.append(Player(actor.person.id, told_apart(actor.person.name, others)))
    presence.connect(room, actor, take_seat=True)


def leave(room: Room, context: Context) -> None:
    player = seated(room, context)
    racing.retire(room, player.id, context.now)
    room.players.remove(player)


def set_ready(room: Room, context: Context, *, ready: bool) -> None:
    player = seated(room, context)
    if room.phase == "countdown" and ready:
        return
    require_between_races(room)
    if ready:
        reopen(room)
    player.ready = ready


def start(room: Room, context: Context) -> None:
    require_host(room, context)
    require_between_races(room)
    if not room.players:
        raise Refusal("nobody_seated", "A race needs at least one player with a seat.")
    racing.count_down(room, context)


def configure(room: Room, context: Context, settings: Settings) -> None:
    require_host(room, context)
    require_between_races(room)
    if settings.seats < len(room.players):
        raise Refusal(
            "bad_settings",
            f"{len(room.players)} players are seated, so {settings.seats} seats are too few.",
        )
    if settings != room.settings:
        room.settings = settings
        context.draw(room)  # Refuses rules for which no deal can be drawn.
        for player in room.players:
            player.ready = False


def settle(room: Room, context: Context) -> None:
    if room.phase == "countdown" and not room.players:
        reopen(room)
    if room.phase == "lobby" and len(room.players) >= 2:
        present = [player for player in room.players if room.is_present(player.id)]
        if present and all(player.ready for player in present):
            racing.count_down(room, context)


def reopen(room: Room) -> None:
    room.phase, room.race = "lobby", None


def seated(room: Room, context: Context) -> Player:
    player = room.player(context.who.person.id)
    if player is None:
        raise Refusal("not_seated", "You are watching. Take a seat first.")
    return player


def require_host(room: Room, context: Context) -> None:
    if context.who.person.id != room.host:
        raise Refusal("not_host", "Only the host can do that.")


def require_between_races(room: Room) -> None:
    if room.phase in ("countdown", "racing"):
        raise Refusal("race_running", "A race is under way. Wait for it to end.")
