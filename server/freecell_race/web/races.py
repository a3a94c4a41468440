"""Races that have ended."""

from starlette.requests import Request
from starlette.responses import Response

from ..protocol.http import RaceReport
from ..race.record import RaceRecord
from ..race.refusal import Refusal
from ..race.visibility import Sight, Viewer
from ..services.secrecy import sight_of_race
from .exchange import answer, hub_of
from .identity import viewer_of


async def show(request: Request) -> Response:
    race = await requested_race(request)
    if not (await sight_of(request, race)).admitted:
        raise Refusal("daily_secret", "Play this daily deal first, or come back when it is over.")
    return answer(RaceReport.of(race, await hub_of(request).store.races.counted(race.id)))


async def requested_race(request: Request) -> RaceRecord:
    race = await hub_of(request).store.races.get(request.path_params["id"])
    if race is None:
        raise Refusal("no_such_race", "No race with that id has ended.")
    return race


async def sight_of(request: Request, race: RaceRecord) -> Sight:
    # An ordinary race is the same for everyone, and is read without looking the caller up.
    viewer = Viewer(await viewer_of(request) if race.day else None)
    return await sight_of_race(hub_of(request).store, viewer, race)
