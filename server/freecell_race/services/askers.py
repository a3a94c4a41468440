"""Who a piece of work is for, as limits and fair shares see them."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import NamedTuple, Self

ELSEWHERE = "elsewhere"
"""Stands for the address behind work that none of this hub's clients is waiting for."""


class Asker(NamedTuple):
    address: str = ELSEWHERE
    player: str | None = None
    """Those at one address who have no name count as one asker."""

    @classmethod
    def at(cls, address: str, player: str | None) -> Self:
        return cls(as_one(address), player)


def as_one(who: str) -> str:
    """Widens an IPv6 address to its /64, all of which one subscriber can choose from."""
    if ":" in who:
        with suppress(ValueError):
            address = IPv6Address(who)
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return who
