"""Who has a socket to each room on this hub, so that a room's work is put down to someone."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...race.room import Room
from ..askers import ELSEWHERE, Asker


class Visitors:
    def __init__(self) -> None:
        self._in: dict[str, dict[object, Asker]] = {}
        """By room and then by visit, the earliest first."""
        self._listed: dict[str, tuple[str, int]] = {}
        """For each listed room, the address behind it and the number of people in it."""

    @contextmanager
    def visiting(self, code: str, asker: Asker) -> Iterator[None]:
        visitors, visit = self._in.setdefault(code, {}), object()
        visitors[visit] = asker
        try:
            yield
        finally:
            del visitors[visit]
            if not visitors:
                del self._in[code]
                self._listed.pop(code, None)

    def behind(self, room: Room) -> Asker:
        """Returns whoever has been here longest, of the host and those with a seat."""
        people = {room.host, *(each.id for each in room.people)}
        here = (each for each in self._in.get(room.code, {}).values() if each.player in people)
        return next(here, Asker(ELSEWHERE, room.owner))

    def note_listing(self, room: Room, present: int) -> int | None:
        """Counts the other listed rooms, at least as full, that the same address is behind.

        Returns None if the room's people are all on other hubs, or if it is not to be listed.
        """
        self._listed.pop(room.code, None)
        address = self.behind(room).address
        if address == ELSEWHERE or not present:
            return None
        others = sum(at == address and n >= present for at, n in self._listed.values())
        self._listed[room.code] = address, present
        return others
