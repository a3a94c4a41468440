"""The routes of clubs, under /api/v1."""

from ...protocol.clubs import (
    ClubPage,
    NewDescription,
    NewPlan,
    NewRole,
    NewSeason,
    NewWebhook,
    NextEvenings,
    Voiding,
)
from ...protocol.http import RoomCreated
from . import clubs
from .endpoint import Endpoint

_CHANGES = [
    ("PATCH /clubs/{code}", clubs.describe, NewDescription),
    ("POST /clubs/{code}/members", clubs.join, None),
    ("PATCH /clubs/{code}/members/{player}", clubs.appoint, NewRole),
    ("DELETE /clubs/{code}/members/{player}", clubs.remove_member, None),
    ("POST /clubs/{code}/plans", clubs.add_plan, NewPlan),
    ("PUT /clubs/{code}/plans/{id}", clubs.change_plan, NewPlan),
    ("POST /clubs/{code}/plans/{id}/skip", clubs.skip_evening, None),
    ("DELETE /clubs/{code}/plans/{id}", clubs.cancel_plan, None),
    ("PATCH /clubs/{code}/evenings/{id}", clubs.void_evening, Voiding),
    ("POST /clubs/{code}/seasons", clubs.add_season, NewSeason),
    ("PUT /clubs/{code}/seasons/{id}", clubs.change_season, NewSeason),
    ("POST /clubs/{code}/seasons/{id}/final", clubs.hold_final, None),
    ("DELETE /clubs/{code}/seasons/{id}/final", clubs.skip_final, None),
    ("DELETE /clubs/{code}/seasons/{id}", clubs.delete_season, None),
    ("PUT /clubs/{code}/webhook", clubs.set_webhook, NewWebhook),
    ("DELETE /clubs/{code}/webhook", clubs.drop_webhook, None),
]
_CREATING = clubs.add_plan, clubs.add_season

CLUB_ENDPOINTS = [
    Endpoint("GET /me/evenings", clubs.my_evenings, NextEvenings),
    Endpoint("GET /clubs/{code}", clubs.show, ClubPage),
    Endpoint("GET /clubs/{code}/next", clubs.upcoming, NextEvenings),
    Endpoint("GET /clubs/{code}/calendar.ics", clubs.calendar, "text/calendar"),
    Endpoint("GET /clubs/{code}/evenings/{id}/table.csv", clubs.export_evening, "text/csv"),
    Endpoint("GET /clubs/{code}/seasons/{id}/table.csv", clubs.export_season, "text/csv"),
    Endpoint("POST /clubs/{code}/entry", clubs.enter, RoomCreated, named=True),
    *(
        Endpoint(request, handler, ClubPage, body=body, creates=handler in _CREATING, named=True)
        for request, handler, body in _CHANGES
    ),
]
