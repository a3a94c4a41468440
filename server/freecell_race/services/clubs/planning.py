"""What a club's hosts plan and set."""

import random
import secrets
from collections.abc import Callable, Sequence

from ... import catalogue
from ...clubs.local_time import read_local
from ...clubs.news import News
from ...clubs.plans import Plan
from ...clubs.seasons import Season
from ...clubs.webhooks import Webhook, allowed_address, service_at
from ...protocol.clubs import NewPlan, NewSeason, NewWebhook
from ...race.settings import Settings
from .changing import Draft

Change = Callable[[Draft], object]


def set_plan(asked: NewPlan, id: str | None = None) -> Change:
    """Adds a plan, or with an `id` changes that one."""

    def change(draft: Draft) -> None:
        plan = Plan.checked(
            id or _new_id(),
            read_local(asked.local),
            asked.zone,
            asked.settings,
            draft.now,
            weekly=asked.weekly,
            late_hours=asked.late_hours,
        )
        _require_deals(plan.settings)
        (draft.club.change_plan if id else draft.club.put_plan)(plan)

    return change


def set_season(asked: NewSeason, id: str | None = None) -> Change:
    """Adds a season, or with an `id` changes that one."""

    def change(draft: Draft) -> None:
        season = Season.checked(
            draft.club.season(id).id if id else _new_id(),
            asked.name,
            (asked.first_day, asked.last_day),
            asked.zone,
            draft.now,
            best=asked.best,
            finalists=asked.finalists,
        )
        draft.club.put_season(season)

    return change


def set_webhook(asked: NewWebhook, prefixes: Sequence[str]) -> Change:
    """Sets the address, and tries it with a first post."""

    def change(draft: Draft) -> None:
        address = allowed_address(asked.address, prefixes)
        draft.club.webhook = Webhook(address, asked.service or service_at(address), asked.language)
        draft.work.append(News(draft.club.code, "hello"))

    return change


def drop_webhook(draft: Draft) -> None:
    draft.club.webhook = None


def _require_deals(settings: Settings) -> None:
    """Refuses rules that have too few deals now, while there is someone to tell."""
    if rules := settings.game.rules:
        drawn: list[int] = []
        for _ in range(settings.rounds):
            chance = random.Random()
            drawn.append(catalogue.draw(rules, chance, difficulty=settings.difficulty, avoid=drawn))


def _new_id() -> str:
    return secrets.token_hex(8)
