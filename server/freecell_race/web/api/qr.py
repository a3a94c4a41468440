"""QR codes for the links that pages offer."""

import asyncio

import segno
from starlette.requests import Request
from starlette.responses import Response

from ...protocol.http import QrCode, QrText
from ...race.refusal import Refusal, technical
from ...services.limits import Limit, busy_address
from ..exchange import address_of, answer, read_body, services_of

MAX_TEXT_BYTES = 512
QR_CODES = Limit("qr", 120, 60, "QR codes from one address", busy_address)


async def draw(request: Request) -> Response:
    """A POST, because a link may be a secret and proxies log addresses."""
    text = (await read_body(request, QrText)).text
    size = len(text.encode())
    if not 0 < size <= MAX_TEXT_BYTES:
        raise Refusal(
            "bad_text", technical(f"A QR code holds 1 to {MAX_TEXT_BYTES} bytes, not {size:,}.")
        )
    await services_of(request).limits.spend(QR_CODES, address_of(request))
    # A long text takes tens of milliseconds, and moves must not wait for it.
    return answer(QrCode(await asyncio.to_thread(_svg, text)))


def _svg(text: str) -> str:
    # Unless the code names its encoding (ECI), a reader guesses at anything but ASCII.
    code = segno.make_qr(text, encoding="utf-8", eci=not text.isascii())
    # On white of its own, since many cameras cannot read a code on a dark page.
    uri: str = code.svg_data_uri(light="#fff", omitsize=True)
    return uri.replace(";charset=utf-8", "", 1)
