"""The time zone, each day's deal, and the room of each player's attempt at it."""

import asyncio
from datetime import date
from zoneinfo import ZoneInfo

from ..durations import DAY_MS
from ..ranking.calendar import Calendar
from . import keys
from .directory import SWAP
from .redis.database import Database

_KEEP_ATTEMPT_MS = 2 * DAY_MS


class Days:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def set_zone(self, zone: str) -> None:
        """It is kept here, so that every hub's day ends at the same moment."""
        await self._database.call("SET", keys.TIMEZONE, zone)

    async def calendar(self) -> Calendar:
        zone = await self._database.call("GET", keys.TIMEZONE)
        return Calendar(ZoneInfo(zone.decode())) if zone else Calendar()

    async def settle_deal(self, day: date, drawn: int) -> int:
        """The day's deal: `drawn`, unless it already has one."""
        await self._database.call("HSETNX", keys.DAILY_DEALS, day.isoformat(), drawn)
        return int(await self._database.call("HGET", keys.DAILY_DEALS, day.isoformat()))

    async def deals(self) -> dict[date, int]:
        stored = await self._database.call("HGETALL", keys.DAILY_DEALS)
        return {date.fromisoformat(day.decode()): int(deal) for day, deal in stored.items()}

    async def room_of(self, player: str, day: date) -> str | None:
        code = await self._database.call("GET", keys.attempt(player, day))
        return code.decode() if code else None

    async def open_attempt(self, day: date, code: str) -> None:
        """Notes a room whose attempt, for as long as it runs, keeps the day's deal secret."""
        key = keys.open_attempts(day)
        await asyncio.gather(
            self._database.call("SADD", key, code),
            self._database.call("PEXPIRE", key, _KEEP_ATTEMPT_MS),
        )

    async def close_attempt(self, day: date, code: str) -> None:
        await self._database.call("SREM", keys.open_attempts(day), code)

    async def open_attempts(self, day: date) -> list[str]:
        """Lists rooms whose attempts may not have ended. Only each room itself knows."""
        codes = await self._database.call("SMEMBERS", keys.open_attempts(day))
        return [code.decode() for code in codes]

    async def replace_room(self, player: str, day: date, old: str | None, new: str) -> str:
        """Returns the room to use: `new`, unless another tab replaced `old` first."""
        key = keys.attempt(player, day)
        code = await self._database.run(SWAP, [key], old or "", new, _KEEP_ATTEMPT_MS)
        return str(code.decode())
