"""Races that have ended, and deals for practice."""

import random

from starlette.requests import Request
from starlette.responses import Response

from .. import catalogue
from ..protocol.http import DrawnDeal, RaceReport, RulesQuery
from ..race.refusal import Refusal
from .exchange import answer, hub_of, read_query


async def show(request: Request) -> Response:
    race = await hub_of(request).store.races.get(request.path_params["id"])
    if race is None:
        raise Refusal("no_such_race", "No race with that id has ended.")
    return answer(RaceReport.of(race))


async def draw_deal(request: Request) -> Response:
    rules = read_query(request, RulesQuery).rules
    return answer(DrawnDeal(catalogue.draw(rules, random.SystemRandom())))
