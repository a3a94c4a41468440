"""What a chat app shows for one of our links (Open Graph)."""

import asyncio
import html
from contextlib import suppress
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response

from ...race.refusal import Refusal
from ...store import StoreError
from ..origins import is_https, visible_host
from ..rooms import requested_room
from .languages import ENGLISH, Language
from .sitemap import PRODUCT, ROOM, Page

PICTURE = Path(__file__).with_name("preview.png")
_PATIENCE_SECONDS = 2


async def title(page: Page, request: Request, language: Language = ENGLISH) -> str:
    if page is ROOM and (name := await _room_name(request)):
        return f"{name} · {PRODUCT}"
    return f"{language.say(page.title)} · {PRODUCT}" if page.title else PRODUCT


def tags(
    page: Page, request: Request, public_url: str | None, language: Language = ENGLISH
) -> list[str]:
    """All but the title, which the shell has."""
    root = public_url or f"{'https' if is_https(request) else 'http'}://{visible_host(request)}/"
    properties = {
        "og:type": "website",
        "og:site_name": PRODUCT,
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


async def _room_name(request: Request) -> str | None:
    """A nicety: the page is served all the same, and says for itself what is wrong."""
    with suppress(Refusal, StoreError, TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return (await requested_room(request)).settings.name
    return None
