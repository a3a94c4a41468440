"""Who may speak in a room, and what a reaction is."""

from typing import Literal, TypeAlias

from ..phrases import t
from .moderation import barred
from .refusal import Refusal
from .room import Person, Room
from .text import told_apart

Reaction: TypeAlias = Literal["👍", "👏", "😂", "😮", "😭", "🔥"]


def speaker(room: Room, person: Person) -> Person:
    """The person under the name by which the room knows them, if they may speak."""
    if room.is_barred(person.id):
        raise barred()
    if room.is_muted(person.id):
        raise Refusal("muted", t("The host has muted you in this room."))
    player, seated = room.player(person.id), [each.name for each in room.players]
    return Person(person.id, player.name if player else told_apart(person.name, seated))
