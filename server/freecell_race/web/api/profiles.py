"""Profiles, head-to-head, and a player's own copy of their data."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from ...games import game_with_id
from ...phrases import t
from ...protocol.profiles import (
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
from ...protocol.versions import declared_protocol
from ...protocol.views import StepView
from ...race.commands import identified
from ...race.refusal import Refusal
from ...ranking.boards import Leaderboard
from ...ranking.careers import Form, Streak, daily_streak
from ...ranking.entries import Raced
from ...services.limits import Limit
from ...services.reports import reports_by
from ...services.rooms.codes import without_sentence
from ...store import Store
from ...store.players import Account
from ...store.results import Books
from ...store.results.books import MOST_RIVALS
from ..exchange import answer, as_file, read_query, services_of
from ..identity import account_of
from .long_answers import answer_with_rows
from .players import account_view

RECENT_RACES = 20
SHOWN_RIVALS = 10
DOWNLOADS = Limit("downloads", 5, 600, "downloads of your data")

_DOWNLOAD_FORMAT = 1
_RACES_AT_ONCE = 25


async def show(request: Request) -> Response:
    store, account = services_of(request).store, await _requested(request, "id")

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

    return answer(await store.books.read(read))


async def races(request: Request) -> Response:
    store, account = services_of(request).store, await _requested(request, "id")
    query = read_query(request, RacesQuery)
    found = await store.ledger.races_of(account.id, query.offset, query.limit)
    lines = await store.books.read(lambda books: _lines(books, found, account.id))
    return answer(RaceLines(lines, await store.ledger.count_races_of(account.id)))


async def head_to_head(request: Request) -> Response:
    store = services_of(request).store
    player, rival = await _requested(request, "id"), await _requested(request, "rival")
    if player.id == rival.id:
        raise Refusal("bad_query", t("A head-to-head needs two different players."))
    shared = await store.ledger.races_between(player.id, rival.id, RECENT_RACES)

    async def read(books: Books) -> HeadToHead:
        ours, theirs = await _lines(books, shared, player.id), await _lines(books, shared, rival.id)
        meetings = list(map(Meeting, ours, theirs))
        return HeadToHead(player.person, await _rival(books, player.id, rival), meetings)

    return answer(await store.books.read(read))


async def download(request: Request) -> Response:
    hub, account = services_of(request), identified(await account_of(request))
    store, player = hub.store, account.id
    await hub.limits.spend(DOWNLOADS, player)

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

    data, protocol = await store.books.read(read), declared_protocol(request.query_params)
    file = await answer_with_rows(protocol, data, "races", _runs(store, player))
    return as_file(file, "freecell-race-data.json")


async def _requested(request: Request, parameter: str) -> Account:
    account = await services_of(request).store.players.get(
        without_sentence(request.path_params[parameter])
    )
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


async def _runs(store: Store, player: str) -> AsyncIterator[Run]:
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
