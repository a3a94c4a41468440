"""The log of what the operator has done."""

import msgspec
from msgspec import structs

from ..protocol.operator import Deed, LogEntry
from . import keys
from .newer import read
from .redis.database import Database
from .redis.scripts import Script

KEPT_ENTRIES = 2000

_APPEND, _REWRITE = Script("append_log"), Script("rewrite")
_ENTRY = msgspec.json.Decoder(LogEntry)
_FORGOTTEN = Deed("This was about a player who has since been deleted.")


class ActionLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, entry: LogEntry) -> None:
        encoded = msgspec.json.encode(entry)
        await self._database.run(_APPEND, [keys.OPERATOR_LOG], encoded, KEPT_ENTRIES)

    async def latest(self, offset: int, most: int) -> list[LogEntry]:
        stored = await self._database.call("LRANGE", keys.OPERATOR_LOG, offset, offset + most - 1)
        return [read(_ENTRY, each) for each in stored]

    async def length(self) -> int:
        return int(await self._database.call("LLEN", keys.OPERATOR_LOG))

    async def forget(self, player: str) -> None:
        """Erases a deleted player's id, names and words. When, who and which action stay."""
        for stored in await self._database.call("LRANGE", keys.OPERATOR_LOG, 0, -1):
            if player.encode() in stored and (entry := read(_ENTRY, stored)).deed.player == player:
                erased = msgspec.json.encode(structs.replace(entry, deed=_FORGOTTEN))
                await self._database.run(_REWRITE, [keys.OPERATOR_LOG], stored, erased)
