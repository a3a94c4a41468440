"""Challenges: making one, reading its table, and beginning an attempt."""

from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from ...challenges.challenge import Challenge
from ...protocol.challenges import ChallengeCards, ChallengeCreated
from ...protocol.http import RoomCreated
from ...race.commands import identified
from ...services.challenge_tables import ChallengeTable, challenges_of
from ...services.limits import NEW_CHALLENGES, TABLES
from ...services.rooms.codes import without_sentence
from ...store import keys
from ..asking import asker_of, spend_share
from ..exchange import answer, read_body, services_of
from ..identity import identify, viewer_of
from .rooms import open_room


async def create(request: Request) -> Response:
    hub, player = services_of(request), identified(await identify(request))
    fields = await read_body(request, dict[str, Any])
    challenge = Challenge.parse(keys.new_challenge_id(), player.id, fields, await hub.store.now())
    hub.rules.require_fit_settings({"name": challenge.settings.name})
    hub.memory.require_space()  # Or its link would be shared, and nobody could play.
    await spend_share(request, NEW_CHALLENGES)
    await hub.attempts.create(challenge, await asker_of(request))
    return answer(ChallengeCreated(challenge.id), 201)


async def show(request: Request) -> Response:
    return answer((await requested_challenge(request)).view(await viewer_of(request)))


async def browse(request: Request) -> Response:
    await spend_share(request, TABLES)
    viewer = await viewer_of(request)
    cards = await challenges_of(services_of(request).store, viewer) if viewer else []
    return answer(ChallengeCards(cards))


async def attempt(request: Request) -> Response:
    """Gives the caller's one room for their next round. Joining it starts the attempt."""
    hub, player = services_of(request), identified(await identify(request))
    await spend_share(request, TABLES)
    opener, asker = partial(open_room, request), await asker_of(request)
    code = await hub.attempts.room_for(_id(request), player.id, opener, asker)
    return answer(RoomCreated(code))


async def requested_challenge(request: Request) -> ChallengeTable:
    await spend_share(request, TABLES)
    return await ChallengeTable.read(services_of(request).store, _id(request))


def _id(request: Request) -> str:
    return without_sentence(request.path_params["id"])
