"""The daily deal and its archive."""

from starlette.requests import Request

from ...protocol.http import RoomCreated
from ...protocol.leaderboards import Archive, ArchiveQuery, Today
from ...race.room import Person
from ...services import daily_results
from ...services.askers import Caller
from ...services.services import Services
from .endpoint import endpoint
from .freecell_only import refuse_hidden_game


@endpoint("GET /daily")
async def show(services: Services, viewer: str | None) -> Today:
    return await daily_results.today(services.store, viewer)


@endpoint("POST /daily")
async def attempt(
    request: Request, services: Services, caller: Caller, person: Person
) -> RoomCreated:
    """Gives the caller's one room for today. Joining it starts the attempt."""
    await refuse_hidden_game(request)
    return RoomCreated(await services.new_rooms.for_daily_deal(caller, person.id))


@endpoint("GET /daily/archive")
async def archive(services: Services, viewer: str | None, query: ArchiveQuery) -> Archive:
    return await daily_results.archive(services.store, viewer, query)
