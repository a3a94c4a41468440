"""Races that have ended."""

from starlette.requests import Request
from starlette.responses import Response

from ..protocol.http import RaceReport
from ..race.record import RaceRecord
from ..race.refusal import Refusal
from .exchange import answer, hub_of
from .identity import viewer_of


async def show(request: Request) -> Response:
    race = await requested_race(request)
    if await is_secret(request, race) and not await _has_played(request, race):
        raise Refusal("daily_secret", "Play this daily deal first, or come back when it is over.")
    return answer(RaceReport.of(race, await hub_of(request).store.races.counted(race.id)))


async def requested_race(request: Request) -> RaceRecord:
    race = await hub_of(request).store.races.get(request.path_params["id"])
    if race is None:
        raise Refusal("no_such_race", "No race with that id has ended.")
    return race


async def is_secret(request: Request, race: RaceRecord) -> bool:
    """Whether it is a daily deal that someone may still be attempting."""
    store = hub_of(request).store
    if race.day is None:
        return False
    return await store.now() < (await store.days.calendar()).daily(race.day).opens_at


async def _has_played(request: Request, race: RaceRecord) -> bool:
    viewer = await viewer_of(request)
    if viewer is None or viewer in race.steps:
        return viewer is not None
    return race.day in await hub_of(request).store.books.read(lambda books: books.attempts(viewer))
