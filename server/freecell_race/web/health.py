"""What a load balancer asks."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from .exchange import services_of


async def alive(_: Request) -> Response:
    return JSONResponse({"status": "alive"})


async def ready(request: Request) -> Response:
    """Asks what the hub's sweep asks, which reaches every node and fails while Redis is full."""
    await services_of(request).store.rooms.due()
    return JSONResponse({"status": "ready"})
