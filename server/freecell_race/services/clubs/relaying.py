"""Keeping a club's room and its evenings' rooms agreed on who is barred, muted or a co-host."""

from ...race.commands import Appoint, Relayed
from ...store import Store
from ...store.jobs import Lease
from ..challenges.attempts import GhostNoter
from .changing import read_club, unless_gone
from .room_jobs import Relay
from .rooms import Rooms


class Relayer:
    def __init__(self, store: Store, rooms: Rooms, note_names: GhostNoter) -> None:
        self._store = store
        self._rooms = rooms
        self._note_names = note_names

    async def relay(self, lease: Lease[Relay]) -> None:
        """Repeats an order that was given in one of a club's rooms in all the others."""
        work = lease.work
        with unless_gone():
            draft = await read_club(self._store, work.club)
            if work.source != work.club and not draft.room.is_organiser(work.by):
                return  # They have handed the club over since the evening's doors opened.
            for code in {work.club, *draft.club.evening_rooms} - {work.source}:
                with unless_gone():
                    await self._repeat(work, code, draft.now)

    async def _repeat(self, work: Relay, code: str, now: int) -> None:
        if isinstance(work.order, Appoint):
            await self._rooms.submit(code, work.order)
        elif account := await self._store.players.get(work.order.player):
            await self._rooms.submit(code, Relayed(work.order, account.person, work.by))
            await self._note_names([account.id], code, now)
