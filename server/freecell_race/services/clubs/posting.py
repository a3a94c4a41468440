"""Posting a club's news to its webhook."""

import asyncio
import logging
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import Any, NamedTuple, TypeAlias

import httpx

from ...clubs.news import News, Row
from ...clubs.webhooks import Delivery, Webhook, is_allowed, payload
from ...phrases import t
from ...race.room import Person
from ...store import Store
from ...store.jobs import Lease
from ..jobs import LONGEST_RETRY_MS, TryAgain
from .changing import Draft, change_club, read_club, unless_gone
from .reading import people_named

log = logging.getLogger(__name__)

MOST_TRIES = 15
"""They take about three hours."""
MOST_ROWS = 16
_PATIENCE_SECONDS = 8
"""Well within a job's lease, so that a slow service does not get the post twice."""

Translate: TypeAlias = Callable[[str, str], str]
"""Takes a language's code and a phrase."""


class Answer(NamedTuple):
    delivery: Delivery
    wait_ms: int | None = None
    """What the service asked for."""


class Poster:
    def __init__(
        self, store: Store, prefixes: Sequence[str], translate: Translate, public_url: str | None
    ) -> None:
        self._store = store
        self._prefixes = prefixes
        self._translate = translate
        self._public_url = public_url

    async def post(self, lease: Lease[News]) -> None:
        with unless_gone():
            draft = await read_club(self._store, lease.work.club)
            if webhook := draft.club.webhook:
                await self._deliver(lease, draft, webhook)

    async def _deliver(self, lease: Lease[News], draft: Draft, webhook: Webhook) -> None:
        delivery, wait_ms = Answer("failed")
        # The operator may have shortened the list since the address was set.
        if is_allowed(webhook.address, self._prefixes):
            body = await self._written(lease.work, draft, webhook)
            delivery, wait_ms = await _send(webhook.address, body)
        if delivery == "retrying" and lease.tries >= MOST_TRIES:
            delivery = "failed"

        def note(draft: Draft) -> None:
            if (current := draft.club.webhook) and current.address == webhook.address:
                current.delivery = delivery

        if delivery != webhook.delivery:
            await change_club(self._store, draft.club.code, note)
        if delivery == "retrying":
            raise TryAgain(wait_ms)

    async def _written(self, news: News, draft: Draft, webhook: Webhook) -> dict[str, Any]:
        def say(phrase: str) -> str:
            return self._translate(webhook.language, phrase)

        rows = news.rows[:MOST_ROWS]
        persons = [row.player for row in rows if row.bot_name is None]
        people = await people_named(self._store, persons, deleted=say(t("Deleted player")))
        headline = _headline(news, draft.room.settings.name or draft.room.code)
        link = None
        if self._public_url and news.topic not in ("race", "series"):
            link = f"{self._public_url}r/{news.club}/club"
        return payload(webhook.service, [say(headline), *_lines(rows, people, say)], link)


async def _send(address: str, body: dict[str, Any]) -> Answer:
    """Posts once. A redirect is a failure, since it could lead off the operator's list."""
    try:
        # Making a client reads the certificates, which would hold up the moves.
        client = await asyncio.to_thread(httpx.AsyncClient, follow_redirects=False, timeout=None)
        async with (
            asyncio.timeout(_PATIENCE_SECONDS),
            client,
            client.stream("POST", address, json=body) as response,
        ):
            status, wait = response.status_code, response.headers.get("retry-after", "")
    except (httpx.HTTPError, TimeoutError) as error:
        # Only its kind, since its text may have the address.
        log.info("A webhook did not answer", extra={"error": type(error).__name__})
        return Answer("retrying")
    if response.is_success:
        return Answer("delivered")
    log.info("A webhook refused a post", extra={"status": status})
    if response.is_server_error or status in (
        HTTPStatus.REQUEST_TIMEOUT,
        HTTPStatus.TOO_MANY_REQUESTS,
    ):
        return Answer("retrying", _wait_ms(wait))
    return Answer("failed")


def _wait_ms(retry_after: str) -> int | None:
    with suppress(ValueError, OverflowError):
        return min(max(math.ceil(float(retry_after) * 1000), 0), LONGEST_RETRY_MS)
    return None


def _headline(news: News, club: str) -> str:
    season = news.season
    return {
        "hello": t("{club} will post its results here.", club=club),
        "doors": t("{club}: the doors are open for the next evening.", club=club),
        "race": t("{club}: a race has ended.", club=club),
        "series": t("{club}: a series has ended.", club=club),
        "live": t("{club}: the evening so far. Those who missed it can still play.", club=club),
        "evening": t("{club}: the evening's final table.", club=club),
        "season": t("{club}: the final table of {season}.", club=club, season=season),
        "champion": t("{club}: {season} has been won.", club=club, season=season),
    }[news.topic]


def _lines(
    rows: Sequence[Row], people: Mapping[str, Person], say: Callable[[str], str]
) -> Iterator[str]:
    for row in rows:
        name = row.bot_name or people[row.player].name
        parts = [f"{row.place}. {name}" if row.place else f"🏆 {name}"]
        if row.time_ms is not None:
            minutes, tenths = divmod(row.time_ms // 100, 600)
            parts.append(f"{minutes}:{tenths / 10:04.1f}")
        if row.points is not None:
            parts.append(say(t("Points: {points}", points=row.points)))
        if row.late:
            parts.append(say(t("Played late")))
        yield " · ".join(parts)
