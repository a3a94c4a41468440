"""Who may speak in a room, and what a reaction is."""

from typing import Literal, TypeAlias

from .refusal import Refusal
from .room import Person, Room

Reaction: TypeAlias = Literal["👍", "👏", "😂", "😮", "😭", "🔥"]


def speaker(room: Room, person: Person) -> Person:
    """The person under the name by which the room knows them, if they may speak."""
    if person.id in room.muted or room.is_barred(person.id):
        raise Refusal("muted", "The host has muted you in this room.")
    player = room.player(person.id)
    return Person(person.id, player.name) if player else person
