"""Taking a backup of a store that is in use.

Every key is copied in short commands while Redis reports which ones change. Then each hash tag is
settled in turn: the keys that changed are read again, until its copies all show one instant.
"""

import asyncio
import secrets
from collections.abc import Collection
from contextlib import closing
from typing import IO

from .. import keys
from ..keys import PREFIX
from ..redis.database import Database
from ..redis.node import Node
from ..redis.scanning import scan
from ..redis.scripts import Script
from ..store import Store, UnusableRedis
from .changes import MASTERS_CHANGED, Changes, tag_of
from .copies import Copies
from .file import VERSION, Header, Summary, Writer
from .lasting import lasts

_KEYS_AT_ONCE = 100
_GENTLE_ROUNDS = 3
_ATTEMPTS = 100

_MARK = Script("leave_mark")


async def back_up(database: Database, file: IO[bytes], scratch: IO[bytes]) -> Summary:
    store = Store(database)
    found = await store.format()
    if found is None:
        raise UnusableRedis("That Redis holds no FreeCell Race data.")
    made_at = await store.now()
    copies = Copies(database, scratch)
    layout = await database.layout()
    async with database.every_master() as masters, database.every_master() as reporters:
        await _refuse_resharding(masters)
        changes = Changes(reporters)
        await changes.start()
        await _Copying(database, copies, changes).run(masters)
        await _refuse_resharding(masters)
    # Read again, since a hub may have raised it during the copying.
    header = Header(VERSION, await store.format() or found, made_at)
    with closing(Writer(file, header)) as writer:
        async for line in copies.lines():
            writer.write(line)
        if await database.layout() != layout:
            raise UnusableRedis(MASTERS_CHANGED)
        writer.seal(len(copies))
    return Summary(header, len(copies))


class _Copying:
    def __init__(self, database: Database, copies: Copies, changes: Changes) -> None:
        self._database = database
        self._copies = copies
        self._changes = changes

    async def run(self, masters: list[Node]) -> None:
        async for page in scan(masters, PREFIX):
            await self._read_gently(list(filter(lasts, page)))
        # A result names a race, and a race names players, so what is named is settled later.
        # A race that is recorded in between is queued again by the restore.
        results = tag_of(keys.LEDGER.encode())
        partitions = [tag_of(keys.deadlines(p).encode()) for p in range(keys.PARTITIONS)]
        for tag in results, *partitions:
            await self._settle(tag)
        for tag in self._changes.by_tag.keys() - {results, *partitions, b""}:
            await self._settle(tag)
        await self._changes.catch_up()
        for group in _groups(self._changes.by_tag.pop(b"", ())):
            await asyncio.gather(*(self._copies.read_at_once([key]) for key in group))

    async def _read_gently(self, keys: Collection[bytes]) -> None:
        for group in _groups(keys):
            await self._copies.read_gently(group)
            await self._changes.catch_up()

    async def _settle(self, tag: bytes) -> None:
        changed = self._changes.by_tag
        await self._changes.catch_up()
        for _ in range(_GENTLE_ROUNDS):
            await self._read_gently(changed.pop(tag, ()))
        # What is still changing is small, or at least few, and is read at one instant.
        for _ in range(_ATTEMPTS):
            if not (busy := set(changed.get(tag, ()))):
                return
            mark = b"%b{%b}:mark:%b" % (PREFIX.encode(), tag, secrets.token_hex(8).encode())
            await asyncio.gather(
                self._copies.read_at_once(list(busy)), self._database.run(_MARK, [mark])
            )
            if await self._changes.catch_up(mark) <= busy:
                return
        raise UnusableRedis("The data changes too fast to be copied. Try at a quieter time.")


def _groups(keys: Collection[bytes]) -> list[list[bytes]]:
    listed = list(keys)
    return [listed[first : first + _KEYS_AT_ONCE] for first in range(0, len(listed), _KEYS_AT_ONCE)]


async def _refuse_resharding(masters: list[Node]) -> None:
    """A key on its way from one node to another could be missed on both."""
    for master in masters:
        if master.mode == "cluster" and b"[" in await master.ask("CLUSTER", "NODES"):
            raise UnusableRedis("The Cluster is moving slots. Try again when it has finished.")
