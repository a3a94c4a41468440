"""Makes a `patch` from two views of a room."""

from typing import Any, TypeVar

from msgspec import Struct

from .to_client import Patch, Snapshot

S = TypeVar("S", bound=Struct)


def patch_between(before: Snapshot, after: Snapshot) -> Patch:
    """Lists what differs. Players are listed one by one, unless their order has changed."""
    patch = Patch(_differences(before, after), _differences(before.room, after.room))
    patch.snapshot.pop("room", None)
    old = {player.id: player for player in before.room.players}
    new = {player.id: player for player in after.room.players}
    if [each for each in old | new if each in new] == list(new):
        patch.room.pop("players", None)
        patch.players = [player for player in new.values() if player != old.get(player.id)]
        patch.unseated = [each for each in old if each not in new]
    return patch


def _differences(before: S, after: S) -> dict[str, Any]:
    names = zip(after.__struct_fields__, after.__struct_encode_fields__, strict=True)
    return {
        on_wire: getattr(after, name)
        for name, on_wire in names
        if getattr(after, name) != getattr(before, name)
    }
