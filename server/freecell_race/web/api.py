"""The routes under /api/v1."""

from starlette.routing import Route, WebSocketRoute

from . import history, leaderboards, players, practice, races, rooms, socket

API = [
    Route("/players", players.create, methods=["POST"]),
    Route("/me", players.me),
    Route("/me", players.rename, methods=["PATCH"]),
    Route("/rooms", rooms.browse),
    Route("/rooms", rooms.create, methods=["POST"]),
    Route("/quick-match", rooms.quick_match, methods=["POST"]),
    Route("/rooms/{code}", rooms.show),
    Route("/rooms/{code}/history", history.show),
    Route("/rooms/{code}/table.csv", history.export_csv),
    Route("/rooms/{code}/table.json", history.export_json),
    WebSocketRoute("/rooms/{code}/socket", socket.serve),
    WebSocketRoute("/watch/{key}/socket", socket.serve),
    Route("/races/{id}", races.show),
    Route("/races/{id}/ghosts", rooms.race_ghosts, methods=["POST"]),
    Route("/deals/draw", practice.draw_deal),
    Route("/deals/{number}", practice.judge_deal),
    Route("/solver/hint", practice.hint, methods=["POST"]),
    Route("/solver/review", practice.review, methods=["POST"]),
    Route("/text/read", practice.read_board, methods=["POST"]),
    Route("/text/write", practice.write_game, methods=["POST"]),
    Route("/leaderboards/{name}", leaderboards.show),
]
