"""Clubs. Whatever changes one answers with its page."""

from starlette.requests import Request
from starlette.responses import Response

from ...protocol.clubs import (
    ClubPage,
    NewDescription,
    NewPlan,
    NewRole,
    NewSeason,
    NewWebhook,
    NextEvenings,
    Voiding,
)
from ...protocol.http import RoomCreated
from ...race.room import Person
from ...services.askers import Caller
from ...services.clubs.calendar_file import calendar_file
from ...services.services import Services
from ..exchange import as_file
from .endpoint import endpoint
from .spreadsheets import csv_file
from .table_rows import evening_rows, season_rows


@endpoint("GET /me/evenings")
async def my_evenings(services: Services, caller: Caller) -> NextEvenings:
    return await services.clubs.upcoming_for(caller)


@endpoint("GET /clubs/{code}")
async def show(services: Services, caller: Caller, code: str) -> ClubPage:
    return await services.clubs.page(await services.clubs.find(caller, code), await caller.viewer())


@endpoint("GET /clubs/{code}/next")
async def upcoming(services: Services, caller: Caller, code: str) -> NextEvenings:
    return await services.clubs.upcoming(caller, code)


@endpoint("GET /clubs/{code}/calendar.ics", "text/calendar")
async def calendar(request: Request, services: Services, caller: Caller, code: str) -> Response:
    draft = await services.clubs.find(caller, code)
    root = request.state.site.invitation_for(request)
    file = calendar_file(draft, f"{root}r/{draft.club.code}/club")
    return as_file(Response(file, media_type="text/calendar"), "freecell-race-club.ics")


@endpoint("GET /clubs/{code}/evenings/{id}/table.csv", "text/csv")
async def export_evening(services: Services, caller: Caller, code: str, id: str) -> Response:
    club = await services.clubs.as_it_stands(caller, code)
    return csv_file("freecell-race-evening", evening_rows(await club.evening(services.store, id)))


@endpoint("GET /clubs/{code}/seasons/{id}/table.csv", "text/csv")
async def export_season(services: Services, caller: Caller, code: str, id: str) -> Response:
    club = await services.clubs.as_it_stands(caller, code)
    return csv_file("freecell-race-season", season_rows(await club.season(services.store, id)))


@endpoint("POST /clubs/{code}/entry")
async def enter(services: Services, caller: Caller, person: Person, code: str) -> RoomCreated:
    return RoomCreated(await services.club_actions(caller, person.id, code).enter_evening())


@endpoint("PATCH /clubs/{code}")
async def describe(
    services: Services, caller: Caller, person: Person, code: str, body: NewDescription
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).describe(body.description)


@endpoint("POST /clubs/{code}/members")
async def join(services: Services, caller: Caller, person: Person, code: str) -> ClubPage:
    return await services.club_actions(caller, person.id, code).join()


@endpoint("PATCH /clubs/{code}/members/{player}")
async def appoint(
    services: Services, caller: Caller, person: Person, code: str, player: str, body: NewRole
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).appoint(player, cohost=body.cohost)


@endpoint("DELETE /clubs/{code}/members/{player}")
async def remove_member(
    services: Services, caller: Caller, person: Person, code: str, player: str
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).remove(player)


@endpoint("POST /clubs/{code}/plans", creates=True)
async def add_plan(
    services: Services, caller: Caller, person: Person, code: str, body: NewPlan
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).set_plan(body)


@endpoint("PUT /clubs/{code}/plans/{id}")
async def change_plan(
    services: Services, caller: Caller, person: Person, code: str, id: str, body: NewPlan
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).set_plan(body, id)


@endpoint("POST /clubs/{code}/plans/{id}/skip")
async def skip_evening(
    services: Services, caller: Caller, person: Person, code: str, id: str
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).skip_evening(id)


@endpoint("DELETE /clubs/{code}/plans/{id}")
async def cancel_plan(
    services: Services, caller: Caller, person: Person, code: str, id: str
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).cancel_plan(id)


@endpoint("PATCH /clubs/{code}/evenings/{id}")
async def void_evening(
    services: Services, caller: Caller, person: Person, code: str, id: str, body: Voiding
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).void_evening(id, voided=body.voided)


@endpoint("POST /clubs/{code}/seasons", creates=True)
async def add_season(
    services: Services, caller: Caller, person: Person, code: str, body: NewSeason
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).set_season(body)


@endpoint("PUT /clubs/{code}/seasons/{id}")
async def change_season(
    services: Services, caller: Caller, person: Person, code: str, id: str, body: NewSeason
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).set_season(body, id)


@endpoint("POST /clubs/{code}/seasons/{id}/final")
async def hold_final(
    services: Services, caller: Caller, person: Person, code: str, id: str
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).hold_final(id)


@endpoint("DELETE /clubs/{code}/seasons/{id}/final")
async def skip_final(
    services: Services, caller: Caller, person: Person, code: str, id: str
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).skip_final(id)


@endpoint("DELETE /clubs/{code}/seasons/{id}")
async def delete_season(
    services: Services, caller: Caller, person: Person, code: str, id: str
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).delete_season(id)


@endpoint("PUT /clubs/{code}/webhook")
async def set_webhook(
    services: Services, caller: Caller, person: Person, code: str, body: NewWebhook
) -> ClubPage:
    return await services.club_actions(caller, person.id, code).set_webhook(body)


@endpoint("DELETE /clubs/{code}/webhook")
async def drop_webhook(services: Services, caller: Caller, person: Person, code: str) -> ClubPage:
    return await services.club_actions(caller, person.id, code).drop_webhook()
