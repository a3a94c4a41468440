"""A socket that comes back by itself."""

import asyncio
import random
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import get_args
from urllib.parse import urlencode

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from ..protocol.to_client import Close, ToClient
from ..protocol.versions import PROTOCOL
from .decoding import decode_leniently

_FIRST_RETRY_SECONDS = 0.1
_LONGEST_RETRY_SECONDS = 2
_PING_SECONDS = 10
_LONGEST_PONG_SECONDS = 160
"""On a slow line the first pong waits behind the snapshot, so each try waits longer for it."""

_MESSAGE: msgspec.json.Decoder[ToClient] = msgspec.json.Decoder(ToClient)
_KNOWN: dict[str, type[ToClient]] = {
    kind.__struct_config__.tag: kind for kind in get_args(ToClient)
}


class Link:
    def __init__(self, url: str, headers: dict[str, str], *, watch: bool) -> None:
        self.watch = watch
        """Whether the next connection leaves the seat alone."""
        self.resumes = False
        """Whether it takes the seat only if no other client has held it since this one."""
        self._claim = secrets.token_hex(8)
        self._pong_seconds = _PING_SECONDS
        self._url = url
        self._headers = headers
        self._socket: ClientConnection | None = None

    async def run(
        self, on_message: Callable[[ToClient], None], on_drop: Callable[[], None]
    ) -> None:
        """Pass on messages until the server says that coming back is pointless."""
        patience = _FIRST_RETRY_SECONDS
        while True:
            with suppress(OSError, WebSocketException):
                self._socket = await self._connect()
                self._pong_seconds = min(2 * self._pong_seconds, _LONGEST_PONG_SECONDS)
                try:
                    async for frame in self._socket:
                        self._pong_seconds = _PING_SECONDS
                        if message := _read(frame):
                            on_message(message)
                finally:
                    await self._socket.close()
            on_drop()
            code = self._socket.close_code if self._socket else Close.TRY_AGAIN
            self._socket = None
            if code in (Close.BAD_TOKEN, Close.NO_SUCH_ROOM):
                return
            longer = min(2 * patience, _LONGEST_RETRY_SECONDS)
            patience = longer if code == Close.TRY_AGAIN else _FIRST_RETRY_SECONDS
            # Spread out, so that a hub's clients do not all return in the same instant.
            await asyncio.sleep(random.uniform(patience / 2, patience))

    async def send(self, message: object) -> None:
        """Send if connected. What matters is sent again after the next snapshot."""
        if self._socket:
            with suppress(ConnectionClosed):
                await self._socket.send(msgspec.json.encode(message), text=True)

    def _connect(self) -> connect:
        query = {"protocol": str(PROTOCOL), "claim": self._claim}
        if self.watch:
            query["watch"] = "1"
        elif self.resumes:
            query["resume"] = self._claim
        return connect(
            f"{self._url}?{urlencode(query)}",
            additional_headers=self._headers,
            compression=None,
            max_size=None,
            ping_interval=_PING_SECONDS,
            ping_timeout=self._pong_seconds,
        )


def _read(frame: str | bytes) -> ToClient | None:
    try:
        return _MESSAGE.decode(frame)
    except msgspec.ValidationError:
        kind = _KNOWN.get(msgspec.json.decode(frame).get("type"))
        return decode_leniently(frame, kind) if kind else None
