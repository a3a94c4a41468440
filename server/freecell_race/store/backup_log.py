"""How the last scheduled backup went, and whose turn it is to make the next."""

import msgspec
from msgspec import Struct

from . import keys
from .redis.database import Database
from .redis.scripts import Script

_SWAP = Script("swap")


class SavedBackup(Struct, frozen=True):
    """A file that was written, read back and found whole."""

    at: int
    machine: str
    path: str
    bytes: int


class LastBackup(Struct, frozen=True):
    at: int
    """When the latest attempt began."""
    problem: str | None
    """Why it failed, in English, or None if it worked."""
    saved: SavedBackup | None
    """The latest one that worked, which is an earlier attempt's if this one failed."""


class BackupLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def last(self) -> LastBackup | None:
        stored = await self._database.call("GET", keys.LAST_BACKUP)
        return msgspec.json.decode(stored, type=LastBackup) if stored else None

    async def note(self, last: LastBackup) -> None:
        await self._database.call("SET", keys.LAST_BACKUP, msgspec.json.encode(last))

    async def hold_turn(self, holder: str, for_ms: int) -> bool:
        """Takes the turn or keeps it longer, unless it is someone else's."""
        standing: bytes = await self._database.run(
            _SWAP, [keys.BACKUP_TURN], holder, holder, for_ms
        )
        return standing.decode() == holder
