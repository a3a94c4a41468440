"""The operator's one-time links and sessions. Only a secret's hash is kept."""

import secrets

from ..durations import HOUR_MS
from . import keys
from .lapsing import LapsingSet
from .players import digest_of
from .redis.database import Database

LINK_MINUTES = 10
SESSION_HOURS = 12

_NAME_LENGTH = 6


class OperatorAccess:
    def __init__(self, database: Database) -> None:
        self._links = LapsingSet(database, keys.OPERATOR_LINKS, LINK_MINUTES * 60_000)
        self._sessions = LapsingSet(database, keys.OPERATOR_SESSIONS, SESSION_HOURS * HOUR_MS)

    async def new_link(self) -> str:
        # Hexadecimal, since a chat app may cut a final "-" or "_" off a link.
        secret = secrets.token_hex(20)
        await self._links.add(digest_of(secret))
        return secret

    async def spend_link(self, secret: str) -> str | None:
        """Returns a new session's token, or None if the link is wrong, used or too old."""
        link = digest_of(secret)
        if not (await self._links.has(link) and await self._links.remove(link)):
            return None
        token = secrets.token_urlsafe(32)
        await self._sessions.add(digest_of(token))
        return token

    async def admits(self, token: str) -> bool:
        return await self._sessions.has(digest_of(token))

    async def count_sessions(self) -> int:
        return len(await self._sessions.members())

    async def end(self, token: str) -> None:
        await self._sessions.remove(digest_of(token))

    async def end_all(self) -> None:
        await self._links.clear()
        await self._sessions.clear()


def session_name(token: str) -> str:
    """Tells sessions apart in the log, and gives nothing of the token away."""
    return f"page {digest_of(token)[:_NAME_LENGTH]}"
