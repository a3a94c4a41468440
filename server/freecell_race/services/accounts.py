"""Making and renaming a player, and being the same player on another device."""

from ..phrases import t
from ..protocol.accounts import AccountView, DeviceLink, SignIn
from ..race.refusal import Refusal, technical
from ..race.room import Person
from ..store import Store
from ..store.players import LINK_LIFE_SECONDS, Account
from .clock import Clock
from .house_rules import HouseRules
from .limits import NEW_NAMES, NEW_PLAYERS, SIGN_INS, Limits
from .rooms.name_changes import NameChanges

_DEAD_LINK = t(
    "That link has been used, replaced or left too long. Make a new one on your other device."
)
_UNKNOWN_KEY = t(
    "That is nobody's recovery key. A key has six groups of four, and only your newest works."
)


class Accounts:
    def __init__(
        self, store: Store, clock: Clock, names: NameChanges, rules: HouseRules, limits: Limits
    ) -> None:
        self._players = store.players
        self._clock = clock
        self._names = names
        self._rules = rules
        self._limits = limits

    async def create(self, address: str, typed: str) -> tuple[Person, str]:
        """Returns a new player, and their token."""
        name = self._rules.player_name(typed)
        await self._limits.spend(NEW_PLAYERS, address)
        return await self._players.create(name)

    async def rename(self, person: Person, typed: str) -> Person:
        name = self._rules.player_name(typed, person.name)
        await self._limits.spend(NEW_NAMES, person.id)
        renamed = await self._players.rename(person.id, name)
        await self._names.rename_seats(renamed)
        return renamed

    async def make_link(self, player: str) -> DeviceLink:
        secret = await self._players.new_link(player)
        return DeviceLink(secret, self._clock.now() + LINK_LIFE_SECONDS * 1000)

    async def owner_of_link(self, address: str, secret: str) -> Account:
        """Says whose link it is without spending it, so that a page can ask first."""
        await self._limits.spend(SIGN_INS, address)
        return _linked(await self._players.by_link(secret, spend=False))

    async def sign_in(self, address: str, proof: SignIn) -> tuple[Person, str]:
        """Returns the player whose link or recovery key this is, and a new token for them."""
        await self._limits.spend(SIGN_INS, address)
        if proof.secret is not None and proof.key is None:
            account = _linked(await self._players.by_link(proof.secret, spend=True))
        elif proof.key is not None and proof.secret is None:
            account = _recovered(await self._players.by_recovery_key(proof.key))
        else:
            message = "Give either a link's `secret` or a recovery `key`."
            raise Refusal("malformed", technical(message))
        return account.person, await self._players.new_token(account.id)


async def account_view(store: Store, account: Account) -> AccountView:
    return AccountView(
        player=account.person,
        created_at=account.created_at,
        banned=account.banned,
        devices=len(await store.players.devices(account)),
        recovery_key_made_at=account.recovery_key_made_at,
    )


def _linked(account: Account | None) -> Account:
    if account is None:
        raise Refusal("bad_link", _DEAD_LINK)
    return account


def _recovered(account: Account | None) -> Account:
    if account is None:
        raise Refusal("bad_key", _UNKNOWN_KEY)
    return account
