"""The routes under /api/v1."""

from starlette.routing import BaseRoute, Route, WebSocketRoute

from .. import socket
from . import (
    about,
    challenges,
    clubs,
    daily,
    devices,
    history,
    leaderboards,
    operator,
    players,
    practice,
    profiles,
    qr,
    races,
    reports,
    rooms,
    streaks,
)
from .endpoint import endpoints_in
from .schemas import Schemas

ENDPOINTS = endpoints_in(
    players,
    profiles,
    devices,
    daily,
    challenges,
    streaks,
    rooms,
    history,
    clubs,
    races,
    leaderboards,
    practice,
    about,
    qr,
    reports,
    operator,
)


def routes() -> list[BaseRoute]:
    schemas = Schemas(ENDPOINTS)
    return [
        WebSocketRoute("/rooms/{code}/socket", socket.serve),
        WebSocketRoute("/watch/{key}/socket", socket.serve),
        *(endpoint.route for endpoint in ENDPOINTS),
        Route("/openapi.json", schemas.openapi),
        Route("/socket.schema.json", schemas.socket),
    ]
