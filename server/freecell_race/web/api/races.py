"""Races that have ended."""

from msgspec import Raw

from ...protocol.http import RaceReport, ReportQuery
from ...protocol.invitations import InvitationQuery, RaceInvitation
from ...services.askers import Caller
from ...services.services import Services
from .endpoint import endpoint


@endpoint("GET /races/{id}")
async def show(services: Services, caller: Caller, id: str, query: ReportQuery) -> RaceReport | Raw:
    return await services.races.report(caller, id, query)


@endpoint("GET /races/{id}/invitation")
async def invitation(
    services: Services, caller: Caller, id: str, query: InvitationQuery
) -> RaceInvitation:
    return await services.races.invitation(caller, id, query.by)
