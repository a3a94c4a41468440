"""Players' reports, as one case for each player or room that they are about."""

from collections.abc import Callable
from functools import partial

import msgspec

from ..protocol.reports import Case
from . import keys
from .newer import read
from .redis.database import Database
from .redis.scripts import Script

_CHANGE = Script("change_case")
_CASE = msgspec.json.Decoder(Case)


class Reports:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def cases(self) -> list[Case]:
        stored = await self._database.call("HGETALL", keys.REPORTS)
        return [read(_CASE, each) for each in stored.values()]

    async def count(self) -> int:
        return int(await self._database.call("HLEN", keys.REPORTS))

    async def change(self, case: Case, change: Callable[[Case], object]) -> bool:
        """Applies a change to the stored case with this one's subject, or to an empty one.

        A case with no complaints left is dropped. Returns whether anything changed.
        """
        field = f"{case.about}:{case.id}"
        while True:
            old = await self._database.call("HGET", keys.REPORTS, field) or b""
            draft = read(_CASE, old) if old else Case(case.about, case.id, [])
            change(draft)
            new = msgspec.json.encode(draft) if draft.complaints else b""
            if new == old or await self._database.run(_CHANGE, [keys.REPORTS], field, old, new):
                return new != old

    async def forget(self, player: str) -> None:
        """Drops the reports about a deleted player, and takes them off those that they made."""
        await self._change_all(partial(_forget, player))

    async def drop_before(self, at: int) -> None:
        def drop(case: Case) -> None:
            case.complaints = [each for each in case.complaints if each.at >= at]

        await self._change_all(drop)

    async def _change_all(self, change: Callable[[Case], None]) -> None:
        for case in await self.cases():
            before = msgspec.json.encode(case)
            change(case)
            if msgspec.json.encode(case) != before:
                await self.change(case, change)


def _forget(player: str, case: Case) -> None:
    if (case.about, case.id) == ("player", player):
        case.complaints = []
    for complaint in case.complaints:
        if reason := complaint.reasons.pop(player, None):
            complaint.reasons.setdefault("", reason)
