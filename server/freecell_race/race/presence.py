"""Who is here, which connection holds each seat, and who is host."""

from collections.abc import Collection, Iterator

from .commands import Actor, Delivered, Undelivered
from .race import Racer
from .room import Presence, Room

AWAY_AFTER_MS = 3_000
"""Long enough that a reload does not count as leaving."""
HOST_PASSES_AFTER_MS = 60_000
MAX_CONNECTIONS = 8


def connect(room: Room, actor: Actor, *, take_seat: bool) -> None:
    person = actor.person.id
    if not room.follows(person):
        return
    known = room.connections_of(person)
    if actor.connection not in known:
        room.presence[person] = Presence([*known, actor.connection][-MAX_CONNECTIONS:])
    if room.race:
        _arrive(room, room.race.id, person)
    if take_seat and (player := room.player(person)):
        player.connection, player.claim = actor.connection, actor.claim or actor.connection


def may_take_seat(room: Room, actor: Actor) -> bool:
    """Says whether merely connecting takes the seat. One that resumes yields to a later client."""
    player = room.player(actor.person.id)
    if player is None or actor.resumes is None:
        return True
    return player.claim in (None, actor.claim, actor.resumes)


def disconnect(room: Room, connections: Collection[str], now: int) -> None:
    for player in room.players:
        if player.connection in connections:
            player.connection = None
    for presence in room.presence.values():
        presence.connections = [kept for kept in presence.connections if kept not in connections]
        if not presence.connections and presence.left_at is None:
            presence.left_at = now


def note_undelivered(room: Room, command: Undelivered) -> None:
    """Marks as absent the racers who have no other connection that the cards could have taken."""
    for player in command.players:
        racer = _racing(room, command.race, player)
        if racer and not racer.ending and set(room.connections_of(player)) <= command.connections:
            racer.absent = True


def note_delivered(room: Room, command: Delivered) -> None:
    _arrive(room, command.race, command.player)


def settle(room: Room, now: int) -> None:
    for presence in room.presence.values():
        presence.away = presence.left_at is not None and now >= presence.left_at + AWAY_AFTER_MS
    if room.presence[room.owner].connections:
        room.host = room.owner
    elif cohost := _cohost_to_step_in(room):
        room.host = cohost
    elif (handover := _handover(room)) and now >= handover[0]:
        room.host = handover[1]
    if room.latest_host != room.host or not room.is_present(room.host):
        room.latest_host = None
    room.presence = {person: kept for person, kept in room.presence.items() if room.follows(person)}


def deadlines(room: Room) -> Iterator[int]:
    for presence in room.presence.values():
        if presence.left_at is not None and not presence.away:
            yield presence.left_at + AWAY_AFTER_MS
    if handover := _handover(room):
        yield handover[0]


def _arrive(room: Room, race: str, player: str) -> None:
    """Puts an absent racer back in the race, as late: they could have looked and stayed away."""
    if (racer := _racing(room, race, player)) and racer.absent:
        racer.absent, racer.late = False, True


def _racing(room: Room, race: str, player: str) -> Racer | None:
    running = room.race if room.phase == "racing" else None
    return running.racer(player) if running and running.id == race else None


def _cohost_to_step_in(room: Room) -> str | None:
    if room.is_organiser(room.host) and room.is_present(room.host):
        return None
    return next((each for each in room.cohosts if room.connections_of(each)), None)


def _handover(room: Room) -> tuple[int, str] | None:
    """When an absent host's role passes on, and to whom."""
    left_at = room.presence[room.host].left_at
    if left_at is None or not room.mode.hosted:
        return None
    for player in sorted(room.people, key=lambda each: each.id in room.muted):
        if room.connections_of(player.id):
            return left_at + HOST_PASSES_AFTER_MS, player.id
    return None


def hub_named_in(connection_id: str) -> str:
    return connection_id.partition(".")[0]
