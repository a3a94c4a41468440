"""Finding rooms: one by its code, and those that a home page lists."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from ...config import Config
from ...protocol.history import RoomCard, RoomCards
from ...race.presence import hub_named_in
from ...race.room import Room
from ...race.visibility import Viewer
from ...store import Store
from ..askers import Asker, Caller
from ..limits import Limits
from ..secrecy import sight_of_room
from .codes import no_such_room, private_room, read_code


class RoomFinder:
    def __init__(self, store: Store, limits: Limits, config: Config) -> None:
        self._store = store
        self._limits = limits
        self._config = config

    async def find(self, caller: Caller, typed: str) -> Room:
        """Returns the room whose code was typed or pasted, if the caller may see it."""
        code = read_code(typed)
        async with self.guessing(caller, code):
            stored = await self._store.rooms.load(code)
            if stored is None:
                raise no_such_room()
        viewer = Viewer(await caller.viewer() if stored.room.opens_at else None)
        if not (await sight_of_room(self._store, viewer, stored.room, stored.now)).admitted:
            raise private_room(stored.room)
        return stored.room

    async def browse(self, player: str | None) -> RoomCards:
        """Lists the rooms that a player has sat in, and the listed ones with someone in them."""
        directory = self._store.directory
        own = await self._load(await directory.visited(player)) if player else []
        codes = [] if self._config.no_listing else await directory.listed()
        listed = [RoomCard.of(room) for room in await self._load(codes) if room.settings.listed]
        return RoomCards(list(map(RoomCard.of, own)), [each for each in listed if each.present])

    @asynccontextmanager
    async def guessing(self, caller: Caller, code: str) -> AsyncIterator[None]:
        """Surrounds the look-up of a room's code or watch key, and limits wrong guesses."""
        asker = await caller.asker() if self._limits.enforced else Asker()
        async with self._limits.guessing(asker, code, partial(self._is_known, asker.player, code)):
            yield

    async def _is_known(self, player: str | None, code: str) -> bool:
        """Says whether a room is public, or the player's own, their club's or one they sat in."""
        if player and code in await self._store.directory.named_in(player):
            return True
        stored = await self._store.rooms.load(code)
        if stored is None:
            return False
        room = stored.room
        if room.owner == player or room.settings.listed or room.mode.gathers_strangers:
            return True
        club = room.fixture.club if room.fixture else code
        return player is not None and club in await self._store.clubs.joined(player)

    async def _load(self, codes: list[str]) -> list[Room]:
        """Loads rooms with a dead hub's players away. A room lists those until someone goes in."""
        loaded = await asyncio.gather(*map(self._store.rooms.load, codes))
        rooms = [stored.room for stored in loaded if stored]
        dead = await self._store.dead_among({hub_named_in(c) for r in rooms for c in r.connections})
        for presence in (each for room in rooms for each in room.presence.values()):
            hubs = set(map(hub_named_in, presence.connections))
            presence.away = presence.away or (bool(hubs) and hubs <= dead)
        return rooms
