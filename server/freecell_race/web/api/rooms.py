"""Opening rooms, and finding them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import structs
from starlette.requests import Request
from starlette.responses import Response

from ...games import VARIANTS, game_for
from ...phrases import t
from ...protocol.history import RoomCard, RoomCards
from ...protocol.http import RoomCreated, SoloRun
from ...protocol.views import RoomView
from ...race import founding
from ...race.commands import Context, identified
from ...race.ghosts import Rerun
from ...race.refusal import Refusal
from ...race.room import Room
from ...race.settings import Settings, require_deal
from ...race.visibility import Viewer
from ...services.limits import NEW_ROOMS
from ...services.matchmaking import find_quick_match
from ...services.rooms.codes import no_such_room, private_room, read_code
from ...services.secrecy import sight_of_room
from ..asking import guessing, spend_share
from ..exchange import address_of, answer, read_body, services_of
from ..identity import identify, viewer_of
from .races import requested_race, require_ghosts


async def create(request: Request) -> Response:
    hub, host = services_of(request), identified(await identify(request))
    settings = Settings.parse(asked := await read_body(request, dict[str, Any]))
    hub.rules.require_fit_settings(asked)
    code = await open_room(
        request, lambda code, c: founding.friends_room(code, host.id, settings, c)
    )
    await hub.store.directory.note_visit(host.id, code, hub.clock.now())
    return answer(RoomCreated(code), 201)


async def race_ghosts(request: Request) -> Response:
    hub, host = services_of(request), identified(await identify(request))
    stored = await requested_race(request)
    await require_ghosts(request, stored.summary)
    await hub.heavy_work.charge_replay(address_of(request), stored.count_steps())
    race = stored.record()
    await hub.store.records.want_replay(race.id, hub.clock.now())
    code = await open_room(request, lambda code, c: founding.ghosts_room(code, host.id, race, c))
    await hub.names.note_ghosts([each.id for each in Rerun(race).players], code, hub.clock.now())
    return answer(RoomCreated(code), 201)


async def solo_run(request: Request) -> Response:
    player, run = identified(await identify(request)), await read_body(request, SoloRun)
    require_deal(run.game, run.deal, "malformed")
    settings = structs.replace(
        founding.for_game(founding.SOLO, run.game), deal=run.deal, autoplay=run.autoplay
    )
    code = await open_room(
        request, lambda code, c: founding.solo_room(code, player.id, settings, c)
    )
    return answer(RoomCreated(code), 201)


async def quick_match(request: Request) -> Response:
    """The room in which strangers are gathering, or a new one."""
    player = identified(await identify(request)).id
    services_of(request).rules.require_quick_match()
    await refuse_hidden_game(request)
    new = partial(open_room, request, lambda code, c: founding.quick_room(code, player, c))
    code = await find_quick_match(services_of(request).store, player, new)
    return answer(RoomCreated(code))


async def show(request: Request) -> Response:
    return answer(RoomView.of(await requested_room(request)))


async def browse(request: Request) -> Response:
    """The rooms that the caller has sat in, and the listed ones that have someone in them."""
    store, person = services_of(request).store, await identify(request)

    async def rooms(codes: list[str]) -> list[Room]:
        loaded = await asyncio.gather(*map(store.rooms.load, codes))
        found = [stored.room for stored in loaded if stored]
        await request.state.hub.attendance.discount_dead(found)
        return found

    mine = await rooms(await store.directory.visited(person.id)) if person else []
    codes = [] if services_of(request).config.no_listing else await store.directory.listed()
    listed = [RoomCard.of(room) for room in await rooms(codes) if room.settings.listed]
    return answer(
        RoomCards(list(map(RoomCard.of, mine)), [each for each in listed if each.present])
    )


async def refuse_hidden_game(request: Request) -> None:
    """Guards the routes that take no settings, so that nobody asks for Klondike and gets FreeCell.

    Whatever else comes with such a request is ignored.
    """
    asked = [request.query_params.get("variant")]
    with suppress(Refusal):
        asked.append((await read_body(request, dict[str, Any])).get("variant"))
    if any(game_for(variant).hidden for variant in VARIANTS if variant in asked):
        raise Refusal(
            "bad_variant",
            t("Quick match and the daily deal are always FreeCell. Open a room for another game."),
        )


async def requested_room(request: Request) -> Room:
    return await room_with_code(request, request.path_params["code"])


async def room_with_code(request: Request, typed: str) -> Room:
    hub = services_of(request)
    code = read_code(typed)
    async with guessing(request, code):
        stored = await hub.store.rooms.load(code)
        if stored is None:
            raise no_such_room()
    viewer = Viewer(await viewer_of(request) if stored.room.opens_at else None)
    if not (await sight_of_room(hub.store, viewer, stored.room, stored.now)).admitted:
        raise private_room(stored.room)
    return stored.room


async def open_room(request: Request, found: Callable[[str, Context], Room]) -> str:
    hub = services_of(request)
    hub.memory.require_space()
    await spend_share(request, NEW_ROOMS)
    return await hub.referee.open_room(found)
