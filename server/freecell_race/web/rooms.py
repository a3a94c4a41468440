"""Opening a room, and looking into one."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from ..hub.codes import no_such_room, read_code
from ..hub.limits import NEW_ROOMS
from ..protocol.http import RoomCreated
from ..protocol.views import RoomView
from ..race.commands import identified
from ..race.settings import Settings
from .exchange import address_of, answer, hub_of, read_body
from .identity import identify


async def create(request: Request) -> Response:
    hub, host = hub_of(request), identified(await identify(request))
    settings = Settings.parse(await read_body(request, dict[str, Any]))
    await hub.limits.spend(NEW_ROOMS, address_of(request))
    return answer(RoomCreated(await hub.referee.open_room(host.id, settings)), 201)


async def show(request: Request) -> Response:
    stored = await hub_of(request).store.rooms.load(read_code(request.path_params["code"]))
    if stored is None:
        raise no_such_room()
    return answer(RoomView.of(stored.room))
