"""Races that have ended."""

from starlette.requests import Request
from starlette.responses import Response

from ..protocol.http import RaceReport
from ..race.record import RaceRecord
from ..race.refusal import Refusal
from .exchange import answer, hub_of


async def show(request: Request) -> Response:
    return answer(RaceReport.of(await requested_race(request)))


async def requested_race(request: Request) -> RaceRecord:
    race = await hub_of(request).store.races.get(request.path_params["id"])
    if race is None:
        raise Refusal("no_such_race", "No race with that id has ended.")
    return race
