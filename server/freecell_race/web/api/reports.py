"""Reporting a name, a room, a challenge or a message to the operator."""

from starlette.requests import Request
from starlette.responses import Response

from ...protocol.reports import NewReport
from ...services import reports
from ...services.limits import Limit, busy_address
from ..asking import spend_share
from ..exchange import no_content, read_body, services_of
from ..identity import identify
from .rooms import room_with_code

REPORTS = Limit("reports", 60, 3600, "reports from one address", busy_address, each=15)


async def create(request: Request) -> Response:
    """Needs no name, since a visitor sees listed rooms and leaderboards before giving one."""
    hub, person = services_of(request), await identify(request)
    asked, by = await read_body(request, NewReport), person.id if person else None
    await spend_share(request, REPORTS)
    if asked.kind == "name":
        await reports.report_name(hub.store, asked, by)
    elif asked.kind == "challenge":
        await reports.report_challenge(hub.store, asked, by)
    else:
        report = reports.report_room if asked.kind == "room" else reports.report_message
        await report(hub.store, await room_with_code(request, asked.room), asked, by)
    return no_content()
