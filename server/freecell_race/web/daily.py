"""The daily deal and its archive."""

import asyncio
import random
from collections.abc import Mapping
from datetime import date

from starlette.requests import Request
from starlette.responses import Response

from .. import catalogue
from ..protocol.http import RoomCreated
from ..protocol.leaderboards import Archive, ArchiveQuery, AttemptView, DayView, Today
from ..race import founding
from ..race.commands import identified
from ..race.daily import DAILY, Daily, already_played
from ..race.room import Room
from ..race.visibility import Viewer
from ..ranking.boards import Leaderboard
from ..ranking.careers import Attempt, daily_streak
from ..services.secrecy import sight_of_day
from ..store import Store
from ..store.results import Books
from .exchange import answer, hub_of, read_query
from .identity import identify, viewer_of
from .leaderboards import named
from .rooms import open_room


async def show(request: Request) -> Response:
    store, viewer = hub_of(request).store, await viewer_of(request)
    now, calendar, deals = await asyncio.gather(
        store.now(), store.days.calendar(), store.days.deals()
    )
    day = calendar.day_of(now)
    room = await _room(store, await store.days.room_of(viewer, day)) if viewer else None
    if room and room.latest:
        await store.races.record(room.latest.race)

    async def read(books: Books) -> Today:
        attempts = await books.attempts(viewer) if viewer else {}
        view = await _day(store, books, calendar.daily(day), deals.get(day), attempts, now)
        done = day in attempts or (room is not None and room.latest is not None)
        return Today(
            now=now,
            timezone=str(calendar.zone),
            today=view,
            state="done" if done else "racing" if room and room.race else "new",
            code=room.code if room else None,
            streak=daily_streak(attempts, day),
            time_limit=DAILY.time_limit,
        )

    return answer(await store.books.read(read))


async def attempt(request: Request) -> Response:
    """The caller's one room for today, however many tabs ask. Joining it starts the attempt."""
    store, player = hub_of(request).store, identified(await identify(request)).id
    calendar = await store.days.calendar()
    daily = calendar.daily(calendar.day_of(await store.now()))
    code = await store.days.room_of(player, daily.day)
    if code is None or await _room(store, code) is None:
        if daily.day in await store.books.read(lambda books: books.attempts(player)):
            raise already_played()
        used = (await store.days.deals()).values()
        drawn = catalogue.draw(DAILY.rules, random.SystemRandom(), avoid=list(used))
        deal = await store.days.settle_deal(daily.day, drawn)
        new = await open_room(
            request, lambda code, c: founding.daily_room(code, player, daily, deal, c)
        )
        code = await store.days.replace_room(player, daily.day, code, new)
        if code != new:
            await store.rooms.delete(new)
    await store.days.open_attempt(daily.day, code)
    return answer(RoomCreated(code))


async def archive(request: Request) -> Response:
    store, viewer = hub_of(request).store, await viewer_of(request)
    query = read_query(request, ArchiveQuery)
    now, calendar, deals = await asyncio.gather(
        store.now(), store.days.calendar(), store.days.deals()
    )
    before = min(query.before or date.max, calendar.day_of(now))
    days = sorted((day for day in deals if day < before), reverse=True)

    async def read(books: Books) -> list[DayView]:
        attempts = await books.attempts(viewer) if viewer else {}
        views = (
            _day(store, books, calendar.daily(day), deals[day], attempts, now)
            for day in days[: query.limit]
        )
        return await asyncio.gather(*views)

    return answer(Archive(await store.books.read(read), more=len(days) > query.limit))


async def _room(store: Store, code: str | None) -> Room | None:
    stored = await store.rooms.load(code) if code else None
    return stored.room if stored else None


async def _day(
    store: Store,
    books: Books,
    daily: Daily,
    deal: int | None,
    attempts: Mapping[date, Attempt],
    now: int,
) -> DayView:
    board, mine = Leaderboard.daily(daily.day), attempts.get(daily.day)
    top = await books.ranking(board, 0, 1)
    rank = await books.rank(board, mine.placing.player) if mine else None
    player = mine.placing.player if mine else None
    sight = await sight_of_day(store, Viewer(player), daily, [player] if player else [], now)
    return DayView(
        day=daily.day,
        ends_at=daily.ends_at,
        opens_at=daily.opens_at,
        deal=deal if sight.deal else None,
        finishers=top.total,
        best=next(iter(await named(store, top.rows)), None),
        result=AttemptView.of(mine, rank) if mine else None,
    )
