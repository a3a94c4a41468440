"""Lets a browser install the site as an app: its manifest, and its service worker."""

import hashlib
import json

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...access import entrance
from . import Site
from .assets import Assets, compressed
from .javascript import minify
from .sitemap import HOME, KEPT_OFFLINE

_PAGE_COLOUR = "#f6f2e9"


class Installing:
    """Its handlers are not async, so that Starlette joins the files in a thread."""

    def __init__(self, assets: Assets, site: Site) -> None:
        self._assets = assets
        self._config = site.config

    def routes(self) -> list[Route]:
        return [
            Route("/manifest.webmanifest", self._manifest),
            Route("/service-worker.js", self._service_worker),
        ]

    def _manifest(self, request: Request) -> Response:
        language = self._assets.languages.of(request)
        # Icons are fetched without cookies.
        way_in = entrance(self._config.access_code)
        manifest = {
            "name": self._config.site_name,
            "description": language.say(HOME.description),
            "lang": language.code,
            "start_url": "./",
            "display": "standalone",
            "background_color": _PAGE_COLOUR,
            "theme_color": _PAGE_COLOUR,
            "icons": [
                {
                    "src": way_in + self._assets.address(f"icons/{size}.png"),
                    "sizes": f"{size}x{size}",
                    "type": "image/png",
                    "purpose": "any maskable",
                }
                for size in (192, 512)
            ],
        }
        return _answer(request, json.dumps(manifest), "application/manifest+json")

    def _service_worker(self, request: Request) -> Response:
        """Names the files to keep. An upgrade or a new language changes it, which reinstalls it."""
        assets, language = self._assets, self._assets.languages.of(request)
        files = [assets.address("mark.svg")]
        for page in KEPT_OFFLINE:
            joined = [assets.styles(page.entry), *assets.scripts(page.entry, language)]
            files += (file.address for file in joined)
        # The kept pages hold these settings too.
        told = [self._config.site_name, self._config.contact, self._config.access_code]
        contents = repr([assets.fingerprint, files, told])
        kept = {
            "version": hashlib.sha256(contents.encode()).hexdigest()[:10],
            "pages": [page.path.removeprefix("/") for page in KEPT_OFFLINE],
            "files": files,
        }
        script = minify(assets.files["service-worker.js"].decode())
        filled = script.replace('"{{kept}}"', json.dumps(json.dumps(kept)))
        return _answer(request, filled, "text/javascript")


def _answer(request: Request, body: str, media_type: str) -> Response:
    response = compressed(request, body.encode(), media_type, "no-cache")
    response.headers.add_vary_header("accept-language, cookie")
    return response
