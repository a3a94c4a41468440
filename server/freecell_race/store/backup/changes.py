"""Hearing from Redis which keys change while a backup is being taken."""

from collections import defaultdict

from ..keys import PREFIX
from ..redis.errors import ResponseError
from ..redis.node import Node
from ..store import UnusableRedis
from .lasting import lasts

MASTERS_CHANGED = "Redis changed masters while it was being read. Try again."


def tag_of(key: bytes) -> bytes:
    """A key's hash tag, which is empty if it has none."""
    tag, closed, _ = key.partition(b"{")[2].partition(b"}")
    return tag if closed else b""


class Changes:
    def __init__(self, masters: list[Node]) -> None:
        """The connections are good for nothing else afterwards."""
        self.by_tag: defaultdict[bytes, set[bytes]] = defaultdict(set)
        self._masters = masters
        self._reports: list[list[bytes] | None] = []

    async def start(self) -> None:
        for master in self._masters:
            try:
                await master.track(PREFIX, self._reports.append)
            except ResponseError as error:
                raise UnusableRedis(
                    f"A backup needs CLIENT TRACKING, which {master.endpoint} refused: {error}"
                ) from None

    async def catch_up(self, mark: bytes | None = None) -> set[bytes]:
        """Hear of every change so far. Gives those to `mark`'s tag that came no later than it."""
        for master in self._masters:
            await master.ask("PING")
        before_mark = None
        for changed in self._reports:
            if changed is None:
                raise UnusableRedis("Redis was emptied while it was being read.")
            for key in filter(lasts, changed):
                self.by_tag[tag_of(key)].add(key)
            if mark and mark in changed:
                self.by_tag[tag_of(mark)].remove(mark)
                before_mark = set(self.by_tag[tag_of(mark)])
        self._reports.clear()
        if mark and before_mark is None:
            raise UnusableRedis(MASTERS_CHANGED)
        return before_mark or set()
