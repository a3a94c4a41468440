"""Players, and the secrets that stand for them: tokens, one-time links and recovery keys.

Only a secret's hash is kept. It is the name of a key that points to a player, and the secret is
good while that player's own key lists it, so one write takes it back.
"""

import asyncio
import hashlib
import secrets
from collections.abc import AsyncGenerator, Collection, Iterable
from dataclasses import dataclass
from typing import cast

from ..protocol.accounts import SignOutReason
from ..race.commands import identified
from ..race.room import Person
from . import keys, recovery_keys
from .guests import Guests
from .redis.database import Database
from .redis.scanning import scan_ids
from .redis.scripts import Script

TOKEN_LIFE_SECONDS = 365 * 86_400
LINK_LIFE_SECONDS = 600
MOST_DEVICES = 20

_KEEP_REVOKED_MS = 300_000
_KEEP_REASON_SECONDS = 30 * 86_400
_DEVICE = "device:"

_AMEND = Script("amend_player")


@dataclass(frozen=True)
class Account:
    id: str
    name: str
    created_at: int
    banned: bool
    devices: frozenset[str]
    link: str | None
    recovery_key: str | None
    recovery_key_made_at: int | None

    @property
    def person(self) -> Person:
        return Person(self.id, self.name)


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, name: str) -> tuple[Person, str]:
        """A new player and their token."""
        person, now = Person(secrets.token_hex(8), name), await self._database.now()
        await asyncio.gather(
            Guests(self._database).note(person.id, now),
            self._database.call("HSET", keys.player(person.id), "name", name, "created_at", now),
        )
        return person, await self._add_device(person.id)

    async def get(self, player: str) -> Account | None:
        stored = await self._database.call("HGETALL", keys.player(player))
        fields = {name.decode(): value.decode() for name, value in stored.items()}
        if not fields:
            return None
        return Account(
            id=player,
            name=fields["name"],
            created_at=int(fields["created_at"]),
            banned=fields.get("banned") == "1",
            devices=frozenset(f.removeprefix(_DEVICE) for f in fields if f.startswith(_DEVICE)),
            link=fields.get("link"),
            recovery_key=fields.get("recovery_key"),
            recovery_key_made_at=int(fields.get("recovery_key_made_at", 0)) or None,
        )

    def ids(self) -> AsyncGenerator[list[str], None]:
        return scan_ids(self._database, keys.player(""))

    async def seen_at(self, account: Account, now: int) -> int:
        """Returns when a player last opened a page, which starts their token's year again."""
        asked = (self._database.call("PTTL", keys.secret(each)) for each in account.devices)
        left = max(await asyncio.gather(*asked), default=0)
        return max(account.created_at, now + left - TOKEN_LIFE_SECONDS * 1000)

    async def get_many(self, players: Iterable[str]) -> dict[str, Account]:
        accounts = await asyncio.gather(*map(self.get, players))
        return {account.id: account for account in accounts if account}

    async def rename(self, player: str, name: str) -> Person:
        await self._amend(player, "name", name)
        return Person(player, name)

    async def set_banned(self, player: str, *, banned: bool) -> None:
        await self._amend(player, "banned", int(banned))
        await self._note_revoked(player)

    async def delete(self, player: str) -> None:
        if account := await self.get(player):
            await self._note_reason(account.devices, "deleted")
            await self._drop_secrets([*account.devices, account.link, account.recovery_key])
            await self._database.call("DEL", keys.player(player))
        await self._note_revoked(player)

    async def identify(self, token: str) -> Account | None:
        account = await self._owner(digest := digest_of(token))
        return account if account and digest in account.devices else None

    async def why_signed_out(self, token: str) -> SignOutReason | None:
        """Says why a token stopped working, for a month afterwards."""
        reason = await self._database.call("GET", keys.signed_out(digest_of(token)))
        return cast("SignOutReason", reason.decode()) if reason else None

    async def renew(self, token: str) -> None:
        await self._database.call("EXPIRE", keys.secret(digest_of(token)), TOKEN_LIFE_SECONDS)

    async def new_token(self, player: str) -> str:
        """For another device. Past the limit, the one that has been away longest is signed out."""
        account = identified(await self.get(player))
        kept = (await self.devices(account))[: MOST_DEVICES - 1]
        await self._revoke(player, account.devices - set(kept), "too_many_devices")
        return await self._add_device(player)

    async def devices(self, account: Account) -> list[str]:
        """The hashes of the tokens that have not expired, the latest used first."""
        listed = list(account.devices)
        left = await asyncio.gather(*(self._database.call("PTTL", keys.secret(d)) for d in listed))
        return [each for ms, each in sorted(zip(left, listed, strict=True), reverse=True) if ms > 0]

    async def sign_out(self, player: str, token: str) -> None:
        await self._revoke(player, {digest_of(token)}, "here")

    async def sign_out_elsewhere(self, player: str, token: str) -> None:
        await self._database.call("HDEL", keys.player(player), "link")
        others = identified(await self.get(player)).devices - {digest_of(token)}
        await self._revoke(player, others, "elsewhere")

    async def lately_revoked(self) -> list[str]:
        """The players who may have a socket open on a token that is no longer good."""
        return [each.decode() for each in await self._database.call("ZRANGE", keys.REVOKED, 0, -1)]

    async def new_link(self, player: str) -> str:
        """It replaces any earlier one."""
        secret = secrets.token_urlsafe(18)
        await self._point(digest_of(secret), player, "EX", LINK_LIFE_SECONDS)
        await self._amend(player, "link", digest_of(secret))
        return secret

    async def by_link(self, secret: str, *, spend: bool) -> Account | None:
        account = await self._owner(digest := digest_of(secret))
        if account is None or account.link != digest:
            return None
        # Of two who spend it at once, only one deletes it.
        spent_by_another = spend and not await self._database.call("DEL", keys.secret(digest))
        return None if spent_by_another else account

    async def new_recovery_key(self, player: str) -> str:
        """It replaces any earlier one."""
        earlier = identified(await self.get(player)).recovery_key
        letters, now = recovery_keys.new_key(), await self._database.now()
        await self._point(digest_of(letters), player)
        await self._amend(player, "recovery_key", digest_of(letters), "recovery_key_made_at", now)
        await self._drop_secrets([earlier])
        return recovery_keys.grouped(letters)

    async def by_recovery_key(self, typed: str) -> Account | None:
        for digest in map(digest_of, recovery_keys.keys_in(typed)):
            account = await self._owner(digest)
            if account and account.recovery_key == digest:
                return account
        return None

    async def _add_device(self, player: str) -> str:
        token = secrets.token_urlsafe(32)
        await asyncio.gather(
            self._point(digest_of(token), player, "EX", TOKEN_LIFE_SECONDS),
            self._amend(player, _DEVICE + digest_of(token), ""),
        )
        return token

    async def _revoke(self, player: str, devices: Collection[str], reason: SignOutReason) -> None:
        if devices:
            await self._note_reason(devices, reason)
            await self._database.call("HDEL", keys.player(player), *(_DEVICE + d for d in devices))
            await asyncio.gather(self._note_revoked(player), self._drop_secrets(devices))

    async def _note_reason(self, devices: Iterable[str], reason: SignOutReason) -> None:
        await asyncio.gather(
            *(
                self._database.call(
                    "SET", keys.signed_out(each), reason, "EX", _KEEP_REASON_SECONDS
                )
                for each in devices
            )
        )

    async def _note_revoked(self, player: str) -> None:
        now = await self._database.now()
        await asyncio.gather(
            self._database.call("ZADD", keys.REVOKED, now, player),
            self._database.call("ZREMRANGEBYSCORE", keys.REVOKED, 0, now - _KEEP_REVOKED_MS),
            self._database.call("PEXPIRE", keys.REVOKED, _KEEP_REVOKED_MS),
        )

    async def _owner(self, digest: str) -> Account | None:
        player = await self._database.call("GET", keys.secret(digest))
        return await self.get(player.decode()) if player else None

    async def _point(self, digest: str, player: str, *expiry: str | int) -> None:
        await self._database.call("SET", keys.secret(digest), player, *expiry)

    async def _drop_secrets(self, digests: Iterable[str | None]) -> None:
        await asyncio.gather(*(self._database.call("DEL", keys.secret(d)) for d in digests if d))

    async def _amend(self, player: str, *fields: str | int) -> None:
        await self._database.run(_AMEND, [keys.player(player)], *fields)


def digest_of(secret: str) -> str:
    """Every secret is long and random, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode()).hexdigest()
