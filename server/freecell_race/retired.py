"""What a release defined and the server no longer uses. Only `old_paths` leads here."""

from collections.abc import AsyncIterator, Callable, Iterable

from starlette.requests import Request

from .engine import Rules
from .engine.text.pasted import BadText, plain
from .protocol.chat_history import KEPT_BY_ROOM
from .race.commands import Context
from .race.record import RaceRecord
from .race.refusal import technical
from .race.room import Room
from .store.keys import PREFIX
from .store.redis import scanning
from .store.redis.node import Node
from .web.exchange import hub_of, services_of
from .web.identity import caller_of

CHAT_HISTORY = KEPT_BY_ROOM.typed


def plain_lines(text: str, what: str, limit: int) -> list[str]:
    """Splits text into lines in upper case, with suits as letters."""
    if len(text) > limit:
        message = f"{what} may have up to {limit:,} characters, and this has more."
        raise BadText("too_long", technical(message))
    return plain(text).splitlines()


def wants_strangers(room: Room) -> bool:
    """Says whether quick match may still send someone here."""
    waiting = room.phase in ("lobby", "countdown") and room.latest is None
    return waiting and len(room.players) < room.settings.seats


def rules_id(rules: Rules) -> str:
    return rules.id


def rules_from_id(text: str) -> Rules:
    variant, cells = text.split(":")
    return Rules.of(variant, int(cells))


def scan(masters: Iterable[Node], prefix: str = PREFIX) -> AsyncIterator[list[bytes]]:
    return scanning.scan(masters, prefix)


async def requested_room(request: Request) -> Room:
    return await services_of(request).rooms.find(caller_of(request), request.path_params["code"])


async def open_room(request: Request, found: Callable[[str, Context], Room]) -> str:
    return await services_of(request).new_rooms.open(caller_of(request), found)


async def requested_race(request: Request) -> RaceRecord:
    return (await services_of(request).races.open(request.path_params["id"])).record()


async def is_secret(request: Request, race: RaceRecord) -> bool:
    """Says whether it is a daily deal that someone may still be attempting."""
    store = hub_of(request).store
    if race.day is None:
        return False
    return await store.now() < (await store.days.calendar()).daily(race.day).opens_at
