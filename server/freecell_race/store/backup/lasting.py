"""Which keys a backup holds."""

from collections.abc import AsyncIterator, Iterable

from .. import keys
from ..node import Node

PREFIX = "freecell:"
HEARTBEATS = keys.hub("")

_LEFT_OUT = (HEARTBEATS.encode(), b"freecell:rate:", keys.TIMEZONE.encode())
_SCAN_COUNT = 1000


def lasts(key: bytes) -> bool:
    """All keys do, but heartbeats, rate counters and the time zone. The format is in the header."""
    return not key.startswith(_LEFT_OUT) and key != keys.FORMAT.encode()


async def scan(masters: Iterable[Node], prefix: str = PREFIX) -> AsyncIterator[list[bytes]]:
    """Keys that start with `prefix`, a page at a time. One may come twice."""
    for master in masters:
        cursor = None
        while cursor != b"0":
            cursor, page = await master.ask(
                "SCAN", cursor or 0, "MATCH", f"{prefix}*", "COUNT", _SCAN_COUNT
            )
            yield page
