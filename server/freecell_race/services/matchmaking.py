"""Sending strangers who want a quick match to one room."""

from collections.abc import Awaitable, Callable

from ..race import founding
from ..store import Store


async def find_quick_match(
    store: Store, player: str, open_room: Callable[[], Awaitable[str]]
) -> str:
    """Returns the code of the room where strangers are gathering, with a place held for `player`.

    `open_room` is called for a new room when the last has filled or started.
    """
    code = await store.directory.quick_room()
    while code is None or not await _hold_place(store, code, player):
        new = await open_room()
        code = await store.directory.replace_quick_room(code, new)
        if code != new:
            await store.rooms.delete(new)
    return code


async def _hold_place(store: Store, code: str, player: str) -> bool:
    stored = await store.rooms.load(code)
    if stored is None or not founding.wants_stranger(stored.room, player, stored.now):
        return False
    seated = [each.id for each in stored.room.players]
    return await store.directory.take_ticket(code, player, seated, stored.room.settings.seats)
