"""The app and its routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount, Route

from .. import bundled
from ..clubs.news import News
from ..hub import Hub
from ..services.clubs.posting import Poster
from . import api, health
from .access_gate import AccessGate
from .errors import HANDLERS
from .guard import Guard
from .runtime.garbage import collect_as_memory_grows
from .runtime.logs import RequestLog
from .site import Site, unfurling
from .site.access_form import AccessForm
from .site.assets import Assets
from .site.installing import Installing
from .site.pages import Pages


def create_app(site: Site) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, object]]:
        limited = not site.config.no_rate_limits
        async with Hub.running(site.redis_url, rate_limits=limited, config=site.config) as hub:
            hub.chores.repeat(0, lambda: collect_as_memory_grows(hub.attendance.count_sockets))
            prefixes, translate = site.config.webhook_prefixes, assets.languages.say
            root = site.public_url and site.invitation(site.public_url)
            hub.services.jobs.handle(News, Poster(hub.store, prefixes, translate, root).post)
            yield {"hub": hub, "site": site}

    assets = Assets(bundled.CLIENT)
    middleware = [Middleware(RequestLog), Middleware(Guard, site.public_url)]
    if code := site.config.access_code:
        middleware.append(Middleware(AccessGate, code, AccessForm(assets)))
    return Starlette(
        routes=[
            Route("/healthz", health.alive),
            Route("/readyz", health.ready),
            Mount("/api/v1", routes=api.routes()),
            Route("/static/{fingerprint}/{path:path}", assets.serve),
            Route(f"/{unfurling.PICTURE.name}", unfurling.picture),
            *Installing(assets, site).routes(),
            *Pages(assets, site).routes(),
        ],
        middleware=middleware,
        exception_handlers=HANDLERS,
        lifespan=lifespan,
    )
