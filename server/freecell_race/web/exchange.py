"""Reading requests into types, and writing types as responses."""

from codecs import BOM_UTF8
from typing import TypeVar

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from ..hub import Hub
from ..phrases import shown_as, t
from ..protocol.decoding import decode
from ..protocol.http import MAX_BODY_BYTES
from ..race.refusal import Refusal
from ..services.services import Services
from .queries import bad_query

T = TypeVar("T")


def hub_of(request: HTTPConnection) -> Hub:
    hub: Hub = request.state.hub
    return hub


def services_of(request: HTTPConnection) -> Services:
    return hub_of(request).services


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else "unknown"


async def read_body(request: Request, shape: type[T]) -> T:
    body = await read_bytes(request)
    return decode(msgspec.json.Decoder(shape), body.removeprefix(BOM_UTF8).strip() or b"{}")


async def read_bytes(request: Request) -> bytes:
    # Starlette's own limit answers in plain text, and our errors are all JSON.
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise Refusal(
                "too_large",
                shown_as(
                    f"A request's body has at most {MAX_BODY_BYTES:,} bytes.",
                    t("That is too long to send."),
                ),
            )
    return body


def read_query(request: Request, shape: type[T]) -> T:
    given = {name: value for name, value in request.query_params.items() if value}
    given |= request.path_params
    try:
        return msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError:
        raise bad_query(given, shape) from None


def answer(body: msgspec.Struct | msgspec.Raw, status: int = 200) -> Response:
    headers = {"cache-control": "no-store"}
    return Response(msgspec.json.encode(body), status, headers, "application/json")


def no_content() -> Response:
    return Response(status_code=204, headers={"cache-control": "no-store"})


def as_file(response: Response, name: str) -> Response:
    response.headers["content-disposition"] = f'attachment; filename="{name}"'
    response.headers["cache-control"] = "no-store"
    return response
