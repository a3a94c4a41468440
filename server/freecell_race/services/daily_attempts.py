"""A player's one attempt at each daily deal."""

import random
from collections.abc import Awaitable, Callable
from datetime import date

from .. import catalogue
from ..race import founding
from ..race.commands import Context
from ..race.daily import DAILY, already_played
from ..race.room import Room
from ..store import Store

RoomOpener = Callable[[Callable[[str, Context], Room]], Awaitable[str]]
"""Stores the room that a function makes for a free code, and returns the code."""


async def room_for_today(store: Store, player: str, open_room: RoomOpener) -> str:
    """Returns the code of the player's one room for today, however many tabs ask."""
    calendar = await store.days.calendar()
    daily = calendar.daily(calendar.day_of(await store.now()))
    code = await store.days.room_of(player, daily.day)
    if code is None or await store.rooms.load(code) is None:
        if daily.day in await store.books.read(lambda books: books.attempts(player)):
            raise already_played()
        used = (await store.days.deals()).values()
        drawn = catalogue.draw(DAILY.rules, random.SystemRandom(), avoid=list(used))
        deal = await store.days.settle_deal(daily.day, drawn)
        new = await open_room(lambda code, c: founding.daily_room(code, player, daily, deal, c))
        code = await store.days.replace_room(player, daily.day, code, new)
        if code != new:
            await store.rooms.delete(new)
    await store.days.open_attempt(daily.day, code)
    return code


async def room_of_attempt(store: Store, player: str | None, day: date) -> Room | None:
    """Returns the player's room for a day, having put its result in the books if it has one."""
    code = await store.days.room_of(player, day) if player else None
    stored = await store.rooms.load(code) if code else None
    if stored and stored.room.latest:
        await store.races.record(stored.room.latest.race)
    return stored.room if stored else None
