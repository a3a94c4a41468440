"""Finding a club for someone who asks, and showing it to them."""

from ...config import Config
from ...protocol.clubs import ClubPage, NextEvenings
from ...store import Store
from ..askers import Caller
from ..limits import TABLES, Limits
from ..rooms.codes import read_code
from ..rooms.finding import RoomFinder
from .changing import Draft, read_club
from .reading import ClubNow, clubs_of, upcoming_in


class ClubFinder:
    def __init__(self, store: Store, rooms: RoomFinder, limits: Limits, config: Config) -> None:
        self._store = store
        self._rooms = rooms
        self._limits = limits
        self._may_post = bool(config.webhook_prefixes)

    async def find(self, caller: Caller, typed: str) -> Draft:
        code = read_code(typed)
        await self._limits.charge(TABLES, caller)
        async with self._rooms.guessing(caller, code):
            return await read_club(self._store, code)

    async def as_it_stands(self, caller: Caller, typed: str) -> ClubNow:
        return await ClubNow.of(self._store, await self.find(caller, typed))

    async def page(self, draft: Draft, viewer: str | None) -> ClubPage:
        club = await ClubNow.of(self._store, draft)
        return await club.page(self._store, viewer, may_post=self._may_post)

    async def upcoming(self, caller: Caller, typed: str) -> NextEvenings:
        club = await self.as_it_stands(caller, typed)
        return upcoming_in([club], await caller.viewer(), club.draft.now)

    async def upcoming_for(self, caller: Caller) -> NextEvenings:
        """Lists the next evenings of all the caller's clubs."""
        await self._limits.charge(TABLES, caller)
        viewer = await caller.viewer()
        clubs = await clubs_of(self._store, viewer) if viewer else []
        return upcoming_in(clubs, viewer, await self._store.now())
