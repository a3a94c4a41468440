"""Pages: one HTML shell, filled in so that a page's files all load at once."""

import html
import re
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from . import unfurling
from .assets import Assets, compressed
from .site import Site
from .sitemap import HOME, MISSING, PAGES, PRACTICE, Page


class Pages:
    def __init__(self, assets: Assets, site: Site) -> None:
        self._site = site
        self._assets = assets
        self._static = f"static/{assets.fingerprint}/"
        self._heads = {page: self._head(page.folder) for page in (HOME, *PAGES, MISSING)}

    def routes(self) -> list[Route]:
        return [
            Route("/", self._front),
            *(Route(page.path, partial(self._page, page)) for page in PAGES),
            # A link that was pasted with a slash on its end.
            *(Route(f"{page.path}/", partial(self._page, page)) for page in PAGES),
            Route(MISSING.path, partial(self._page, MISSING)),
        ]

    async def _front(self, request: Request) -> Response:
        return await self._page(PRACTICE if "deal" in request.query_params else HOME, request)

    async def _page(self, page: Page, request: Request) -> Response:
        title = await unfurling.title(page, request)
        tags = [*self._meta(page), *unfurling.tags(page, request, self._site.public_url)]
        values = {
            # Relative, so that the app works under any path of any proxy.
            "base": "../" * (request.scope["raw_path"].count(b"/") - 1) or "./",
            "title": html.escape(title),
            "static": self._static,
            "head": "\n".join([*tags, self._heads[page]]),
        }
        shell = self._assets.files["shell.html"].decode()
        body = re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], shell)
        response = compressed(request, body.encode(), "text/html", "no-cache")
        response.status_code = 404 if page is MISSING else 200
        return response

    def _meta(self, page: Page) -> list[str]:
        named = {
            # For invitations, which should not say localhost when a better address is known.
            "public-url": self._site.public_url,
            "lan-url": self._site.lan_url,
            "robots": None if page.indexed else "noindex",
        }
        return [
            f'<meta name="{name}" content="{html.escape(content)}">'
            for name, content in named.items()
            if content
        ]

    def _head(self, folder: str) -> str:
        """Every module is named up front, so that none waits for the one that imports it."""
        entry = f"pages/{folder}/page.js"
        modules = self._assets.modules(entry)
        return "\n".join(
            [
                f'<link rel="stylesheet" href="{self._static}{self._assets.stylesheet(entry)}">',
                *(f'<link rel="modulepreload" href="{self._static}{path}">' for path in modules),
                f'<script type="module" src="{self._static}{entry}"></script>',
            ]
        )
