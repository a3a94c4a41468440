"""Listing keys without holding Redis up."""

from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing

from .database import Database
from .node import Node

_SCAN_COUNT = 1000


async def scan(masters: Iterable[Node], prefix: str) -> AsyncGenerator[list[bytes], None]:
    """Yields the keys that start with `prefix`, a page at a time. One may come twice."""
    for master in masters:
        cursor = None
        while cursor != b"0":
            cursor, page = await master.ask(
                "SCAN", cursor or 0, "MATCH", f"{prefix}*", "COUNT", _SCAN_COUNT
            )
            yield page


async def scan_ids(database: Database, prefix: str) -> AsyncGenerator[list[str], None]:
    """Yields the ids that end the keys with this prefix, a page at a time. One may come twice."""
    async with database.every_master() as masters, aclosing(scan(masters, prefix)) as pages:
        async for page in pages:
            yield [key.decode().rpartition(":")[2] for key in page]
