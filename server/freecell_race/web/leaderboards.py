"""Leaderboards, a page at a time."""

from typing import get_args

from starlette.requests import Request
from starlette.responses import Response

from ..protocol.http import LeaderboardEntry, LeaderboardPage, LeaderboardQuery
from ..race.leaderboards import BoardName, Leaderboard
from ..race.refusal import Refusal
from .exchange import answer, hub_of, read_query


async def show(request: Request) -> Response:
    hub, name = hub_of(request), request.path_params["name"]
    if name not in get_args(BoardName):
        names = ", ".join(get_args(BoardName))
        raise Refusal("no_such_leaderboard", f"The leaderboards are: {names}.")
    query = read_query(request, LeaderboardQuery)
    if query.deal is not None and name == "wins":
        raise Refusal("bad_query", "Only the time and moves leaderboards are kept for each deal.")
    board = Leaderboard(name, query.rules, query.period, query.deal)
    rows, total = await hub.store.races.ranking(board, hub.clock.now(), query.offset, query.limit)
    people = await hub.store.players.get_many(row.player for row in rows)
    entries = [LeaderboardEntry(row.rank, people[row.player], row.value) for row in rows]
    return answer(LeaderboardPage(entries, total))
