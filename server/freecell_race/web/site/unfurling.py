"""What a chat app shows for one of our links (Open Graph)."""

import asyncio
import html
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response

from ...branding import PRODUCT
from ...race.refusal import Refusal
from ...store import StoreError
from ..origins import site_root
from .languages import ENGLISH, Language
from .previews import PREVIEWS
from .sitemap import Page

PICTURE = Path(__file__).with_name("preview.png")
_PATIENCE_SECONDS = 2


async def described(page: Page, request: Request, language: Language) -> Page:
    """Gives the page the title and description of what it will show.

    This is a nicety: the page is served all the same, and says for itself what is wrong.
    """
    if describe := PREVIEWS.get(page):
        with suppress(Refusal, StoreError, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                title, description = await describe(request, language)
            return replace(
                page, title=title or page.title, description=description or page.description
            )
    return page


def title(page: Page, language: Language = ENGLISH, site_name: str = PRODUCT) -> str:
    return f"{language.say(page.title)} · {site_name}" if page.title else site_name


def tags(
    page: Page,
    request: Request,
    public_url: str | None,
    language: Language = ENGLISH,
    site_name: str = PRODUCT,
) -> list[str]:
    """Writes the Open Graph tags, all but the title, which the shell has."""
    root = site_root(request, public_url)
    properties = {
        "og:type": "website",
        "og:site_name": site_name,
        "og:description": language.say(page.description),
        "og:image": root + PICTURE.name,
    }
    return [
        f'<meta property="{name}" content="{html.escape(content)}">'
        for name, content in properties.items()
    ]


async def picture(_: Request) -> Response:
    headers = {"cache-control": "public, max-age=86400"}
    return FileResponse(PICTURE, headers=headers, media_type="image/png")
