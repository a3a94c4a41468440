"""The app and its routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount, Route

from .. import bundled
from ..hub import Hub
from . import health
from .api import API
from .assets import Assets
from .errors import HANDLERS
from .guard import Guard
from .pages import Pages


def create_app(redis_url: str, *, rate_limits: bool = True) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, Hub]]:
        async with Hub.running(redis_url, rate_limits=rate_limits) as hub:
            yield {"hub": hub}

    assets = Assets(bundled.CLIENT)
    return Starlette(
        routes=[
            Route("/healthz", health.alive),
            Route("/readyz", health.ready),
            Mount("/api/v1", routes=API),
            Route("/static/{fingerprint}/{path:path}", assets.serve),
            *Pages(assets).routes(),
        ],
        middleware=[Middleware(Guard)],
        exception_handlers=HANDLERS,
        lifespan=lifespan,
    )
