"""Races that have ended."""

from functools import cached_property, partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from ...phrases import t
from ...protocol.http import RaceReport, ReportQuery
from ...protocol.invitations import InvitationQuery, RaceInvitation
from ...race.record import RaceRecord, RaceSummary, no_such_race
from ...race.refusal import Refusal
from ...race.visibility import SECRET_COUNTS, Sight, Viewer
from ...ranking.earnings import Counted
from ...services.rooms.codes import without_sentence
from ...services.secrecy import sight_of_race
from ...store.records import StoredRace
from ..exchange import address_of, answer, read_query, services_of
from ..identity import viewer_of
from .shared_reads import SharedReads


class _Report:
    def __init__(self, stored: StoredRace, counted: Counted) -> None:
        self.stored = stored
        self.race = stored.summary
        self._counted = counted

    @cached_property
    def whole(self) -> msgspec.Raw:
        return msgspec.Raw(msgspec.json.encode(RaceReport.of(self.stored.record(), self._counted)))

    def with_steps_of(self, player: str | None) -> RaceReport:
        return RaceReport.of(self.stored.record([player] if player else []), self._counted)


_REPORTS: SharedReads[_Report] = SharedReads()
"""Every racer's browser asks as the race ends."""


async def show(request: Request) -> Response:
    query, key = read_query(request, ReportQuery), (services_of(request), request.path_params["id"])
    report = await _REPORTS.get(key, partial(_read_report, request))
    if not (await sight_of(request, report.race)).admitted:
        if report.race.challenge:
            raise Refusal(
                "challenge_secret",
                t("Play this round of the challenge first, or come back when it has closed."),
            )
        raise Refusal(
            "daily_secret", t("Play this daily deal first, or come back when it is over.")
        )
    if query.player or not query.played:
        return answer(report.with_steps_of(query.player if query.played else None))
    await services_of(request).heavy_work.charge_replay(
        address_of(request), report.stored.count_steps()
    )
    return answer(report.whole)


async def invitation(request: Request) -> Response:
    return answer(await requested_invitation(request))


async def requested_invitation(request: Request) -> RaceInvitation:
    race = await requested_summary(request)
    await require_ghosts(request, race)
    return RaceInvitation.of(race, read_query(request, InvitationQuery).by)


async def require_ghosts(request: Request, race: RaceRecord) -> None:
    """Refuses a race that may not be run again yet, or that no longer can be."""
    if race.replay_gone:
        raise Refusal(
            "replay_gone", t("This race's replay is no longer kept, so it has no ghosts to race.")
        )
    if (await sight_of(request, race)).ghosts:
        return
    if race.challenge:
        raise Refusal(
            "challenge_secret", t("A challenge's deal can be raced again once it has closed.")
        )
    raise Refusal("daily_secret", t("A daily deal can be raced again only when it is over."))


async def requested_summary(request: Request) -> RaceRecord:
    race = await services_of(request).store.records.summary(
        without_sentence(request.path_params["id"])
    )
    if race is None:
        raise no_such_race()
    return race


async def _read_report(request: Request) -> _Report:
    stored = await requested_race(request)
    return _Report(stored, await services_of(request).store.races.counted(stored.summary.id))


async def requested_race(request: Request) -> StoredRace:
    race = await services_of(request).store.records.open(
        without_sentence(request.path_params["id"])
    )
    if race is None:
        raise no_such_race()
    return race


async def sight_of(request: Request, race: RaceSummary) -> Sight:
    # An ordinary race is the same for everyone, and is read without looking the caller up.
    viewer = Viewer(await viewer_of(request) if race.counts in SECRET_COUNTS else None)
    return await sight_of_race(services_of(request).store, viewer, race)
