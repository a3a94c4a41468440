"""Leaderboards, a page at a time."""

import asyncio
from collections.abc import Sequence
from datetime import date

from ..games import GameType
from ..phrases import shown_as, t
from ..protocol.leaderboards import (
    BoardCard,
    BoardCards,
    LeaderboardEntry,
    LeaderboardPage,
    LeaderboardQuery,
)
from ..race.commands import identified
from ..race.refusal import Refusal
from ..race.renaming import DELETED
from ..race.room import Person
from ..race.settings import require_deal
from ..ranking.boards import BOARD_NAMES, KEPT_FOR_EACH_DEAL, SOLO_BOARDS, BoardName, Leaderboard
from ..ranking.calendar import PERIODS, Period, Span
from ..store import Store
from ..store.results import Books, Ranked, Ranking
from .askers import Caller


async def page(
    store: Store, caller: Caller, asked: str, query: LeaderboardQuery
) -> LeaderboardPage | None:
    """Returns None if nothing has changed since the version that the caller shows."""
    name = next((each for each in BOARD_NAMES if each == asked), None)
    if name is None:
        raise Refusal(
            "no_such_leaderboard",
            shown_as(
                f"The leaderboards are: {', '.join(BOARD_NAMES)}.",
                t("There is no such leaderboard."),
            ),
        )
    require_deal(query.game, query.deal, "bad_query")
    if query.deal is not None and name not in KEPT_FOR_EACH_DEAL:
        raise Refusal(
            "bad_query", t("Only the time and moves leaderboards are kept for each deal.")
        )
    if query.day is not None and name != "daily":
        raise Refusal("bad_query", t("Only the daily leaderboard is kept for past days."))
    now, calendar = await asyncio.gather(store.now(), store.days.calendar())
    today = calendar.day_of(now)
    day, period = query.day or today, _period_of(name, query.period)
    board = _board(name, query.game, period, day, query.deal)

    async def read(books: Books) -> LeaderboardPage | None:
        if query.since == (version := _version(books, today)):
            return None
        viewer = await caller.viewer()
        ranking = await _ranking(books, board, query, viewer)
        entries, around = await asyncio.gather(
            named(store, ranking.rows), named(store, ranking.around)
        )
        return LeaderboardPage(
            entries=entries,
            total=ranking.total,
            me=next((entry for entry in around if entry.player.id == viewer), None),
            around=around,
            resets_at=calendar.end_of(period, day) if day == today else None,
            timezone=str(calendar.zone),
            version=version,
        )

    return await store.books.read(read)


async def cards(store: Store, deal: int | None) -> BoardCards:
    """Lists the leaderboards that have someone on them, or those of one deal."""
    now, calendar = await asyncio.gather(store.now(), store.days.calendar())
    today = calendar.day_of(now)

    async def card(books: Books, name: BoardName, game: GameType, period: Period) -> BoardCard:
        total = await books.size(_board(name, game, period, today, deal))
        return BoardCard(name, game.variant, game.cells, period, total)

    async def read(books: Books) -> BoardCards:
        every = [
            card(books, name, game, period)
            for game in await books.games_played()
            for name in (KEPT_FOR_EACH_DEAL if deal else BOARD_NAMES)
            for period in PERIODS
            if period == _period_of(name, period)
        ]
        return BoardCards(
            boards=[each for each in await asyncio.gather(*every) if each.total],
            timezone=str(calendar.zone),
            day_ends_at=calendar.end_of("day", today),
            week_ends_at=calendar.end_of("week", today),
            version=_version(books, today),
        )

    return await store.books.read(read)


async def named(store: Store, rows: Sequence[Ranked]) -> list[LeaderboardEntry]:
    accounts = await store.players.get_many(row.player for row in rows)

    def person(player: str) -> Person:
        return accounts[player].person if player in accounts else Person(player, DELETED)

    return [
        LeaderboardEntry(row.rank, person(row.player), row.value, row.race, row.provisional)
        for row in rows
    ]


def _period_of(name: BoardName, asked: Period) -> Period:
    """Returns the period asked for, unless the board is kept for only one."""
    return "day" if name == "daily" else "all" if name in SOLO_BOARDS else asked


def _board(
    name: BoardName, game: GameType, period: Period, day: date, deal: int | None = None
) -> Leaderboard:
    if name == "daily":
        return Leaderboard.daily(day, game)
    return Leaderboard(name, game, Span.of(period, day), deal)


def _version(books: Books, today: date) -> str:
    return f"{books.version}.{today:%Y%m%d}"


async def _ranking(
    books: Books, board: Leaderboard, query: LeaderboardQuery, viewer: str | None
) -> Ranking:
    if query.among == "rivals":
        return await books.ranking_of_rivals(board, query.offset, query.limit, identified(viewer))
    return await books.ranking(board, query.offset, query.limit, viewer)
