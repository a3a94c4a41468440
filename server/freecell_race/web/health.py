"""What a load balancer asks."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from .exchange import hub_of


async def alive(_: Request) -> Response:
    return JSONResponse({"status": "alive"})


async def ready(request: Request) -> Response:
    await hub_of(request).store.now()
    return JSONResponse({"status": "ready"})
