"""The routes under /api/v1."""

from starlette.routing import Route, WebSocketRoute

from . import leaderboards, players, races, rooms
from .socket import room_socket

API = [
    Route("/players", players.create, methods=["POST"]),
    Route("/me", players.me),
    Route("/me", players.rename, methods=["PATCH"]),
    Route("/rooms", rooms.create, methods=["POST"]),
    Route("/rooms/{code}", rooms.show),
    WebSocketRoute("/rooms/{code}/socket", room_socket),
    Route("/races/{id}", races.show),
    Route("/deals/draw", races.draw_deal),
    Route("/leaderboards/{name}", leaderboards.show),
]
