"""Listing keys without holding Redis up."""

from collections.abc import AsyncGenerator, Iterable

from .node import Node

PREFIX = "freecell:"

_SCAN_COUNT = 1000


async def scan(masters: Iterable[Node], prefix: str = PREFIX) -> AsyncGenerator[list[bytes], None]:
    """Yields the keys that start with `prefix`, a page at a time. One may come twice."""
    for master in masters:
        cursor = None
        while cursor != b"0":
            cursor, page = await master.ask(
                "SCAN", cursor or 0, "MATCH", f"{prefix}*", "COUNT", _SCAN_COUNT
            )
            yield page
