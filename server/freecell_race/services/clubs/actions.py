"""What a member or a host does to a club. Each change returns the club's page."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from ...config import Config
from ...protocol.clubs import ClubPage, NewPlan, NewSeason, NewWebhook
from ...store import Store
from ..askers import Caller
from ..house_rules import HouseRules
from ..limits import CLUB_CHANGES, NEW_CHALLENGES, Limits
from ..memory_budget import MemoryBudget
from . import planning
from .changing import Draft, change_club
from .finals import Finals
from .finding import ClubFinder
from .membership import Membership


@dataclass(frozen=True)
class ClubActions:
    """One player's actions on the club whose code they typed."""

    store: Store
    clubs: ClubFinder
    members: Membership
    finals: Finals
    rules: HouseRules
    limits: Limits
    memory: MemoryBudget
    config: Config
    caller: Caller
    by: str
    typed: str

    async def join(self) -> ClubPage:
        return await self._do(lambda code: self.members.join(code, self.by))

    async def enter_evening(self) -> str:
        """Returns the code of the evening's room."""
        return await self.members.enter_evening(await self._code(), self.by)

    async def remove(self, member: str) -> ClubPage:
        return await self._do(lambda code: self.members.remove(code, member, by=self.by))

    async def appoint(self, member: str, *, cohost: bool) -> ClubPage:
        return await self._do(
            lambda code: self.members.appoint(code, member, cohost=cohost, by=self.by)
        )

    async def describe(self, text: str) -> ClubPage:
        self.rules.require_fit_words(text, "bad_description")
        return await self._as_host(lambda draft: draft.club.describe(text))

    async def set_plan(self, asked: NewPlan, id: str | None = None) -> ClubPage:
        """Adds a plan, or with an `id` changes that one. It pays now for its evening's room."""
        if id is None:
            self.memory.require_space()  # What is planned will start, however full Redis is.
        await self.limits.charge(NEW_CHALLENGES, self.caller)
        return await self._as_host(planning.set_plan(asked, id))

    async def cancel_plan(self, id: str) -> ClubPage:
        return await self._as_host(lambda draft: draft.club.cancel_plan(id))

    async def skip_evening(self, plan: str) -> ClubPage:
        return await self._as_host(lambda draft: draft.club.pass_over(plan))

    async def void_evening(self, id: str, *, voided: bool) -> ClubPage:
        return await self._as_host(lambda draft: draft.club.void(id, voided=voided))

    async def set_season(self, asked: NewSeason, id: str | None = None) -> ClubPage:
        self.rules.require_fit_words(asked.name, "bad_season_name")
        return await self._as_host(planning.set_season(asked, id))

    async def delete_season(self, id: str) -> ClubPage:
        return await self._as_host(lambda draft: draft.club.drop_season(id))

    async def hold_final(self, season: str) -> ClubPage:
        return await self._do(lambda code: self.finals.hold(code, season, by=self.by))

    async def skip_final(self, season: str) -> ClubPage:
        return await self._do(lambda code: self.finals.skip(code, season, by=self.by))

    async def set_webhook(self, asked: NewWebhook) -> ClubPage:
        return await self._as_host(planning.set_webhook(asked, self.config.webhook_prefixes))

    async def drop_webhook(self) -> ClubPage:
        return await self._as_host(planning.drop_webhook)

    async def _as_host(self, change: planning.Change) -> ClubPage:
        return await self._do(lambda code: change_club(self.store, code, change, by=self.by))

    async def _do(self, act: Callable[[str], Awaitable[Draft]]) -> ClubPage:
        return await self.clubs.page(await act(await self._code()), self.by)

    async def _code(self) -> str:
        await self.limits.charge(CLUB_CHANGES, self.caller)
        return (await self.clubs.find(self.caller, self.typed)).club.code
