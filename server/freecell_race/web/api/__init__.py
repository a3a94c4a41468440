"""The routes under /api/v1."""

from starlette.routing import BaseRoute, Route, WebSocketRoute

from ...protocol.about import About
from ...protocol.accounts import (
    AccountView,
    Credentials,
    DeviceLink,
    LinkSecret,
    Me,
    NewName,
    NewPlayer,
    RecoveryKey,
    SignIn,
)
from ...protocol.challenges import ChallengeCards, ChallengeCreated, ChallengeView, NewChallenge
from ...protocol.history import Evening, ExportQuery, History, HistoryQuery, RoomCards
from ...protocol.http import QrCode, QrText, RaceReport, ReportQuery, RoomCreated, SoloRun
from ...protocol.invitations import InvitationQuery, RaceInvitation
from ...protocol.leaderboards import (
    Archive,
    ArchiveQuery,
    BoardCards,
    LeaderboardPage,
    LeaderboardQuery,
    Today,
)
from ...protocol.practice import (
    DealQuery,
    DealVerdict,
    DrawQuery,
    GameAsText,
    HintAnswer,
    PastedBoard,
    PlayedGame,
    ReviewAnswer,
)
from ...protocol.profiles import HeadToHead, PersonalData, Profile, RaceLines, RacesQuery
from ...protocol.reports import NewReport
from ...protocol.streaks import StreakCards, StreakGame
from ...protocol.views import BoardView, RoomView
from ...race.settings import Settings
from .. import socket
from . import (
    about,
    challenges,
    daily,
    devices,
    history,
    leaderboards,
    players,
    practice,
    profiles,
    qr,
    races,
    reports,
    rooms,
    streaks,
)
from .club_routes import CLUB_ENDPOINTS
from .endpoint import Endpoint
from .operator import OPERATOR_ENDPOINTS
from .schemas import Schemas

ENDPOINTS = [
    Endpoint("POST /players", players.create, Credentials, body=NewPlayer, creates=True),
    Endpoint("GET /players/{id}", profiles.show, Profile),
    Endpoint("GET /players/{id}/races", profiles.races, RaceLines, query=RacesQuery),
    Endpoint("GET /players/{id}/rivals/{rival}", profiles.head_to_head, HeadToHead),
    Endpoint("GET /me", players.me, Me),
    Endpoint("PATCH /me", players.rename, Me, body=NewName, named=True),
    Endpoint("DELETE /me", players.delete, named=True),
    Endpoint("GET /me/account", players.account, AccountView, named=True),
    Endpoint("GET /me/data", profiles.download, PersonalData, named=True),
    Endpoint("POST /me/link", devices.make_link, DeviceLink, creates=True, named=True),
    Endpoint(
        "POST /me/recovery-key", devices.make_recovery_key, RecoveryKey, creates=True, named=True
    ),
    Endpoint("POST /me/sign-out", devices.sign_out, named=True),
    Endpoint("POST /me/sign-out-elsewhere", devices.sign_out_elsewhere, named=True),
    Endpoint("POST /sign-in", devices.sign_in, Credentials, body=SignIn, creates=True),
    Endpoint("POST /sign-in/preview", devices.preview_link, Me, body=LinkSecret),
    Endpoint("GET /daily", daily.show, Today),
    Endpoint("POST /daily", daily.attempt, RoomCreated, named=True),
    Endpoint("GET /daily/archive", daily.archive, Archive, query=ArchiveQuery),
    Endpoint("GET /challenges", challenges.browse, ChallengeCards),
    Endpoint(
        "POST /challenges",
        challenges.create,
        ChallengeCreated,
        body=NewChallenge,
        creates=True,
        named=True,
    ),
    Endpoint("GET /challenges/{id}", challenges.show, ChallengeView),
    Endpoint("POST /challenges/{id}/attempts", challenges.attempt, RoomCreated, named=True),
    Endpoint("POST /solo", rooms.solo_run, RoomCreated, body=SoloRun, creates=True, named=True),
    Endpoint("GET /streaks", streaks.browse, StreakCards),
    Endpoint("POST /streaks", streaks.play, RoomCreated, body=StreakGame, named=True),
    Endpoint("POST /quick-match", rooms.quick_match, RoomCreated, named=True),
    Endpoint("GET /rooms", rooms.browse, RoomCards),
    Endpoint("POST /rooms", rooms.create, RoomCreated, body=Settings, creates=True, named=True),
    Endpoint("GET /rooms/{code}", rooms.show, RoomView),
    Endpoint("GET /rooms/{code}/history", history.show, History, query=HistoryQuery),
    Endpoint("GET /rooms/{code}/table.csv", history.export_csv, "text/csv", query=ExportQuery),
    Endpoint("GET /rooms/{code}/table.json", history.export_json, Evening, query=ExportQuery),
    *CLUB_ENDPOINTS,
    Endpoint("GET /races/{id}", races.show, RaceReport, query=ReportQuery),
    Endpoint("GET /races/{id}/invitation", races.invitation, RaceInvitation, query=InvitationQuery),
    Endpoint("POST /races/{id}/ghosts", rooms.race_ghosts, RoomCreated, creates=True, named=True),
    Endpoint("GET /leaderboards", leaderboards.browse, BoardCards),
    Endpoint(
        "GET /leaderboards/{name}", leaderboards.show, LeaderboardPage, query=LeaderboardQuery
    ),
    Endpoint("GET /deals/draw", practice.draw_deal, DealVerdict, query=DrawQuery),
    Endpoint("GET /deals/{number}", practice.judge_deal, DealVerdict, query=DealQuery),
    Endpoint("POST /solver/hint", practice.hint, HintAnswer, body=PlayedGame),
    Endpoint("POST /solver/review", practice.review, ReviewAnswer, body=PlayedGame),
    Endpoint("POST /text/read", practice.read_board, BoardView, body=PastedBoard),
    Endpoint("POST /text/write", practice.write_game, GameAsText, body=PlayedGame),
    Endpoint("GET /about", about.show, About),
    Endpoint("POST /qr", qr.draw, QrCode, body=QrText),
    Endpoint("POST /reports", reports.create, body=NewReport),
    *OPERATOR_ENDPOINTS,
]


def routes() -> list[BaseRoute]:
    schemas = Schemas(ENDPOINTS)
    return [
        WebSocketRoute("/rooms/{code}/socket", socket.serve),
        WebSocketRoute("/watch/{key}/socket", socket.serve),
        *(endpoint.route for endpoint in ENDPOINTS),
        Route("/openapi.json", schemas.openapi),
        Route("/socket.schema.json", schemas.socket),
    ]
