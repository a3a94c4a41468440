"""The words of a link's preview, for the pages whose preview says what is behind the link.

A chat app shows one preview to everyone and keeps it, so these are written for a stranger, and give
the closing time as a date in UTC.
"""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import NamedTuple

from starlette.requests import Request

from ...phrases import t
from ...protocol.challenges import ChallengeView
from ...race.race import Result
from ...race.visibility import ANYONE
from ...services.secrecy import sight_of_race
from ..exchange import services_of
from ..identity import caller_of
from .languages import Language
from .sitemap import CHALLENGE, CLUB, GHOSTS, RACE, ROOM, Page

_NAMES_SHOWN = 5
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Preview(NamedTuple):
    """Whatever is None is left as the page has it."""

    title: str | None = None
    description: str | None = None


async def _of_room(request: Request, _: Language) -> Preview:
    room = await services_of(request).rooms.find(caller_of(request), request.path_params["code"])
    return Preview(room.settings.name)


async def _of_challenge(request: Request, language: Language) -> Preview:
    challenges = services_of(request).challenges
    view = (await challenges.read(caller_of(request), request.path_params["id"])).view(None)
    title = view.settings.name
    if view.challenger and view.state == "open" and not view.evening:
        invitation = language.say(t("{name} challenges you", name=view.challenger.name))
        title = f"{invitation}: {title}" if title else invitation
    facts = _open_challenge(view, language) if view.state == "open" else _closed_challenge(view)
    return Preview(title, " · ".join(map(language.say, [view.settings.game.title, *facts])))


def _open_challenge(view: ChallengeView, language: Language) -> list[str]:
    facts: list[str] = []
    if len(view.rounds) > 1:
        facts.append(t("Rounds: {rounds}", rounds=len(view.rounds)))
    if best := next((run.time_ms for run in view.rounds[0].runs if run.time_ms), None):
        facts.append(t("Time to beat: {time}", time=_clock(best)))
    names = [line.name for line in view.table]
    if names:
        shown = ", ".join(names[:_NAMES_SHOWN] + ["…"] * (len(names) > _NAMES_SHOWN))
        facts.append(t("Played so far: {names}", names=shown))
    return [*facts, t("Closes {time}", time=_moment(view.closes_at, language))]


def _closed_challenge(view: ChallengeView) -> list[str]:
    podium = [f"{_MEDALS[each.place]} {each.name}" for each in view.table if each.place in _MEDALS]
    return [t("This challenge has closed."), *podium[:_NAMES_SHOWN]]


async def _of_race(request: Request, _: Language) -> Preview:
    race = await services_of(request).races.summary(request.path_params["id"])
    if not (await sight_of_race(services_of(request).store, ANYONE, race)).admitted:
        return Preview()
    placed = [each for each in race.results if not (each.excused or each.forfeited)]
    podium = [_on_podium(each) for each in placed if each.place in _MEDALS][:_NAMES_SHOWN]
    return Preview(description=" · ".join([race.settings.game.title, *podium]))


async def _of_ghosts(request: Request, language: Language) -> Preview:
    races, by = services_of(request).races, request.query_params.get("by")
    invitation = await races.invitation(caller_of(request), request.path_params["id"], by)
    name, best = invitation.challenger, invitation.to_beat
    facts = [GHOSTS.description]
    if best and best.time_ms is not None:
        facts.append(t("Time to beat: {time}", time=f"{_clock(best.time_ms)} ({best.name})"))
    title = language.say(t("{name} challenges you", name=name)) if name else None
    return Preview(title, " ".join(map(language.say, facts)))


PREVIEWS: dict[Page, Callable[[Request, Language], Awaitable[Preview]]] = {
    ROOM: _of_room,
    CLUB: _of_room,
    CHALLENGE: _of_challenge,
    RACE: _of_race,
    GHOSTS: _of_ghosts,
}


def _on_podium(result: Result) -> str:
    time = "" if result.time_ms is None else f" {_clock(result.time_ms)}"
    return f"{_MEDALS[result.place]} {result.name}{time}"


def _clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def _moment(at: int, language: Language) -> str:
    from babel.dates import format_date  # Here, so that starting a server does not wait for it.

    moment = datetime.fromtimestamp(at / 1000, UTC)
    day = format_date(moment, locale=language.code.partition("-")[0])
    return f"{day}, {moment:%H:%M} UTC"
