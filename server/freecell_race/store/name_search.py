"""Reading every player's and every room's name. Only the operator asks, so there is no index."""

import asyncio
from collections.abc import AsyncIterator

import msgspec
from msgspec import Struct

from . import keys
from .newer import read
from .redis.database import Database
from .redis.scanning import scan_ids


class _Settings(Struct):
    name: str | None = None


class _Room(Struct):
    settings: _Settings


_ROOM = msgspec.json.Decoder(_Room)


class NameSearch:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def players(self) -> AsyncIterator[tuple[str, str]]:
        """Yields ids and names. One may come twice."""
        async for ids in scan_ids(self._database, keys.player("")):
            asked = (self._database.call("HGET", keys.player(each), "name") for each in ids)
            for player, name in zip(ids, await asyncio.gather(*asked), strict=True):
                if name:
                    yield player, name.decode()

    async def rooms(self) -> AsyncIterator[tuple[str, str]]:
        """Yields the codes and names of the rooms that have a name. One may come twice."""
        async for ends in scan_ids(self._database, keys.ANY_ROOM):
            codes = [each for each in ends if not each.islower()]  # Not "chat" and the like.
            asked = (self._database.call("HGET", keys.of_room(c).room, "state") for c in codes)
            for code, state in zip(codes, await asyncio.gather(*asked), strict=True):
                if state and (name := read(_ROOM, state).settings.name):
                    yield code, name
