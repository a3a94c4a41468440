"""Filling an empty store from a backup."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from typing import IO

import msgspec

from ...race.record import RaceSummary
from .. import keys
from ..deflating import inflate
from ..redis.database import Database, StoreError
from ..redis.node import Argument, Node
from ..redis.scanning import scan
from ..store import RESTORING, UnusableRedis
from .file import Piece, Summary, as_bytes, read
from .lasting import HEARTBEATS, lasts

_COMMANDS_AT_ONCE = 500
_BYTES_AT_ONCE = 2**20
_POLL_SECONDS = 0.1

_LEASE = keys.hub("restore")
"""A heartbeat like a hub's, which keeps a second restore out."""
_LEASE_MS = 5000

_ADD = {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD"}


async def restore(database: Database, file: IO[bytes], verified: Summary, *, alone: bool) -> None:
    """`alone` says that nothing else can be using this Redis, whatever heartbeats it holds."""
    async with database.every_master() as masters:
        await _refuse_unless_empty(database, masters)
        if alone:
            await database.call("DEL", _LEASE)
        else:
            await _outwait_heartbeats(database, masters)
        if not await database.call("SET", _LEASE, 1, "PX", _LEASE_MS, "NX"):
            raise UnusableRedis("Another restore is filling that Redis.")
        try:
            await _refuse_unless_empty(database, masters)
            await database.call("SET", keys.FORMAT, RESTORING)
            await _fill(_Batch(database), masters, file)
            await database.call("SET", keys.FORMAT, verified.header.format)
        except StoreError as error:
            raise UnusableRedis(f"The restore stopped, and must be run again: {error}") from None
        finally:
            with suppress(StoreError):
                await database.call("DEL", _LEASE)


class _Batch:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._commands: list[tuple[Argument, ...]] = []
        self._bytes = 0

    async def add(self, *command: Argument) -> None:
        self._commands.append(command)
        self._bytes += sum(len(each) for each in command if isinstance(each, bytes))
        if len(self._commands) >= _COMMANDS_AT_ONCE or self._bytes >= _BYTES_AT_ONCE:
            await self.send()

    async def send(self) -> None:
        commands, self._commands, self._bytes = self._commands, [], 0
        commands.append(("PEXPIRE", _LEASE, _LEASE_MS))
        await asyncio.gather(*(self.database.call(*command) for command in commands))


async def _refuse_unless_empty(database: Database, masters: list[Node]) -> None:
    """What an interrupted restore left behind does not count."""
    if await database.call("GET", keys.FORMAT) != RESTORING:
        async for page in scan(masters, keys.PREFIX):
            if any(map(lasts, page)):
                raise UnusableRedis(
                    "That store is not empty, so nothing was restored. Restore into a new "
                    "--data-dir, or a Redis that has no FreeCell Race data."
                )


async def _outwait_heartbeats(database: Database, masters: list[Node]) -> None:
    """A stopped hub's heartbeat runs out, and a running one's is renewed."""
    for key in [key async for page in scan(masters, HEARTBEATS) for key in page]:
        first = await database.call("PEXPIRETIME", key)
        while (latest := await database.call("PEXPIRETIME", key)) >= 0:
            if latest != first:
                raise UnusableRedis(
                    "A server or another restore is using that Redis. Stop it, and restore again."
                )
            await asyncio.sleep(_POLL_SECONDS)


async def _fill(batch: _Batch, masters: list[Node], file: IO[bytes]) -> None:
    async for left_behind in scan(masters, keys.PREFIX):
        for key in filter(lasts, left_behind):
            await batch.add("UNLINK", key)
    for noted in keys.PACKED, keys.LAST_BACKUP:  # Neither is true of what is about to come.
        await batch.add("UNLINK", noted)
    races = []
    for piece in read(file):
        if isinstance(piece, Piece):
            for command in _commands(piece):
                await batch.add(*command)
            if race := _race_id(piece):
                races.append(race)
    await batch.send()
    await _queue_unrecorded(batch, races)


def _commands(piece: Piece) -> Iterator[tuple[Argument, ...]]:
    key = as_bytes(piece.key)
    rows = [[as_bytes(value) for value in row] for row in piece.rows]
    if piece.type == "stream":
        for row in rows:
            yield "XADD", key, *row
    else:
        step = -1 if piece.type == "zset" else 1  # ZADD takes the score first.
        yield _ADD[piece.type], key, *(value for row in rows for value in row[::step])
    if piece.last_id:
        if not rows:  # The one way to make a stream without adding to it.
            yield "XGROUP", "CREATE", key, "restore", "$", "MKSTREAM"
            yield "XGROUP", "DESTROY", key, "restore"
        yield "XSETID", key, piece.last_id
    if piece.expires_at is not None:
        yield "PEXPIREAT", key, piece.expires_at


def _race_id(piece: Piece) -> str | None:
    if not isinstance(piece.key, str) or piece.type != "string":
        return None
    race = piece.key.rpartition(":")[2]
    return race if keys.is_id(race) and keys.race(race) == piece.key else None


async def _queue_unrecorded(batch: _Batch, races: list[str]) -> None:
    """A race recorded during the backup can be in neither the ledger's copy nor its queue's."""
    database = batch.database
    for first in range(0, len(races), _COMMANDS_AT_ONCE):
        group = races[first : first + _COMMANDS_AT_ONCE]
        counted = await database.call("SMISMEMBER", keys.RECORDED, *group)
        for race, is_counted in zip(group, counted, strict=True):
            if not is_counted and (stored := await database.call("GET", keys.race(race))):
                ended_at = msgspec.json.decode(inflate(stored), type=RaceSummary).ended_at
                queue = keys.unrecorded(keys.partition_of_id(race))
                await batch.add("ZADD", queue, "NX", ended_at, race)
        await batch.send()
