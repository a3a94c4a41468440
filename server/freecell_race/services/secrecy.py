"""Looks up in the store what `may_see` needs to know about secret deals."""

import asyncio
from collections.abc import Container
from datetime import date

from ..race.daily import Daily
from ..race.record import RaceRecord
from ..race.room import Room
from ..race.visibility import EndedRace, Sight, Viewer, may_see
from ..store import Store


async def sight_of_room(store: Store, viewer: Viewer, room: Room, now: int) -> Sight:
    overrun = room.daily is not None and await _is_overrun(store, room.daily, now)
    return may_see(viewer, room, now, overrun=overrun)


async def sight_of_race(store: Store, viewer: Viewer, race: RaceRecord) -> Sight:
    if race.day is None:
        return may_see(viewer, EndedRace(), race.ended_at)
    now, calendar = await asyncio.gather(store.now(), store.days.calendar())
    played_by = set(race.steps)
    if viewer.player and await _has_played(store, viewer.player, race.day):
        played_by.add(viewer.player)
    return await sight_of_day(store, viewer, calendar.daily(race.day), played_by, now)


async def sight_of_day(
    store: Store, viewer: Viewer, daily: Daily, played_by: Container[str], now: int
) -> Sight:
    """Says what a viewer may see of the ended attempts at a daily deal."""
    overrun = await _is_overrun(store, daily, now)
    return may_see(viewer, EndedRace(played_by, daily.opens_at), now, overrun=overrun)


async def _has_played(store: Store, player: str, day: date) -> bool:
    return day in await store.books.read(lambda books: books.attempts(player))


async def _is_overrun(store: Store, daily: Daily, now: int) -> bool:
    """Says whether an attempt is still running although its deal was due to open."""
    if now < daily.opens_at:
        return False
    codes = await store.days.open_attempts(daily.day)
    rooms = await asyncio.gather(*map(store.rooms.load, codes))
    running = {each.room.code for each in rooms if each and each.room.is_under_way}
    # It is too late for the others to begin, so nobody need load them again.
    await asyncio.gather(
        *(store.days.close_attempt(daily.day, code) for code in codes if code not in running)
    )
    return bool(running)
