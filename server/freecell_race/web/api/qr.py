"""QR codes for the links that pages offer."""

import asyncio

import segno

from ...protocol.http import QrCode, QrText
from ...race.refusal import Refusal, technical
from ...services.askers import Caller
from ...services.limits import QR_CODES
from ...services.services import Services
from .endpoint import endpoint

MAX_TEXT_BYTES = 512


@endpoint("POST /qr")
async def draw(services: Services, caller: Caller, body: QrText) -> QrCode:
    """Draws a text's code. It is a POST because a link may be secret, and proxies log addresses."""
    size = len(body.text.encode())
    if not 0 < size <= MAX_TEXT_BYTES:
        raise Refusal(
            "bad_text", technical(f"A QR code holds 1 to {MAX_TEXT_BYTES} bytes, not {size:,}.")
        )
    await services.limits.spend(QR_CODES, caller.address)
    # A long text takes tens of milliseconds, and moves must not wait for it.
    return QrCode(await asyncio.to_thread(_svg, body.text))


def _svg(text: str) -> str:
    # Unless the code names its encoding (ECI), a reader guesses at anything but ASCII.
    code = segno.make_qr(text, encoding="utf-8", eci=not text.isascii())
    # On white of its own, since many cameras cannot read a code on a dark page.
    uri: str = code.svg_data_uri(light="#fff", omitsize=True)
    return uri.replace(";charset=utf-8", "", 1)
