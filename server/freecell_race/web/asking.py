"""Who a request's work is put down to, and the guard on guessing at codes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from starlette.requests import HTTPConnection

from ..race.refusal import Refusal
from ..services.askers import Asker
from ..services.limits import Limit
from .exchange import address_of, services_of
from .identity import viewer_of


async def asker_of(request: HTTPConnection) -> Asker:
    player = None
    with suppress(Refusal):  # A route that needs a name refuses a wrong token itself.
        player = await viewer_of(request)
    return Asker.at(address_of(request), player)


async def spend_share(request: HTTPConnection, limit: Limit) -> None:
    limits = services_of(request).limits
    if limits.enforced:
        await limits.spend_share(limit, await asker_of(request))


@asynccontextmanager
async def guessing(request: HTTPConnection, code: str) -> AsyncIterator[None]:
    """Surrounds the look-up of a room's code or watch key."""
    limits = services_of(request).limits
    asker = await asker_of(request) if limits.enforced else Asker()
    async with limits.guessing(asker, code, partial(_is_known, request, asker.player, code)):
        yield


async def _is_known(request: HTTPConnection, player: str | None, code: str) -> bool:
    """Says whether a room is one that the player has sat in, their own, their club's or public."""
    store = services_of(request).store
    if player and code in await store.directory.named_in(player):
        return True
    stored = await store.rooms.load(code)
    if stored is None:
        return False
    room = stored.room
    if room.owner == player or room.settings.listed or room.mode.gathers_strangers:
        return True
    club = room.fixture.club if room.fixture else code
    return player is not None and club in await store.clubs.joined(player)
