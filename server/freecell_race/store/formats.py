"""Sharing a store with hubs of other releases. docs/storage.md has the rules."""

import asyncio
from collections.abc import Iterable
from contextlib import aclosing, suppress

import msgspec
from msgspec import Struct

from ..protocol import first_release
from ..race.refusal import Refusal
from ..race.upgrading import upgrade_pending
from . import keys
from .redis.database import Database
from .redis.scanning import scan
from .redis.scripts import Script

FORMAT = 2
"""The newest that this release reads and writes. Its hubs' heartbeats name it."""
FIRST_FORMAT = 1

_HEARTBEATS = keys.hub("")
_PATROL_PAUSE_SECONDS = 2
_REWRITE = Script("rewrite")


class Formats:
    """Knows whether an older hub is alive, and encodes what is stored so that it can keep up.

    The first release's hubs join no list, so only a scan finds their heartbeats. The whole store is
    scanned at the start and when the last of them has gone, and otherwise a page at a time.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._older: set[str] = set()
        """The heartbeats' keys."""
        self._met: set[str] = set()
        self._surveyed = False
        self._surveying = asyncio.Lock()
        self._raised = False
        """The store holds what the first release cannot read, so none of its hubs can start."""

    async def upgrading(self, hubs: Iterable[str] = ()) -> bool:
        """Says whether an older hub is alive. `hubs` are any that the caller has come across."""
        if not self._surveyed:
            async with self._surveying:
                if not self._surveyed:
                    await self._survey()
        if strangers := set(hubs) - self._met:
            self._older |= await self._older_among(map(keys.hub, strangers))
            self._met |= strangers
        return bool(self._older) and not self._raised

    def is_alone(self) -> bool:
        """Says, without asking Redis, whether it has looked for older hubs and knows of none."""
        return self._raised or (self._surveyed and not self._older)

    async def encode(self, value: Struct) -> bytes:
        """Encodes a value for the store, with nothing that a live hub would drop or choke on."""
        encoded = msgspec.json.encode(value)
        upgrading = await self.upgrading()
        if self._raised:
            return encoded
        kept = first_release.rewritten(type(value).__name__, encoded)
        if kept is not None:
            return msgspec.json.encode(kept) if upgrading else encoded
        await self.raise_format()
        return encoded

    async def raise_format(self) -> None:
        """Shuts the first release out, before something is stored that it could not read."""
        if not self._raised and not await self.upgrading():
            await self._survey()  # There is no way back, so the patrol's word is not enough.
        if await self.upgrading():
            raise upgrade_pending()
        if not self._raised:
            await self._database.run(_REWRITE, [keys.FORMAT], FIRST_FORMAT, FORMAT)
            self._raised = True

    async def raise_if_alone(self) -> bool:
        """Raises the format unless an older hub is alive, and says whether it now is raised."""
        with suppress(Refusal):
            await self.raise_format()
        return self._raised

    async def is_raised(self) -> bool:
        if not self._raised:
            await self._read_format()
        return self._raised

    async def review(self) -> None:
        """Notices that older hubs have gone, or that another hub has raised the format."""
        await self._read_format()
        known = set(self._older)
        gone = known - await self._older_among(known)
        if gone and gone == self._older:
            await self._survey()  # One that was restarted is back under another name.
        self._older -= gone
        self._met.clear()

    async def patrol(self) -> None:
        """Goes slowly once round the store, to find an older hub that has started since."""
        if not self._raised:
            await self._scan(_PATROL_PAUSE_SECONDS)

    async def _survey(self) -> None:
        await self._read_format()
        if not self._raised:
            await self._scan(pause=0)
        self._surveyed = True

    async def _read_format(self) -> None:
        stored = await self._database.call("GET", keys.FORMAT)
        self._raised = bool(stored and stored.isdigit() and int(stored) > FIRST_FORMAT)

    async def _scan(self, pause: float) -> None:
        async with (
            self._database.every_master() as masters,
            aclosing(scan(masters, _HEARTBEATS)) as pages,
        ):
            async for page in pages:
                found = await self._older_among(key.decode() for key in page)
                self._older |= found
                await asyncio.sleep(pause)

    async def _older_among(self, heartbeats: Iterable[str]) -> set[str]:
        asked = list(heartbeats)
        formats = await asyncio.gather(*(self._database.call("GET", key) for key in asked))
        return {
            key for key, said in zip(asked, formats, strict=True) if said and int(said) < FORMAT
        }
