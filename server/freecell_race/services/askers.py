"""Who a piece of work is for, as limits and fair shares see them."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import NamedTuple, Self

from ..race.refusal import Refusal

ELSEWHERE = "elsewhere"
"""Stands for the address behind work that none of this hub's clients is waiting for."""


class Asker(NamedTuple):
    address: str = ELSEWHERE
    player: str | None = None
    """Those at one address who have no name count as one asker."""

    @classmethod
    def at(cls, address: str, player: str | None) -> Self:
        return cls(as_one(address), player)


class Caller(NamedTuple):
    """Whoever a use case is for. They are looked up only where it matters, since that is a read."""

    address: str
    viewer: Callable[[], Awaitable[str | None]]
    """Gives their player's id, and refuses a wrong token."""

    async def asker(self) -> Asker:
        player = None
        with suppress(Refusal):  # A use case that needs a name refuses a wrong token itself.
            player = await self.viewer()
        return Asker.at(self.address, player)


def as_one(who: str) -> str:
    """Widens an IPv6 address to its /64, all of which one subscriber can choose from."""
    if ":" in who:
        with suppress(ValueError):
            address = IPv6Address(who)
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return who
