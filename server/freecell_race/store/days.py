"""The time zone, each day's deal, and the room of each player's attempt at it."""

from datetime import date
from zoneinfo import ZoneInfo

from ..ranking.calendar import Calendar
from . import keys
from .database import Database
from .directory import SWAP
from .rooms import DAY_MS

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

    async def replace_room(self, player: str, day: date, old: str | None, new: str) -> str:
        """Returns the room to use: `new`, unless another tab replaced `old` first."""
        key = keys.attempt(player, day)
        code = await self._database.run(SWAP, [key], old or "", new, _KEEP_ATTEMPT_MS)
        return str(code.decode())
