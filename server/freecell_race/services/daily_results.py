"""How today's daily deal stands, and how the earlier ones ended."""

import asyncio
from collections.abc import Mapping
from datetime import date

from ..protocol.leaderboards import Archive, ArchiveQuery, AttemptView, DayView, Today, Yesterday
from ..race.daily import DAILY, Daily
from ..race.visibility import Viewer
from ..ranking.boards import Leaderboard
from ..ranking.calendar import ONE_DAY
from ..ranking.careers import Attempt, daily_streak
from ..store import Store
from ..store.results import Books
from .daily_attempts import room_of_attempt
from .leaderboards import named
from .secrecy import sight_of_day


async def today(store: Store, viewer: str | None) -> Today:
    now, calendar, deals = await asyncio.gather(
        store.now(), store.days.calendar(), store.days.deals()
    )
    day = calendar.day_of(now)
    before = calendar.daily(day - ONE_DAY)
    room, earlier = await asyncio.gather(
        room_of_attempt(store, viewer, day), room_of_attempt(store, viewer, before.day)
    )

    async def read(books: Books) -> Today:
        attempts = await books.attempts(viewer) if viewer else {}
        view = await _day(store, books, calendar.daily(day), deals.get(day), attempts, now)
        done = day in attempts or (room is not None and room.latest is not None)
        yesterday = None
        if earlier and (earlier.is_under_way or (earlier.latest and now < before.opens_at)):
            late = await _day(store, books, before, deals.get(before.day), attempts, now)
            yesterday = Yesterday(late, earlier.code)
        return Today(
            now=now,
            timezone=str(calendar.zone),
            today=view,
            state="done" if done else "racing" if room and room.race else "new",
            code=room.code if room else None,
            streak=daily_streak(attempts, day),
            time_limit=DAILY.time_limit,
            yesterday=yesterday,
        )

    return await store.books.read(read)


async def archive(store: Store, viewer: str | None, query: ArchiveQuery) -> Archive:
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

    return Archive(await store.books.read(read), more=len(days) > query.limit)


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
