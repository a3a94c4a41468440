"""The latest copy of each key, held in a scratch file until the backup is written."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from typing import IO, Any, get_args

from ..redis.database import Database
from ..redis.scripts import Script
from ..store import UnusableRedis
from .file import Kind, Piece, as_text, line

PAGE = 500
"""The most members of a collection that one command reads, and that one line holds."""

_READ = Script("read_keys")
_SCAN = {"hash": "HSCAN", "set": "SSCAN", "zset": "ZSCAN"}


@dataclass(slots=True)
class _Copy:
    key: bytes
    type: Kind
    expires_at: int | None
    last_id: str | None = None
    lines: list[int] = field(default_factory=list)
    """Where they start in the scratch file."""

    def line(self, rows: Sequence[Sequence[bytes]], last_id: str | None = None) -> bytes:
        texts = [[as_text(value) for value in row] for row in rows]
        return line(Piece(as_text(self.key), self.type, texts, self.expires_at, last_id))


class Copies:
    def __init__(self, database: Database, scratch: IO[bytes]) -> None:
        self._database = database
        self._scratch = scratch
        self._copies: dict[bytes, _Copy] = {}

    def __len__(self) -> int:
        return len(self._copies)

    async def read_gently(self, keys: Sequence[bytes]) -> None:
        """In short commands, so a copy is true only if its key does not change meanwhile."""
        replies = await asyncio.gather(*(self._database.run(_READ, [key], PAGE) for key in keys))
        for key, (found,) in zip(keys, replies, strict=True):
            if (copy := self._keep(key, *found)) and found[2] is None:
                async for page in self._pages(copy):
                    self._add(copy, page)

    async def read_at_once(self, keys: Sequence[bytes]) -> None:
        """In one script, during which Redis serves nobody else. The keys share a slot."""
        for key, found in zip(keys, await self._database.run(_READ, keys, 0), strict=True):
            self._keep(key, *found)

    async def lines(self) -> AsyncIterator[bytes]:
        for _, copy in sorted(self._copies.items()):
            for start in copy.lines:
                self._scratch.seek(start)
                yield self._scratch.readline()
            if copy.last_id:
                async for each in self._stream_lines(copy, copy.last_id):
                    yield each

    def _keep(self, key: bytes, type: bytes, expires_at: int, contents: Any) -> _Copy | None:
        kind: Any = type.decode()
        if kind == "none":
            self._copies.pop(key, None)
            return None
        if kind not in get_args(Kind):
            raise UnusableRedis(f"The key {key!r} is a {kind}, which a backup cannot hold.")
        copy = self._copies[key] = _Copy(key, kind, expires_at if expires_at >= 0 else None)
        if kind == "stream":
            copy.last_id = contents[contents.index(b"last-generated-id") + 1].decode()
        elif contents:
            self._add(copy, contents)
        return copy

    def _add(self, copy: _Copy, flat: list[bytes]) -> None:
        columns = [flat[::2], flat[1::2]] if copy.type in ("hash", "zset") else [flat]
        rows = list(zip(*columns, strict=True))
        for first in range(0, len(rows), PAGE):
            copy.lines.append(self._scratch.tell())
            self._scratch.write(copy.line(rows[first : first + PAGE]))

    async def _pages(self, copy: _Copy) -> AsyncIterator[list[bytes]]:
        if copy.type == "list":
            first = 0
            while page := await self._database.call("LRANGE", copy.key, first, first + PAGE - 1):
                yield page
                first += len(page)
            return
        cursor = None
        while cursor != b"0":
            cursor, page = await self._database.call_raw(
                _SCAN[copy.type], copy.key, cursor or 0, "COUNT", PAGE
            )
            yield page

    async def _stream_lines(self, copy: _Copy, last_id: str) -> AsyncIterator[bytes]:
        after = b"-"
        while True:
            page = await self._database.call_raw("XRANGE", copy.key, after, last_id, "COUNT", PAGE)
            rows = [[entry_id, *fields] for entry_id, fields in page]
            if len(page) < PAGE:
                yield copy.line(rows, last_id)
                return
            yield copy.line(rows)
            after = b"(" + page[-1][0]
