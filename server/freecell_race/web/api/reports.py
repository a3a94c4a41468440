"""Reporting a name, a room, a challenge or a message to the operator."""

from starlette.requests import Request

from ...protocol.reports import NewReport
from ...services.askers import Caller
from ...services.reports import take_report
from ...services.services import Services
from ..identity import identify
from .endpoint import endpoint


@endpoint("POST /reports")
async def create(request: Request, services: Services, caller: Caller, body: NewReport) -> None:
    """Needs no name, since a visitor sees listed rooms and leaderboards before giving one."""
    person = await identify(request)
    by = person.id if person else None
    await take_report(services.store, services.rooms, services.limits, caller, body, by)
