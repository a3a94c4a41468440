"""Players, and the tokens that stand for them."""

import asyncio
import hashlib
import secrets
from collections.abc import Iterable

from ..race.room import Person
from . import keys
from .database import Database

TOKEN_LIFE_SECONDS = 365 * 86_400


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, name: str) -> tuple[Person, str]:
        """A new player and their token. Only the token's hash is kept."""
        person, token = Person(secrets.token_hex(8), name), secrets.token_urlsafe(32)
        await asyncio.gather(
            self._database.call("HSET", keys.player(person.id), "name", name),
            self._database.call("SET", _token_key(token), person.id, "EX", TOKEN_LIFE_SECONDS),
        )
        return person, token

    async def identify(self, token: str) -> Person | None:
        player_id = await self._database.call("GET", _token_key(token))
        return await self.get(player_id.decode()) if player_id else None

    async def renew(self, token: str) -> None:
        await self._database.call("EXPIRE", _token_key(token), TOKEN_LIFE_SECONDS)

    async def get(self, player_id: str) -> Person | None:
        name = await self._database.call("HGET", keys.player(player_id), "name")
        return Person(player_id, name.decode()) if name else None

    async def get_many(self, player_ids: Iterable[str]) -> dict[str, Person]:
        people = await asyncio.gather(*map(self.get, player_ids))
        return {person.id: person for person in people if person}

    async def rename(self, player_id: str, name: str) -> Person:
        await self._database.call("HSET", keys.player(player_id), "name", name)
        return Person(player_id, name)


def _token_key(token: str) -> str:
    return keys.token(hashlib.sha256(token.encode()).hexdigest())
