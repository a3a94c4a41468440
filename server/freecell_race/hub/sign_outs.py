"""Closing the sockets of tokens that have stopped being good."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from ..phrases import t
from ..protocol.accounts import SignOutReason
from ..protocol.to_client import Close
from ..race.refusal import Refusal
from ..race.room import Person
from ..store.players import Players
from .connection import Wire, dismiss

_SIGNED_OUT: dict[SignOutReason | None, str] = {
    "elsewhere": t("This device has been signed out from another one."),
    "too_many_devices": t("This device has been signed out to make room for another."),
    "deleted": t("This player has been deleted."),
}


def signed_out(code: str, reason: SignOutReason | None) -> Refusal:
    message = _SIGNED_OUT.get(reason, t("This device has been signed out."))
    return Refusal(code, message, reason=reason)


def banned() -> Refusal:
    return Refusal("banned", t("Whoever runs this server has banned you."))


class SignOuts:
    """Closes a player's sockets once they are signed out, banned or deleted."""

    def __init__(self, players: Players) -> None:
        self._players = players
        self._sockets: defaultdict[str, dict[Wire, str]] = defaultdict(dict)

    @contextmanager
    def minding(self, wire: Wire, person: Person | None, token: str | None) -> Iterator[None]:
        if person is None or token is None:
            yield
            return
        player = person.id
        self._sockets[player][wire] = token
        try:
            yield
        finally:
            del self._sockets[player][wire]
            if not self._sockets[player]:
                del self._sockets[player]

    async def check(self) -> None:
        """Costs one read when nobody has lost a token lately, however many sockets there are."""
        if not self._sockets:
            return
        for player in await self._players.lately_revoked():
            for wire, token in list(self._sockets.get(player, {}).items()):
                account = await self._players.identify(token)
                if account is None:
                    reason = await self._players.why_signed_out(token)
                    dismiss(wire, signed_out("signed_out", reason), Close.BAD_TOKEN)
                elif account.banned:
                    dismiss(wire, banned(), Close.BAD_TOKEN)
