"""The caller's solo streaks, and the room in which each goes on."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from ...protocol.http import RoomCreated
from ...protocol.streaks import StreakCards, StreakGame
from ...race.commands import identified
from ...services.streaks import room_for_streak, streaks_of
from ..exchange import answer, read_body, services_of
from ..identity import identify, viewer_of
from .rooms import open_room


async def browse(request: Request) -> Response:
    viewer = await viewer_of(request)
    return answer(
        StreakCards(await streaks_of(services_of(request).store, viewer) if viewer else [])
    )


async def play(request: Request) -> Response:
    """The caller's one room for their streak in a game, however many tabs ask."""
    store, player = services_of(request).store, identified(await identify(request)).id
    game = (await read_body(request, StreakGame)).game
    code = await room_for_streak(store, player, game, partial(open_room, request))
    return answer(RoomCreated(code))
