"""Pages: one HTML shell, filled in so that a page's files all load at once."""

import html
import re
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .assets import Assets, compressed

_PRODUCT = "FreeCell Race"

# Each page is a folder of client/pages/.
_PATHS = {
    "/play": "practice",
    "/r/{code}": "room",
    "/leaderboards": "leaderboards",
    "/how-to-play": "guide",
}
_TITLES = {
    "home": _PRODUCT,
    "practice": f"Play · {_PRODUCT}",
    "room": f"Join the race · {_PRODUCT}",
    "leaderboards": f"Leaderboards · {_PRODUCT}",
    "guide": f"How to play · {_PRODUCT}",
    "missing": f"Not found · {_PRODUCT}",
}


class Pages:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._static = f"static/{assets.fingerprint}/"
        self._heads = {page: self._head(page) for page in _TITLES}

    def routes(self) -> list[Route]:
        return [
            Route("/", self._front),
            *(Route(path, partial(self._page, page)) for path, page in _PATHS.items()),
            # A link that was pasted with a slash on its end.
            Route("/r/{code}/", partial(self._page, "room")),
            Route("/{path:path}", partial(self._page, "missing")),
        ]

    async def _front(self, request: Request) -> Response:
        return await self._page("practice" if "deal" in request.query_params else "home", request)

    async def _page(self, page: str, request: Request) -> Response:
        values = {
            # Relative, so that the app works under any path of any proxy.
            "base": "../" * (request.scope["raw_path"].count(b"/") - 1) or "./",
            "title": html.escape(_TITLES[page]),
            "static": self._static,
            "head": self._heads[page],
        }
        shell = self._assets.files["shell.html"].decode()
        body = re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], shell)
        response = compressed(request, body.encode(), "text/html", "no-cache")
        response.status_code = 404 if page == "missing" else 200
        return response

    def _head(self, page: str) -> str:
        """The shared styles, the style beside each module, and every module, named up front."""
        files, entry = self._assets.files, f"pages/{page}/page.js"
        modules = self._assets.modules(entry)
        styles = [path for path in files if path.startswith("styles/")]
        styles += filter(files.__contains__, (f"{module[:-3]}.css" for module in modules))
        return "\n".join(
            [
                *(f'<link rel="stylesheet" href="{self._static}{path}">' for path in styles),
                *(f'<link rel="modulepreload" href="{self._static}{path}">' for path in modules),
                f'<script type="module" src="{self._static}{entry}"></script>',
            ]
        )
