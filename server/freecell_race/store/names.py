"""Copies of players' names in races' records and rooms' histories, and the work owed to them."""

import secrets
from collections.abc import Callable
from typing import TypeVar

import msgspec
from msgspec import Struct

from ..race.record import RaceRecord
from ..race.renaming import rename_among
from ..race.series import Round
from . import keys
from .deflating import deflate, inflate, is_deflated
from .formats import Formats
from .newer import read, with_unknown_fields
from .redis.database import Database
from .redis.scripts import Script

OWED_AT_ONCE = 100

T = TypeVar("T", bound=Struct)

_REWRITE, _REMOVE_CHAT = Script("rewrite"), Script("remove_chat")


class Renaming(Struct, frozen=True):
    """The copies of this player's name are to follow their account."""

    player: str
    delete: bool
    """The account is to go first."""
    ticket: str
    """So that finishing one renaming does not strike off a later one."""


class Names:
    def __init__(self, database: Database, formats: Formats) -> None:
        self._database = database
        self._formats = formats

    async def owe(self, player: str, *, delete: bool = False) -> Renaming:
        renaming = Renaming(player, delete, secrets.token_hex(8))
        await self._database.call("SADD", keys.RENAMINGS, msgspec.json.encode(renaming))
        return renaming

    async def owed(self) -> list[Renaming]:
        """Picks some at random, since a pruning can owe thousands, which hubs must share out."""
        stored = await self._database.call("SRANDMEMBER", keys.RENAMINGS, OWED_AT_ONCE)
        return [msgspec.json.decode(each, type=Renaming) for each in stored]

    async def is_owed(self, renaming: Renaming) -> bool:
        member = msgspec.json.encode(renaming)
        return bool(await self._database.call("SISMEMBER", keys.RENAMINGS, member))

    async def strike_off(self, renaming: Renaming) -> None:
        await self._database.call("SREM", keys.RENAMINGS, msgspec.json.encode(renaming))

    async def rename_in_race(self, race_id: str, player: str, name: str) -> str | None:
        """Returns the code of the race's room."""

        def rename(race: RaceRecord) -> None:
            rename_among(race.results, player, name)

        while stored := await self._database.call("GET", keys.race(race_id)):
            if race := await self._rewrite(keys.race(race_id), stored, RaceRecord, rename):
                return race.room
        return None

    async def rename_in_history(self, code: str, player: str, name: str) -> None:
        def rename(played: Round) -> None:
            rename_among(played.rows, player, name)

        key, settled = keys.of_room(code).history, False
        while not settled:
            rounds = await self._database.call("LRANGE", key, 0, -1)
            theirs = [each for each in rounds if player.encode() in inflate(each)]
            settled = all([await self._rewrite(key, each, Round, rename) for each in theirs])

    async def remove_chat(self, code: str, player: str, at: int | None = None) -> None:
        """Removes the player's line of that moment, or else all their lines."""
        only = [] if at is None else [at]
        await self._database.run(_REMOVE_CHAT, keys.of_room(code), player, *only)

    async def _rewrite(
        self, key: str, stored: bytes, shape: type[T], change: Callable[[T], None]
    ) -> T | None:
        """None if someone else changed it first."""
        value = read(msgspec.json.Decoder(shape), stored)
        unchanged = msgspec.json.encode(value)
        change(value)
        new = msgspec.json.encode(value)
        if new == unchanged:
            return value
        if unchanged != inflate(stored):  # Another release wrote it.
            new = with_unknown_fields(await self._formats.encode(value), value, stored)
        new = deflate(new) if is_deflated(stored) else new
        return value if await self._database.run(_REWRITE, [key], stored, new) else None
