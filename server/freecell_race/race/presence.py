"""Who is here, which connection holds each seat, and who is host."""

from collections.abc import Collection, Iterator

from .commands import Actor
from .room import Presence, Room

AWAY_AFTER_MS = 3_000
"""Long enough that a reload does not count as leaving."""
HOST_PASSES_AFTER_MS = 60_000
MAX_CONNECTIONS = 8


def connect(room: Room, actor: Actor, *, take_seat: bool) -> None:
    person = actor.person.id
    if not room.follows(person):
        return
    known = room.presence[person].connections if person in room.presence else []
    if actor.connection not in known:
        room.presence[person] = Presence([*known, actor.connection][-MAX_CONNECTIONS:])
    if room.phase == "racing" and room.race and (racer := room.race.racer(person)):
        racer.absent = False  # They are about to be shown the cards.
    if take_seat and (player := room.player(person)):
        player.connection = actor.connection


def disconnect(room: Room, connections: Collection[str], now: int) -> None:
    for player in room.players:
        if player.connection in connections:
            player.connection = None
    for presence in room.presence.values():
        presence.connections = [kept for kept in presence.connections if kept not in connections]
        if not presence.connections and presence.left_at is None:
            presence.left_at = now


def settle(room: Room, now: int) -> None:
    for presence in room.presence.values():
        presence.away = presence.left_at is not None and now >= presence.left_at + AWAY_AFTER_MS
    if room.presence[room.owner].connections:
        room.host = room.owner
    elif (handover := _handover(room)) and now >= handover[0]:
        room.host = handover[1]
    room.presence = {person: kept for person, kept in room.presence.items() if room.follows(person)}


def deadlines(room: Room) -> Iterator[int]:
    for presence in room.presence.values():
        if presence.left_at is not None and not presence.away:
            yield presence.left_at + AWAY_AFTER_MS
    if handover := _handover(room):
        yield handover[0]


def _handover(room: Room) -> tuple[int, str] | None:
    """When an absent host's role passes on, and to whom."""
    left_at = room.presence[room.host].left_at
    if left_at is None or room.kind == "quick":
        return None
    for player in room.people:
        if player.id in room.presence and room.presence[player.id].connections:
            return left_at + HOST_PASSES_AFTER_MS, player.id
    return None
