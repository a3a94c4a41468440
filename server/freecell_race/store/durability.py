"""Whether a Redis is set up to keep what it has acknowledged."""

import logging
from contextlib import suppress

from redis.exceptions import ResponseError

from .database import Database

NEEDED = {
    "appendonly": "yes",
    # Under "everysec", a Redis that is killed can lose what it has acknowledged.
    "appendfsync": "always",
    "maxmemory-policy": "noeviction",
}

log = logging.getLogger(__name__)


async def warn_if_forgetful(database: Database) -> None:
    lacking: dict[str, str] = {}
    async with database.every_master() as masters:
        for master in masters:
            with suppress(ResponseError):  # Many hosted services forbid CONFIG.
                flat = [word.decode() for word in await master.ask("CONFIG", "GET", *NEEDED)]
                found = zip(flat[::2], flat[1::2], strict=True)
                lacking |= {name: value for name, value in found if value != NEEDED[name]}
    if lacking:
        fixes = (f"{name} {NEEDED[name]} (now {lacking[name]})" for name in sorted(lacking))
        log.warning("This Redis can lose moves that it has acknowledged. Set %s.", ", ".join(fixes))
