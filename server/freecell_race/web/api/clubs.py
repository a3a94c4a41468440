"""Clubs. Whatever changes one answers with its page."""

from datetime import datetime
from zoneinfo import ZoneInfo

from starlette.requests import Request
from starlette.responses import Response

from ...protocol.clubs import NewDescription, NewPlan, NewRole, NewSeason, NewWebhook, Voiding
from ...protocol.http import RoomCreated
from ...race.commands import identified
from ...services.clubs import planning
from ...services.clubs.calendar_file import calendar_file
from ...services.clubs.changing import Draft, change_club, read_club
from ...services.clubs.reading import ClubNow, clubs_of, upcoming_in
from ...services.limits import CLUB_CHANGES, NEW_CHALLENGES, TABLES
from ...services.rooms.codes import read_code
from ..asking import guessing, spend_share
from ..exchange import answer, as_file, read_body, services_of
from ..identity import identify, viewer_of
from .spreadsheets import as_text, csv_file


async def show(request: Request) -> Response:
    return await _page(request, await _requested(request))


async def upcoming(request: Request) -> Response:
    club = await _as_it_stands(request)
    return answer(upcoming_in([club], await viewer_of(request), club.draft.now))


async def my_evenings(request: Request) -> Response:
    await spend_share(request, TABLES)
    store, viewer = services_of(request).store, await viewer_of(request)
    clubs = await clubs_of(store, viewer) if viewer else []
    return answer(upcoming_in(clubs, viewer, await store.now()))


async def describe(request: Request) -> Response:
    text = (await read_body(request, NewDescription)).description
    services_of(request).rules.require_fit_words(text, "bad_description")
    return await _as_host(request, lambda draft: draft.club.describe(text))


async def join(request: Request) -> Response:
    code, player = await _acting(request)
    return await _page(request, await services_of(request).members.join(code, player))


async def enter(request: Request) -> Response:
    code, player = await _acting(request)
    return answer(RoomCreated(await services_of(request).members.enter_evening(code, player)))


async def remove_member(request: Request) -> Response:
    (code, by), player = await _acting(request), request.path_params["player"]
    return await _page(request, await services_of(request).members.remove(code, player, by=by))


async def appoint(request: Request) -> Response:
    (code, by), player = await _acting(request), request.path_params["player"]
    cohost = (await read_body(request, NewRole)).cohost
    members = services_of(request).members
    return await _page(request, await members.appoint(code, player, cohost=cohost, by=by))


async def add_plan(request: Request) -> Response:
    services_of(
        request
    ).memory.require_space()  # What is planned will start, however full Redis is.
    return await _as_host(request, planning.set_plan(await _plan(request)), 201)


async def change_plan(request: Request) -> Response:
    return await _as_host(request, planning.set_plan(await _plan(request), _id(request)))


async def cancel_plan(request: Request) -> Response:
    return await _as_host(request, lambda draft: draft.club.cancel_plan(_id(request)))


async def skip_evening(request: Request) -> Response:
    return await _as_host(request, lambda draft: draft.club.pass_over(_id(request)))


async def void_evening(request: Request) -> Response:
    voided = (await read_body(request, Voiding)).voided
    return await _as_host(request, lambda draft: draft.club.void(_id(request), voided=voided))


async def add_season(request: Request) -> Response:
    return await _as_host(request, planning.set_season(await _asked_season(request)), 201)


async def change_season(request: Request) -> Response:
    asked = await _asked_season(request)
    return await _as_host(request, planning.set_season(asked, _id(request)))


async def delete_season(request: Request) -> Response:
    return await _as_host(request, lambda draft: draft.club.drop_season(_id(request)))


async def hold_final(request: Request) -> Response:
    code, host = await _acting(request)
    return await _page(request, await services_of(request).finals.hold(code, _id(request), by=host))


async def skip_final(request: Request) -> Response:
    code, host = await _acting(request)
    return await _page(request, await services_of(request).finals.skip(code, _id(request), by=host))


async def set_webhook(request: Request) -> Response:
    asked, prefixes = (
        await read_body(request, NewWebhook),
        services_of(request).config.webhook_prefixes,
    )
    return await _as_host(request, planning.set_webhook(asked, prefixes))


async def drop_webhook(request: Request) -> Response:
    return await _as_host(request, planning.drop_webhook)


async def calendar(request: Request) -> Response:
    draft = await _requested(request)
    root = request.state.site.invitation_for(request)
    file = calendar_file(draft, f"{root}r/{draft.club.code}/club")
    return as_file(Response(file, media_type="text/calendar"), "freecell-race-club.ics")


async def export_evening(request: Request) -> Response:
    evening = await (await _as_it_stands(request)).evening(services_of(request).store, _id(request))
    rows = [[x.place, as_text(x.name), x.points, "Late" if x.late else None] for x in evening.table]
    return csv_file("freecell-race-evening", [["Place", "Name", "Points", "Late"], *rows])


async def export_season(request: Request) -> Response:
    season = await (await _as_it_stands(request)).season(services_of(request).store, _id(request))
    zone, champions = ZoneInfo(season.zone), {each.id for each in season.champions}
    starts = [f"{datetime.fromtimestamp(at / 1000, zone):%Y-%m-%d %H:%M}" for at in season.evenings]
    rows: list[list[object]] = [["Place", "Name", "Points", "Played", "Wins", "Title", *starts]]
    for line in season.table:
        played = sum(points is not None for points in line.evenings)
        title = "Champion" if line.player in champions else None
        totals = [line.points, played, line.wins, title]
        rows.append([line.place, as_text(line.name), *totals, *line.evenings])
    return csv_file("freecell-race-season", rows)


def _id(request: Request) -> str:
    return str(request.path_params["id"])


async def _plan(request: Request) -> NewPlan:
    """Charges for the challenge and the room that the planned evening will make."""
    asked = await read_body(request, NewPlan)
    await spend_share(request, NEW_CHALLENGES)
    return asked


async def _asked_season(request: Request) -> NewSeason:
    asked = await read_body(request, NewSeason)
    services_of(request).rules.require_fit_words(asked.name, "bad_season_name")
    return asked


async def _requested(request: Request) -> Draft:
    code = read_code(request.path_params["code"])
    await spend_share(request, TABLES)
    async with guessing(request, code):
        return await read_club(services_of(request).store, code)


async def _as_it_stands(request: Request) -> ClubNow:
    return await ClubNow.of(services_of(request).store, await _requested(request))


async def _acting(request: Request) -> tuple[str, str]:
    """Returns the club's code and the caller's id, for a request that changes something."""
    player = identified(await identify(request)).id
    await spend_share(request, CLUB_CHANGES)
    return (await _requested(request)).club.code, player


async def _as_host(request: Request, change: planning.Change, status: int = 200) -> Response:
    code, host = await _acting(request)
    return await _page(
        request, await change_club(services_of(request).store, code, change, by=host), status
    )


async def _page(request: Request, draft: Draft, status: int = 200) -> Response:
    hub = services_of(request)
    club, may_post = await ClubNow.of(hub.store, draft), bool(hub.config.webhook_prefixes)
    return answer(await club.page(hub.store, await viewer_of(request), may_post=may_post), status)
