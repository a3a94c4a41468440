"""Pages: one HTML shell, filled in with a page's script and stylesheet in the reader's language."""

import html
from functools import partial

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...access import entrance
from ...branding import PRODUCT
from ...phrases import t
from . import Site, unfurling
from .assets import Assets, boot_script, compressed
from .languages import ENGLISH, Language
from .pasted_links import redirect_to_meant
from .sitemap import HOME, KEPT_OFFLINE, MISSING, PAGES, PRACTICE, Page
from .templates import escaped, filled

_NAME_MARK = "FreeCell <em>Race</em>"
_SHELL_WORDS = {
    "description": t("Race your friends on one deal of solitaire. No sign-up."),
    "loading": t("Loading"),
    "slow": t("Still loading. If nothing comes, reload the page."),
    "no_script": t("It needs JavaScript to deal the cards. Turn that on, and reload the page."),
    "failed": t("The page did not load"),
    "check": t("Check your connection, and try again."),
    "again": t("Try again"),
    "unreachable": t("Part of the page did not load. Check your connection."),
    "outdated": t("This site has been updated. Reload the page to go on."),
}


class Pages:
    def __init__(self, assets: Assets, site: Site) -> None:
        self._site = site
        self._assets = assets

    def routes(self) -> list[Route]:
        return [
            Route("/", self._front),
            Route("/language", self._assets.languages.remember, methods=["POST"]),
            *(Route(page.path, partial(self._page, page)) for page in PAGES),
            # A link that was pasted with a slash on its end.
            *(Route(f"{page.path}/", partial(self._page, page)) for page in PAGES),
            Route(MISSING.path, partial(self._page, MISSING)),
        ]

    async def _front(self, request: Request) -> Response:
        return await self._page(PRACTICE if "deal" in request.query_params else HOME, request)

    async def _page(self, page: Page, request: Request) -> Response:
        if redirect := redirect_to_meant(request):
            return redirect
        language = self._assets.languages.of(request) if page.translated else ENGLISH
        # The first visit reads the catalogue and joins the files, which must not hold up a race.
        texts = await run_in_threadpool(self._texts, page, language)
        shown = await unfurling.described(page, request, language)
        name, root = self._site.config.site_name, self._site.invitation_for(request)
        texts["title"] = unfurling.title(shown, language, name)
        # Relative, so that the app works under any path of any proxy.
        texts["base"] = "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"
        tags = [*self._meta(page), *unfurling.tags(shown, request, root, language, name)]
        values = escaped(texts) | {"head": "\n".join(tags), "boot": boot_script()}
        values["name_mark"] = _NAME_MARK if name == PRODUCT else html.escape(name)
        body = filled(self._assets.files["shell.html"].decode(), values)
        response = compressed(request, body.encode(), "text/html", "no-cache")
        response.headers.add_vary_header("accept-language, cookie")
        response.headers["content-language"] = language.code
        response.status_code = 404 if page is MISSING else 200
        return response

    def _texts(self, page: Page, language: Language) -> dict[str, str]:
        config = self._site.config
        return {
            "language": language.code,
            "site_name": config.site_name,
            "script": self._assets.scripts(page.entry, language)[0].address,
            "stylesheet": self._assets.styles(page.entry).address,
            "icon": self._assets.address("mark.svg"),
            # A phone fetches this without its cookies.
            "touch_icon": entrance(config.access_code) + self._assets.address("icons/192.png"),
            **{name: language.say(phrase) for name, phrase in _SHELL_WORDS.items()},
        }

    def _meta(self, page: Page) -> list[str]:
        config = self._site.config
        switches = {
            "chat": config.no_chat,
            "listing": config.no_listing,
            "quick-match": config.no_quick_match,
        }
        named = {
            "switched-off": " ".join(feature for feature, off in switches.items() if off),
            # For invitations, which should not say localhost when a better address is known.
            "public-url": self._site.public_url,
            "lan-url": self._site.lan_url,
            "entrance": entrance(self._site.config.access_code),
            "application-name": self._site.config.site_name,
            "contact": self._site.config.contact,
            "robots": None if page.indexed else "noindex",
            "service-worker": "service-worker.js" if page in KEPT_OFFLINE else None,
            "languages": " ".join(each.code for each in self._assets.languages.offered),
        }
        return [
            f'<meta name="{name}" content="{html.escape(content)}">'
            for name, content in named.items()
            if content
        ]
