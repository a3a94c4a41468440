"""Races that have ended, the ledger that counts each once, and the leaderboards made from it."""

import asyncio
from dataclasses import dataclass

import msgspec

from ..race.leaderboards import Credit, Leaderboard, credits
from ..race.record import RaceRecord, RaceSummary
from . import keys
from .database import Database
from .rooms import DAY_MS
from .scripts import Script

# A score's 53 bits hold a value under 2**25 (nine hours) above an index in the ledger.
_SCALE = 2**28
_KEEP_BOARD_MS = {"day": 2 * DAY_MS, "week": 8 * DAY_MS}

_RECORD = Script("record_race")


@dataclass(frozen=True)
class Ranked:
    rank: int
    player: str
    value: int


class Races:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, race_id: str) -> RaceRecord | None:
        if not keys.is_id(race_id):
            return None
        stored = await self._database.call("GET", keys.race(race_id))
        return msgspec.json.decode(stored, type=RaceRecord) if stored else None

    async def record(self, race_id: str) -> None:
        """Put an ended race on the leaderboards. Any hub may, any number of times."""
        if stored := await self._database.call("GET", keys.race(race_id)):
            race = msgspec.json.decode(stored, type=RaceSummary)
            earned = list(credits(race))
            boards = [keys.leaderboard(credit.board, race.ended_at) for credit in earned]
            await self._database.run(
                _RECORD,
                [keys.LEDGER, keys.RECORDED, *boards],
                race.id,
                msgspec.json.encode(race),
                _SCALE,
                msgspec.json.encode([_for_script(credit, race.ended_at) for credit in earned]),
            )
        await self._database.call("ZREM", keys.unrecorded(keys.partition_of_id(race_id)), race_id)

    async def ranking(
        self, board: Leaderboard, now: int, offset: int, limit: int
    ) -> tuple[list[Ranked], int]:
        """One page of a leaderboard, and the number of its entries."""
        key = keys.leaderboard(board, now)
        flat, total = await asyncio.gather(
            self._database.call("ZRANGE", key, offset, offset + limit - 1, "WITHSCORES"),
            self._database.call("ZCARD", key),
        )
        rows = enumerate(zip(flat[::2], flat[1::2], strict=True), offset + 1)
        return [
            Ranked(rank, player.decode(), abs(int(float(score)) // _SCALE))
            for rank, (player, score) in rows
        ], total


def _for_script(credit: Credit, at: int) -> dict[str, str | int]:
    adds = credit.board.name == "wins"
    keep_ms = _KEEP_BOARD_MS.get(credit.board.period)
    return {
        "player": credit.player,
        # Lowest comes first on every board, so wins count downwards.
        "value": -credit.value if adds else credit.value,
        "adds": adds,
        "expires_at": at + keep_ms if keep_ms else False,
    }
