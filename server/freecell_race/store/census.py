"""Which rooms have sockets open, as each hub last told it."""

from collections import Counter
from collections.abc import Mapping

import msgspec
from msgspec import Struct

from . import keys
from .lapsing import LapsingSet
from .redis.database import Database

CENSUS_SECONDS = 3
_GOOD_FOR_MS = 15_000
_ROOMS_NAMED = 100


class _Count(Struct):
    hub: str
    busiest: dict[str, int]
    other_rooms: int
    sockets: int


class Live(Struct):
    busiest: Counter[str]
    """Sockets by room."""
    rooms: int
    """One that is among no hub's busiest counts once for each hub that serves it."""
    sockets: int


class Census:
    def __init__(self, database: Database) -> None:
        self._counts = LapsingSet(database, keys.LIVE, _GOOD_FOR_MS)
        self._told = b""

    async def tell(self, hub: str, sockets: Mapping[str, int]) -> None:
        """Replaces a hub's count. An idle hub writes nothing."""
        busiest = dict(Counter(sockets).most_common(_ROOMS_NAMED))
        count = _Count(hub, busiest, len(sockets) - len(busiest), sum(sockets.values()))
        told = msgspec.json.encode(count) if sockets else b""
        if told:
            await self._counts.add(told)
        if self._told and self._told != told:
            await self._counts.remove(self._told)
        self._told = told

    async def live(self) -> Live:
        told = [msgspec.json.decode(each, type=_Count) for each in await self._counts.members()]
        counts = {each.hub: each for each in told}.values()  # Each hub's latest.
        busiest = sum((Counter(each.busiest) for each in counts), Counter[str]())
        rooms = len(busiest) + sum(each.other_rooms for each in counts)
        return Live(busiest, rooms, sum(each.sockets for each in counts))
