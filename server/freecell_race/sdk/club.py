"""A club, as one player reads and runs it."""

from collections.abc import Awaitable
from datetime import date
from typing import Any, Protocol, TypeVar
from urllib.parse import quote

from ..protocol.accounts import Credentials
from ..protocol.clubs import ClubPage
from ..protocol.http import RoomCreated

T = TypeVar("T")


class _Ask(Protocol):
    def __call__(
        self, shape: type[T], method: str, path: str, player: Credentials | None, **more: Any
    ) -> Awaitable[T]: ...


class ClubClient:
    """Asks in one player's name. Every change returns the club's page."""

    def __init__(self, ask: _Ask, code: str, player: Credentials | None) -> None:
        self._ask = ask
        self._code = code
        self._player = player

    async def page(self) -> ClubPage:
        return await self._send("GET")

    async def join(self) -> ClubPage:
        return await self._send("POST", "members")

    async def evening_room(self) -> str:
        """Joins, and returns the code of the evening's room while its doors are open."""
        return (await self._ask(RoomCreated, "POST", self._path("entry"), self._player)).code

    async def describe(self, description: str) -> ClubPage:
        return await self._send("PATCH", description=description)

    async def appoint(self, player_id: str, *, cohost: bool = True) -> ClubPage:
        return await self._send("PATCH", "members", player_id, cohost=cohost)

    async def remove(self, player_id: str) -> ClubPage:
        """Removes a member. With the player's own id, they leave."""
        return await self._send("DELETE", "members", player_id)

    async def plan(
        self, local: str, zone: str, *, replacing: str | None = None, **terms: Any
    ) -> ClubPage:
        """Plans an evening at a time like 2027-03-21T19:30. `terms` are those of `NewPlan`."""
        return await self._put("plans", replacing, local=local, zone=zone, **terms)

    async def skip_evening(self, plan_id: str) -> ClubPage:
        return await self._send("POST", "plans", plan_id, "skip")

    async def cancel_plan(self, plan_id: str) -> ClubPage:
        return await self._send("DELETE", "plans", plan_id)

    async def void_evening(self, evening_id: str, *, voided: bool = True) -> ClubPage:
        return await self._send("PATCH", "evenings", evening_id, voided=voided)

    async def plan_season(
        self, name: str, days: tuple[date, date], *, replacing: str | None = None, **terms: Any
    ) -> ClubPage:
        """Plans a season from its first to its last day. `terms` are those of `NewSeason`."""
        first, last = map(date.isoformat, days)
        return await self._put(
            "seasons", replacing, name=name, first_day=first, last_day=last, **terms
        )

    async def cancel_season(self, season_id: str) -> ClubPage:
        return await self._send("DELETE", "seasons", season_id)

    async def hold_final(self, season_id: str) -> ClubPage:
        return await self._send("POST", "seasons", season_id, "final")

    async def skip_final(self, season_id: str) -> ClubPage:
        return await self._send("DELETE", "seasons", season_id, "final")

    async def set_webhook(self, address: str, *, language: str = "en") -> ClubPage:
        return await self._send("PUT", "webhook", address=address, language=language)

    async def drop_webhook(self) -> ClubPage:
        return await self._send("DELETE", "webhook")

    async def _put(self, kind: str, id: str | None, /, **body: Any) -> ClubPage:
        """Replaces the plan or season that has an id, or adds one."""
        if id is None:
            return await self._send("POST", kind, **body)
        return await self._send("PUT", kind, id, **body)

    async def _send(self, method: str, /, *parts: str, **body: Any) -> ClubPage:
        path = self._path(*parts)
        return await self._ask(ClubPage, method, path, self._player, json=body or None)

    def _path(self, *parts: str) -> str:
        return "/".join(quote(part, safe="") for part in ("clubs", self._code, *parts))
