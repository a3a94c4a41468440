"""Keeping the books level with the ledger, and making them anew."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from ...ranking.earnings import Posted
from ...ranking.entries import Banned, Correction, Deleted, Entry, Hindsight, Raced
from ...ranking.rerating import NeedsRebuild
from .. import keys
from ..formats import Formats
from ..keys import Edition
from ..redis.database import Database
from ..redis.scanning import scan
from ..redis.scripts import Script
from .books import Books
from .ledger import Ledger
from .posting import Posting
from .revision import Revision

T = TypeVar("T")

_ENTRIES_AT_ONCE = 50
_PAIRS_AT_ONCE = 400
"""Each pair of racers is a write, and moves wait while a script runs."""
_READ_AT_ONCE = 1000
_REVISIONS_TRIED = 5

_POST, _PUBLISH = Script("post_entries"), Script("publish_edition")


class Overtaken(Exception):
    """A later rebuild began, so this one changed nothing."""


@dataclass(frozen=True)
class _Head:
    edition: Edition
    posted: int
    length: int


class Bookkeeper:
    def __init__(self, database: Database, ledger: Ledger, formats: Formats | None = None) -> None:
        self._formats = formats or Formats(database)
        self._database = database
        self._ledger = ledger
        # One hub's callers queue here, so that only other hubs can conflict.
        self._posting = asyncio.Lock()

    async def read(self, reader: Callable[[Books], Awaitable[T]]) -> T:
        """Read books that hold the whole ledger; again, if a rebuild replaced them meanwhile."""
        while True:
            head = await self._level_head()
            found = await reader(Books(self._database, self._ledger, head.edition, head.posted))
            live = await self._database.call("HGET", keys.EDITIONS, "live")
            if int(live or 0) == head.edition.number:
                return found

    async def catch_up(self) -> None:
        await self._level_head()

    async def correct(self, correction: Correction) -> None:
        """Adds a correction to the ledger, and leaves the books as a rebuild would."""
        with suppress(NeedsRebuild):
            for _ in range(_REVISIONS_TRIED):
                if await self._revise(correction):
                    return
        await self.rebuild(correction)

    async def rebuild(self, correction: Correction | None = None) -> int:
        """Replay the ledger, and return its length. A correction joins it with the new books."""
        edition = Edition(await self._database.call("HINCRBY", keys.EDITIONS, "draft", 1))
        hindsight, posted = await self._hindsight(), 0
        hindsight.learn([correction] if correction else [])
        while entries := await self._ledger.after(posted, _ENTRIES_AT_ONCE):
            left = entries
            while left:
                if not (taken := await self._post(edition, posted, left, hindsight)):
                    raise Overtaken
                posted, left = posted + taken, left[taken:]
            if len(entries) < _ENTRIES_AT_ONCE:
                break  # Whoever reads next posts what has come since.
        entry = [await self._ledger.encode(correction)] if correction else []
        touched = [keys.EDITIONS, keys.LEDGER]
        if not await self._database.run(_PUBLISH, touched, edition.number, *entry):
            raise Overtaken
        await self._discard_before(edition)
        return posted

    async def _revise(self, correction: Correction) -> bool:
        """Corrects the live books in one step. False if a new entry has outdated the work."""
        entry, head = await self._ledger.encode(correction), await self._level_head()
        edition, posted, posting = head.edition, head.posted, await self._new_posting(head.edition)
        revision = Revision(
            Books(self._database, self._ledger, edition, posted), self._ledger, posting
        )
        await revision.make(correction)
        writes = posting.finish()
        while not await self._write(edition, posted, 1, posting, writes, entry):
            head = await self._level_head()
            since = await self._ledger.after(posted, max(1, head.posted - posted))
            harmless = all(
                isinstance(each, Raced)
                and revision.players.isdisjoint(x.player for x in each.placings)
                for each in since
            )
            if head.edition != edition or not (since and harmless):
                return False
            posted = head.posted
        return True

    async def _new_posting(self, edition: Edition) -> Posting:
        now, compact = await asyncio.gather(self._database.now(), self._formats.is_raised())
        return Posting(edition, now, compact=compact)

    async def _write(
        self,
        edition: Edition,
        posted: int,
        taken: int,
        posting: Posting,
        writes: bytes,
        correction: bytes = b"",
    ) -> bool:
        touched = [keys.EDITIONS, keys.LEDGER, *posting.keys]
        arguments = edition.number, posted, posted + taken, writes, correction
        return bool(await self._database.run(_POST, touched, *arguments, *posting.blobs))

    async def _level_head(self) -> _Head:
        head = await self._head()
        if head.posted < (length := head.length):
            async with self._posting:
                while (head := await self._head()).posted < min(length, head.length):
                    entries = await self._ledger.after(head.posted, _ENTRIES_AT_ONCE)
                    await self._post(head.edition, head.posted, entries, Hindsight())
        return head

    async def _head(self) -> _Head:
        fields, length = await asyncio.gather(
            self._database.call("HGETALL", keys.EDITIONS), self._database.call("XLEN", keys.LEDGER)
        )
        live = int(fields.get(b"live", 0))
        return _Head(Edition(live), int(fields.get(b"posted:%d" % live, 0)), length)

    async def _post(
        self, edition: Edition, posted: int, entries: list[Entry], hindsight: Hindsight
    ) -> int:
        """Post the first few entries. Returns how many, or 0 if the books have moved on."""
        books = Books(self._database, self._ledger, edition, posted)
        posting, races = await self._new_posting(edition), _leading_races(entries)
        careers = await books.careers({each.player for race in races for each in race.placings})
        for number, race in enumerate(races, posted + 1):
            if race.id in hindsight.voided:
                posting.note(race.id, Posted("voided"))
            else:
                posting.add_race(number, race, careers)
        counting = [race for race in races if race.id not in hindsight.voided]
        posting.save({p.player: careers[p.player] for race in counting for p in race.placings})
        for entry in entries[:1]:
            if isinstance(entry, Deleted) or (
                isinstance(entry, Banned) and not hindsight.lifts(entry)
            ):
                boards = await books.boards_with(entry.player, posting.now)
                posting.remove(entry.player, await books.career(entry.player), boards)
        taken = len(races) or 1
        return taken if await self._write(edition, posted, taken, posting, posting.finish()) else 0

    async def _hindsight(self) -> Hindsight:
        hindsight, read = Hindsight(), 0
        while entries := await self._ledger.after(read, _READ_AT_ONCE):
            hindsight.learn(entries)
            read += len(entries)
            if len(entries) < _READ_AT_ONCE:
                break
        return hindsight

    async def _discard_before(self, edition: Edition) -> None:
        """The edition that was live, and whatever an interrupted rebuild left."""
        async with self._database.every_master() as masters:
            async for found in scan(masters, keys.BOOKS):
                if old := [key for key in found if Edition.of_key(key) < edition]:
                    await self._database.call("UNLINK", *old)


def _leading_races(entries: list[Entry]) -> list[Raced]:
    races: list[Raced] = []
    pairs = 0
    for entry in entries:
        if not isinstance(entry, Raced) or pairs > _PAIRS_AT_ONCE:
            break
        races.append(entry)
        pairs += len(entry.placings) ** 2
    return races
