"""Profiles, head-to-head, and a player's own copy of their data."""

from starlette.responses import Response

from ...protocol.profiles import HeadToHead, PersonalData, Profile, RaceLines, RacesQuery
from ...services import profiles
from ...services.services import Services
from ...store.players import Account
from ..exchange import as_file
from .endpoint import endpoint
from .long_answers import answer_with_rows


@endpoint("GET /players/{id}")
async def show(services: Services, id: str) -> Profile:
    return await profiles.profile(services.store, id)


@endpoint("GET /players/{id}/races")
async def races(services: Services, id: str, query: RacesQuery) -> RaceLines:
    return await profiles.races(services.store, id, query)


@endpoint("GET /players/{id}/rivals/{rival}")
async def head_to_head(services: Services, id: str, rival: str) -> HeadToHead:
    return await profiles.head_to_head(services.store, id, rival)


@endpoint("GET /me/data", PersonalData)
async def download(services: Services, account: Account, protocol: int) -> Response:
    data = await profiles.personal_data(services.store, services.limits, account)
    runs = profiles.runs(services.store, account.id)
    return as_file(await answer_with_rows(protocol, data, "races", runs), "freecell-race-data.json")
