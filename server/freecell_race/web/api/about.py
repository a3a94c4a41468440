"""The route behind "About and privacy"."""

from starlette.requests import Request
from starlette.responses import Response

from ...services.about import about
from ..exchange import answer, services_of
from ..runtime.logs import logs_requests


async def show(request: Request) -> Response:
    """Says who runs this server, and what it keeps for how long."""
    return answer(about(services_of(request).config, logs_requests=logs_requests()))
