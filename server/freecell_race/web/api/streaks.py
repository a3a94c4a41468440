"""The caller's solo streaks, and the room in which each goes on."""

from ...protocol.http import RoomCreated
from ...protocol.streaks import StreakCards, StreakGame
from ...race.room import Person
from ...services.askers import Caller
from ...services.services import Services
from ...services.streaks import streaks_of
from .endpoint import endpoint


@endpoint("GET /streaks")
async def browse(services: Services, viewer: str | None) -> StreakCards:
    return StreakCards(await streaks_of(services.store, viewer) if viewer else [])


@endpoint("POST /streaks")
async def play(services: Services, caller: Caller, person: Person, body: StreakGame) -> RoomCreated:
    """Gives the caller's one room for their streak in a game, however many tabs ask."""
    return RoomCreated(await services.new_rooms.for_streak(caller, person.id, body.game))
