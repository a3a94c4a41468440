"""Leaderboards, a page at a time."""

from ...protocol.leaderboards import BoardCards, BoardCardsQuery, LeaderboardPage, LeaderboardQuery
from ...services import leaderboards
from ...services.askers import Caller
from ...services.services import Services
from .endpoint import endpoint


@endpoint("GET /leaderboards")
async def browse(services: Services, query: BoardCardsQuery) -> BoardCards:
    return await leaderboards.cards(services.store, query.deal)


@endpoint("GET /leaderboards/{name}")
async def show(
    services: Services, caller: Caller, name: str, query: LeaderboardQuery
) -> LeaderboardPage | None:
    return await leaderboards.page(services.store, caller, name, query)
