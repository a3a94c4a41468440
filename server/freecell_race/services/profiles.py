"""Profiles, head-to-head, and a player's own copy of their data."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import partial

from ..games import game_with_id
from ..phrases import t
from ..protocol.profiles import (
    FormView,
    HeadToHead,
    Meeting,
    PersonalData,
    Profile,
    RaceLine,
    RaceLines,
    RacesQuery,
    RatingPoint,
    RivalView,
    Run,
)
from ..protocol.views import StepView
from ..race.refusal import Refusal
from ..ranking.boards import Leaderboard
from ..ranking.careers import Form, Streak, daily_streak
from ..ranking.entries import Raced
from ..store import Store
from ..store.players import Account
from ..store.results import Books
from ..store.results.books import MOST_RIVALS
from .accounts import account_view
from .limits import DOWNLOADS, Limits
from .pasted_links import without_sentence
from .reports import reports_by

RECENT_RACES = 20
SHOWN_RIVALS = 10

_DOWNLOAD_FORMAT = 1
_RACES_AT_ONCE = 25


async def profile(store: Store, id: str) -> Profile:
    account = await _shown_account(store, id)

    async def read(books: Books) -> Profile:
        forms, streak, rivals, races, total = await asyncio.gather(
            _forms(books, account.id),
            _streak(store, books, account.id),
            _rivals(store, books, account.id, SHOWN_RIVALS),
            store.ledger.races_of(account.id, 0, RECENT_RACES),
            store.ledger.count_races_of(account.id),
        )
        lines = await _lines(books, races, account.id)
        return Profile(account.person, account.created_at, forms, streak, rivals, lines, total)

    return await store.books.read(read)


async def races(store: Store, id: str, query: RacesQuery) -> RaceLines:
    account = await _shown_account(store, id)
    found = await store.ledger.races_of(account.id, query.offset, query.limit)
    lines = await store.books.read(lambda books: _lines(books, found, account.id))
    return RaceLines(lines, await store.ledger.count_races_of(account.id))


async def head_to_head(store: Store, id: str, rival_id: str) -> HeadToHead:
    player, rival = await _shown_account(store, id), await _shown_account(store, rival_id)
    if player.id == rival.id:
        raise Refusal("bad_query", t("A head-to-head needs two different players."))
    shared = await store.ledger.races_between(player.id, rival.id, RECENT_RACES)

    async def read(books: Books) -> HeadToHead:
        ours, theirs = await _lines(books, shared, player.id), await _lines(books, shared, rival.id)
        meetings = list(map(Meeting, ours, theirs))
        return HeadToHead(player.person, await _rival(books, player.id, rival), meetings)

    return await store.books.read(read)


async def personal_data(store: Store, limits: Limits, account: Account) -> PersonalData:
    """Gathers all but the races, which may not fit in memory. `runs` yields those."""
    player = account.id
    await limits.spend(DOWNLOADS, player)

    async def read(books: Books) -> PersonalData:
        return PersonalData(
            format=_DOWNLOAD_FORMAT,
            account=await account_view(store, account),
            forms=await _forms(books, player),
            daily_streak=await _streak(store, books, player),
            rivals=await _rivals(store, books, player, MOST_RIVALS),
            rooms=[
                *await store.directory.visited(player),
                *(await store.directory.streak_rooms(player)).values(),
            ],
            races=[],
            clubs=await store.clubs.joined(player),
            challenges=await store.directory.challenges(player),
            reports=await reports_by(store, player),
        )

    return await store.books.read(read)


async def _shown_account(store: Store, id: str) -> Account:
    account = await store.players.get(without_sentence(id))
    if account is None or account.banned:
        raise Refusal("no_such_player", t("There is no player with that id."))
    return account


async def _forms(books: Books, player: str) -> list[FormView]:
    async def view(game_id: str, form: Form) -> FormView:
        game = game_with_id(game_id)
        rank, chart = await asyncio.gather(
            books.rank(Leaderboard("rating", game), player), books.chart(player, game)
        )
        return FormView.of(game, form, rank, [RatingPoint(*point) for point in chart])

    forms = (await books.career(player)).forms
    views = await asyncio.gather(*map(view, forms, forms.values()))
    return sorted(views, key=lambda each: -each.races)


async def _streak(store: Store, books: Books, player: str) -> Streak:
    attempts, calendar, now = await asyncio.gather(
        books.attempts(player), store.days.calendar(), store.now()
    )
    return daily_streak(attempts, calendar.day_of(now))


async def _rivals(store: Store, books: Books, player: str, most: int) -> list[RivalView]:
    accounts = await store.players.get_many(await books.rivals(player, most))
    shown = [each for each in accounts.values() if not each.banned]
    return await asyncio.gather(*(_rival(books, player, each) for each in shown))


async def _rival(books: Books, player: str, rival: Account) -> RivalView:
    rivalry = await books.rivalry(player, rival.id)
    return RivalView(rival.person, rivalry.races, rivalry.ahead, rivalry.behind)


async def _lines(books: Books, races: Sequence[Raced], player: str) -> list[RaceLine]:
    counted = await books.counted([race.id for race in races])
    return [RaceLine.of(race, player, each) for race, each in zip(races, counted, strict=True)]


async def runs(store: Store, player: str) -> AsyncIterator[Run]:
    """Yields a player's races with their own moves, the latest first."""
    numbers = (await store.ledger.numbers_of(player))[::-1]
    for first in range(0, len(numbers), _RACES_AT_ONCE):
        found = await store.ledger.races(numbers[first : first + _RACES_AT_ONCE])
        lines = await store.books.read(partial(_lines, races=found, player=player))
        records = await asyncio.gather(*(store.records.open(race.id) for race in found))
        for line in lines:
            if stored := records.pop(0):  # Let go at once, with all that it has unpacked.
                race = stored.record([player])
                name = next(result.name for result in race.results if result.player == player)
                yield Run(line, name, list(map(StepView.of, race.steps[player])), race.replay_gone)
