"""The room's lists of the muted and the barred."""

from ..phrases import t
from .refusal import Refusal
from .room import NAMELESS, Person, Room
from .text import told_apart

MAX_LISTED = 200
"""Of the barred, and of the muted; beyond it the earliest are forgiven."""


def barred() -> Refusal:
    return Refusal("barred", t("The host has barred you from this room."))


def known_as(room: Room, person: str, account: Person | None) -> Person:
    """Names someone whom the host acts on: as on their seat, or else as in the chat."""
    if player := room.player(person):
        return Person(person, player.name)
    others = [each.name for each in room.players]
    others += [each.name for each in room.barred + room.muted_people if each.id != person]
    return Person(person, told_apart(account.name if account else NAMELESS, others))


def mute(room: Room, person: Person) -> None:
    unmute(room, person.id)
    room.muted = [*room.muted, person.id][-MAX_LISTED:]
    names = room.muted_names | {person.id: person.name}
    room.muted_names = {each: names[each] for each in room.muted if each in names}


def unmute(room: Room, person: str) -> None:
    room.muted = [each for each in room.muted if each != person]
    room.muted_names.pop(person, None)


def bar(room: Room, person: Person) -> None:
    forgive(room, person.id)
    room.barred = [*room.barred, person][-MAX_LISTED:]


def forgive(room: Room, person: str) -> None:
    if room.is_barred(person):
        room.barred = [each for each in room.barred if each.id != person]
        room.lost_seats.pop(person, None)
