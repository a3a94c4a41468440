"""Logs, as text or as JSON. An entry's `extra` become its fields."""

import json
import logging
import time
from datetime import UTC, datetime
from textwrap import indent
from typing import Any

from starlette.requests import HTTPConnection
from starlette.routing import Mount
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..exchange import address_of

LEVELS = ("debug", "info", "warning", "error")

log = logging.getLogger(__name__)

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class _Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = (f"{name}={json.dumps(value, default=str)}" for name, value in _extra(record))
        words = [_time(record), record.levelname, record.getMessage().strip(), *fields]
        line = _printable(" ".join(words))
        if not record.exc_info:
            return line
        trace = "\n".join(map(_printable, self.formatException(record.exc_info).split("\n")))
        return f"{line}\n{indent(trace, '    ')}"


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": _time(record),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage().strip(),
            **dict(_extra(record)),
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return json.dumps(entry, default=str)


FORMATS = {"text": _Text, "json": _Json}


def configuration(log_format: str, level: str) -> dict[str, Any]:
    """Gives the settings for `logging.config.dictConfig`, which each worker calls for itself."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"ours": {"()": FORMATS[log_format]}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "ours"}},
        # Below a warning, libraries write out addresses and headers, and so codes and tokens.
        "root": {"handlers": ["stderr"], "level": "ERROR" if level == "error" else "WARNING"},
        "loggers": {"freecell_race": {"level": level.upper()}},
    }


def logs_requests() -> bool:
    return log.isEnabledFor(logging.INFO)


class RequestLog:
    """Logs each request and socket as it ends: by its route, since a path may be a room's key."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or not logs_requests():
            await self._app(scope, receive, send)
            return
        began, status = time.monotonic(), 500

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            accepted = message["type"] == "websocket.accept"
            status = 101 if accepted else message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_noting_status)
        finally:
            fields = {
                "method": scope.get("method", "GET"),
                "route": _route(scope),
                "status": status,
                "ms": round((time.monotonic() - began) * 1000),
                "address": address_of(HTTPConnection(scope)),
            }
            log.info("request" if scope["type"] == "http" else "socket", extra=fields)


def _route(scope: Scope) -> str | None:
    route = scope.get("route")
    if route is None or isinstance(route, Mount):  # Refused by the guard, or no such route.
        return None
    return f"{scope['root_path']}{route.path}"


def _time(record: logging.LogRecord) -> str:
    return datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")


def _extra(record: logging.LogRecord) -> list[tuple[str, object]]:
    return [(name, value) for name, value in vars(record).items() if name not in _BUILT_IN]


def _printable(text: str) -> str:
    """Nobody's text may start a line of its own, or steer a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
