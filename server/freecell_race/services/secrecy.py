"""Looks up in the store what `may_see` needs to know about secret deals."""

import asyncio
from collections.abc import Container
from datetime import date

from ..challenges.challenge import Run
from ..race.challenge_round import ChallengeRound
from ..race.daily import Daily
from ..race.record import RaceSummary
from ..race.room import Room
from ..race.visibility import EndedRace, Sight, Viewer, may_see
from ..store import Store
from .challenges.tables import unfinished_attempts


async def sight_of_room(store: Store, viewer: Viewer, room: Room, now: int) -> Sight:
    if room.challenge:
        return may_see(viewer, room, now, overrun=await _is_closing(store, room.challenge, now))
    overrun = room.daily is not None and await _is_overrun(store, room.daily, now)
    return may_see(viewer, room, now, overrun=overrun)


async def sight_of_race(store: Store, viewer: Viewer, race: RaceSummary) -> Sight:
    if race.challenge:
        return await _sight_of_round(store, viewer, race, race.challenge)
    if race.day is None:
        return may_see(viewer, EndedRace(), race.ended_at)
    now, calendar = await asyncio.gather(store.now(), store.days.calendar())
    played_by = {result.player for result in race.results}
    if viewer.player and await _has_played(store, viewer.player, race.day):
        played_by.add(viewer.player)
    return await sight_of_day(store, viewer, calendar.daily(race.day), played_by, now)


async def sight_of_day(
    store: Store, viewer: Viewer, daily: Daily, played_by: Container[str], now: int
) -> Sight:
    """Says what a viewer may see of the ended attempts at a daily deal."""
    overrun = await _is_overrun(store, daily, now)
    return may_see(viewer, EndedRace(played_by, daily.opens_at), now, overrun=overrun)


async def _sight_of_round(
    store: Store, viewer: Viewer, race: RaceSummary, round: ChallengeRound
) -> Sight:
    now, played_by = await store.now(), {run.player for run in Run.all_in(race)}
    if viewer.player and await store.challenges.has_played(viewer.player, round):
        played_by.add(viewer.player)
    overrun = await _is_closing(store, round, now)
    return may_see(viewer, EndedRace(played_by, round.closes_at), now, overrun=overrun)


async def _is_closing(store: Store, round: ChallengeRound, now: int) -> bool:
    """Says whether an attempt at a challenge is still running after its closing time."""
    rooms = await unfinished_attempts(store, round.id) if now >= round.closes_at else {}
    return any(room.is_under_way for room in rooms.values())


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
