"""Who a player is, and the ways to stay that player."""

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from ..race.room import Person

SignOutReason: TypeAlias = Literal["here", "elsewhere", "too_many_devices", "deleted"]
"""Why a token stopped working."""


class NewPlayer(Struct):
    name: str
    cookie: bool = True
    """False leaves the browser's identity alone, for a tab that plays as someone else."""


class NewName(Struct):
    name: str


class Credentials(Struct):
    id: str
    name: str
    token: str


class Me(Struct):
    player: Person | None
    banned: bool = False
    signed_out: SignOutReason | UnsetType = UNSET
    """Why the cookie that came stands for no player, where that is known."""


class AccountView(Struct):
    player: Person
    created_at: int
    banned: bool
    devices: int
    recovery_key_made_at: int | None


class DeviceLink(Struct):
    secret: str
    expires_at: int


class LinkSecret(Struct):
    secret: str


class RecoveryKey(Struct):
    key: str


class SignIn(Struct):
    """With a one-time link's secret, or with a recovery key."""

    secret: str | None = None
    key: str | None = None
    cookie: bool = True
