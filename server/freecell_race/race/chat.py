"""Who may speak in a room, and what a reaction is."""

from typing import Literal, TypeAlias

from .refusal import Refusal
from .room import Person, Room
from .text import told_apart

Reaction: TypeAlias = Literal["👍", "👏", "😂", "😮", "😭", "🔥"]


def speaker(room: Room, person: Person) -> Person:
    """The person under the name by which the room knows them, if they may speak."""
    if person.id in room.muted or room.is_barred(person.id):
        raise Refusal("muted", "The host has muted you in this room.")
    player, seated = room.player(person.id), [each.name for each in room.players]
    return Person(person.id, player.name if player else told_apart(person.name, seated))
