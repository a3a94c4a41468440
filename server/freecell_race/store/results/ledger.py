"""Everything that ever counted, in one order. Entries are numbered from 1."""

import asyncio
from collections.abc import Collection, Iterable

import msgspec

from ...ranking.entries import Banned, Deleted, Entry, Raced
from .. import keys
from ..formats import Formats
from ..newer import read
from ..redis.database import Database
from ..redis.scripts import Script

_SEARCHED_FOR_SHARED_RACES = 1000
_SEARCHED_AT_ONCE = 200

_APPEND = Script("append_entry")
_ENTRY: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)
_RACED = msgspec.json.Decoder(Raced)


class Ledger:
    def __init__(self, database: Database, formats: Formats | None = None) -> None:
        self._database = database
        self._formats = formats or Formats(database)

    async def add_race(self, race: Raced, ghosts_of: Collection[str] = ()) -> None:
        indexes = [keys.raced(each.player) for each in race.placings]
        await self._append(race.id, race, [*indexes, *map(keys.ghosted, ghosts_of)])

    async def add_removal(self, entry: Banned | Deleted) -> None:
        await self._append(msgspec.json.encode(entry), entry, [])

    async def encode(self, entry: Entry) -> bytes:
        return await self._formats.encode(entry)

    async def has(self, race_id: str) -> bool:
        return bool(await self._database.call("SISMEMBER", keys.RECORDED, race_id))

    async def length(self) -> int:
        return int(await self._database.call("XLEN", keys.LEDGER))

    async def has_deleted(self, player: str) -> bool:
        entry = msgspec.json.encode(Deleted(player))
        return bool(await self._database.call("SISMEMBER", keys.RECORDED, entry))

    async def after(self, number: int, most: int) -> list[Entry]:
        found = await self._database.call("XRANGE", keys.LEDGER, number + 1, "+", "COUNT", most)
        return [read(_ENTRY, fields[b"entry"]) for _, fields in found]

    async def races(self, numbers: Iterable[int]) -> list[Raced]:
        asked = (self._database.call("XRANGE", keys.LEDGER, each, each) for each in numbers)
        return [read(_RACED, fields[b"entry"]) for ((_, fields),) in await asyncio.gather(*asked)]

    async def count_races_of(self, player: str) -> int:
        return int(await self._database.call("ZCARD", keys.raced(player)))

    async def races_of(self, player: str, offset: int, limit: int) -> list[Raced]:
        """The latest first."""
        return await self.races(await self._numbers(keys.raced(player), offset, offset + limit - 1))

    async def numbers_of(self, player: str, up_to: int | None = None) -> list[int]:
        """Lists the entries that a player is in, the earliest first."""
        span = 0, "+inf" if up_to is None else up_to, "BYSCORE"
        return list(map(int, await self._database.call("ZRANGE", keys.raced(player), *span)))

    async def races_between(self, player: str, rival: str, limit: int) -> list[Raced]:
        numbers = await self._numbers(keys.raced(player), 0, _SEARCHED_FOR_SHARED_RACES - 1)
        if not numbers:
            return []
        theirs = await self._database.call("ZMSCORE", keys.raced(rival), *numbers)
        shared = [number for number, there in zip(numbers, theirs, strict=True) if there]
        return await self.races(shared[:limit])

    async def appearances(self, player: str) -> list[int]:
        """The races whose records name a player, in person or as a ghost."""
        in_person = await self._numbers(keys.raced(player), 0, -1)
        return in_person + await self._numbers(keys.ghosted(player), 0, -1)

    async def forget_appearances(self, player: str, numbers: Collection[int]) -> None:
        for key in keys.raced(player), keys.ghosted(player):
            await self._database.call("ZREM", key, *numbers)

    async def unlist(self, race_id: str, players: Collection[str]) -> None:
        """Takes a race off its players' lists. Its entry stays."""
        for player in players:
            numbers = await self._numbers(keys.raced(player), 0, -1)
            for first in range(0, len(numbers), _SEARCHED_AT_ONCE):
                page = numbers[first : first + _SEARCHED_AT_ONCE]
                ids = [race.id for race in await self.races(page)]
                if race_id in ids:
                    for each in players:
                        await self.forget_appearances(each, [page[ids.index(race_id)]])
                    return

    async def _numbers(self, key: str, first: int, last: int) -> list[int]:
        return list(map(int, await self._database.call("ZRANGE", key, first, last, "REV")))

    async def _append(self, identity: str | bytes, entry: Entry, indexes: list[str]) -> None:
        touched = [keys.LEDGER, keys.RECORDED, *indexes]
        await self._database.run(_APPEND, touched, identity, await self.encode(entry))
