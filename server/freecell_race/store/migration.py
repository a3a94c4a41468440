"""Packing the records that format 1 left, while the server runs."""

import asyncio
import logging
from contextlib import aclosing, suppress

from . import keys
from .claims import Claims
from .deflating import is_deflated
from .formats import Formats
from .newer import NewerData
from .records import Records
from .redis.database import Database

log = logging.getLogger(__name__)


class Migration:
    """Each record is packed in one step, so any hub can go on from wherever another died."""

    def __init__(self, database: Database, formats: Formats, records: Records) -> None:
        self._database = database
        self._formats = formats
        self._records = records
        self._found_none = False

    async def is_finished(self) -> bool:
        return bool(await self._database.call("EXISTS", keys.PACKED))

    async def advance(self) -> int:
        """Packs all that can be packed now, and returns how many records that was."""
        if await self._formats.upgrading() or await self.is_finished():
            return 0
        raised = await self._formats.is_raised()
        if self._found_none and not raised:
            return 0
        async with Claims(self._database).on("migration") as mine:
            return await self._pack_all(raised=raised) if mine else 0

    async def _pack_all(self, *, raised: bool) -> int:
        packed = 0
        async with aclosing(self._records.ids()) as pages:
            async for page in pages:
                for race in await self._unpacked_among(page):
                    with suppress(NewerData):
                        packed += await self._records.pack(race)
        self._found_none = not packed
        if packed:
            log.info("Packed %d races that were stored in format 1", packed)
        # Only after a pass that began when no hub could write format 1 any more.
        if raised:
            await self._database.call("SET", keys.PACKED, 1)
        return packed

    async def _unpacked_among(self, races: list[str]) -> list[str]:
        starts = await asyncio.gather(
            *(self._database.call("GETRANGE", keys.race(race), 0, 0) for race in races)
        )
        return [race for race, start in zip(races, starts, strict=True) if not is_deflated(start)]
