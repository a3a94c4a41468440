"""Whether a Redis is set up to keep what it has acknowledged."""

import logging

from .database import Database
from .errors import ResponseError
from .node import Node

NEEDED = {
    "appendonly": "yes",
    # Under "everysec", a Redis that is killed can lose what it has acknowledged.
    "appendfsync": "always",
    "maxmemory-policy": "noeviction",
}

log = logging.getLogger(__name__)


async def lacking(master: Node) -> dict[str, str] | None:
    """Finds the settings that are wrong, with their values. None if Redis will not say."""
    try:
        flat = [word.decode() for word in await master.ask("CONFIG", "GET", *NEEDED)]
    except ResponseError:  # Many hosted services forbid CONFIG.
        return None
    found = zip(flat[::2], flat[1::2], strict=True)
    return {name: value for name, value in found if value != NEEDED[name]}


def advice(wrong: dict[str, str]) -> str:
    fixes = (f"{name} {NEEDED[name]} (now {wrong[name]})" for name in sorted(wrong))
    return f"Set {', '.join(fixes)}."


async def warn_if_forgetful(database: Database) -> None:
    wrong: dict[str, str] = {}
    async with database.every_master() as masters:
        for master in masters:
            wrong |= await lacking(master) or {}
    if wrong:
        log.warning("This Redis can lose moves that it has acknowledged. %s", advice(wrong))
