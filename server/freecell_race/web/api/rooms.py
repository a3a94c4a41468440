"""Opening rooms, and finding them."""

from starlette.requests import Request

from ...protocol.history import RoomCards
from ...protocol.http import RoomCreated, SoloRun
from ...protocol.views import RoomView
from ...race.room import Person
from ...race.settings import Settings
from ...services.askers import Caller
from ...services.services import Services
from ..identity import identify
from .endpoint import endpoint
from .freecell_only import refuse_hidden_game


@endpoint("GET /rooms")
async def browse(request: Request, services: Services) -> RoomCards:
    person = await identify(request)
    return await services.rooms.browse(person.id if person else None)


@endpoint("POST /rooms", creates=True)
async def create(services: Services, caller: Caller, person: Person, body: Settings) -> RoomCreated:
    return RoomCreated(await services.new_rooms.for_friends(caller, person.id, body))


@endpoint("GET /rooms/{code}")
async def show(services: Services, caller: Caller, code: str) -> RoomView:
    return RoomView.of(await services.rooms.find(caller, code))


@endpoint("POST /solo", creates=True)
async def solo_run(
    services: Services, caller: Caller, person: Person, body: SoloRun
) -> RoomCreated:
    return RoomCreated(await services.new_rooms.for_timed_run(caller, person.id, body))


@endpoint("POST /quick-match")
async def quick_match(
    request: Request, services: Services, caller: Caller, person: Person
) -> RoomCreated:
    """Gives the room in which strangers are gathering, or a new one."""
    await refuse_hidden_game(request)
    return RoomCreated(await services.new_rooms.for_quick_match(caller, person.id))


@endpoint("POST /races/{id}/ghosts", creates=True)
async def race_ghosts(services: Services, caller: Caller, person: Person, id: str) -> RoomCreated:
    race = await services.races.to_run_again(caller, id)
    return RoomCreated(await services.new_rooms.with_ghosts(caller, person.id, race))
