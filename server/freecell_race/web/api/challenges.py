"""Challenges: making one, reading its table, and beginning an attempt."""

from ...protocol.challenges import ChallengeCards, ChallengeCreated, ChallengeView, NewChallenge
from ...protocol.http import RoomCreated
from ...race.room import Person
from ...services.askers import Caller
from ...services.services import Services
from .endpoint import endpoint


@endpoint("GET /challenges")
async def browse(services: Services, caller: Caller) -> ChallengeCards:
    return await services.challenges.browse(caller)


@endpoint("POST /challenges", creates=True)
async def create(
    services: Services, caller: Caller, person: Person, body: NewChallenge
) -> ChallengeCreated:
    return ChallengeCreated(await services.challenges.create(caller, person.id, body))


@endpoint("GET /challenges/{id}")
async def show(services: Services, caller: Caller, id: str) -> ChallengeView:
    return (await services.challenges.read(caller, id)).view(await caller.viewer())


@endpoint("POST /challenges/{id}/attempts")
async def attempt(services: Services, caller: Caller, person: Person, id: str) -> RoomCreated:
    """Gives the caller's one room for their next round. Joining it starts the attempt."""
    return RoomCreated(await services.challenges.attempt(caller, person.id, id))
